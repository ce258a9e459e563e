import { call } from '../cartridge/call.ts';
import { byteAngleToDegrees, exactVector } from '../cartridge/exact.ts';
import { codeOnWords, predict } from '../cartridge/judge/exercise.ts';
import { tabulate } from '../cartridge/tables/pack.ts';

const ONE = 16384;

function unitVector(degrees: number) {
  const { x, y } = exactVector(degrees);
  return { d0: { near: x * ONE, within: 1 }, d1: { near: y * ONE, within: 1 } };
}

/** A turn and a quarter of sines, by byte angle. */
const LONG_TABLE = tabulate(256 + 64, (byteAngle) => {
  const { y } = exactVector(byteAngleToDegrees(byteAngle));
  return ` dc.w ${Math.round(y * ONE)}`;
});

export default [
  predict({
    id: 'fold-by-hand',
    title: 'Be the routine',
    task: 'Row 30 of the table holds a cosine of 14189 and a sine of 8192. What does `SinCos` leave in `d1`, the step down, for 300 degrees?',
    answer: (rom) => call(rom, 'SinCos', { d0: 300 }).d1,
    bits: 16,
    mistakes: {
      [-8192]: 'That is what negating alone gives. In the fourth quadrant the columns swap.',
      14189:
        'That is the right column. But 300 degrees points up the screen, and y grows downwards.',
      8192: 'That one ends up in d0.',
    },
    hints: [
      '300 is 30 plus three quarter turns.',
      'Each quarter turn takes (x, y) to (−y, x). Start from (14189, 8192), and do it three times.',
    ],
    explanation:
      'The turns give (−8192, 14189), then (−14189, −8192), then (8192, −14189). After an odd number of quarter turns, y comes from the cosine column.',
  }),

  codeOnWords({
    id: 'mend-the-fold',
    title: 'Mend the fold',
    task: 'This `SinCos` has two faults. One spoils nearly a whole quadrant, and the other a single angle. Find them both.',
    routine: 'SinCos',
    inBook: true,
    start: [
      ['bhs.s   .pastHalf', 'bhi.s   .pastHalf'],
      [
        'move.w  (a0)+,d1\n        move.w  (a0),d0                 ; x = sin\n        neg.w   d1                      ; y = -cos',
        'move.w  (a0)+,d0\n        move.w  (a0),d1\n        neg.w   d1',
      ],
    ],
    solution: [],
    domain: [{ d0: { from: 0, to: 359 } }, { d0: { from: -32768, to: 32767 } }],
    expect: ({ d0 }) => (d0 >= 0 && d0 < 360 ? unitVector(d0) : { d0: 0, d1: 0 }),
    hints: [
      'Press Check. Which row does the failing angle end up reading?',
      '`bhi` branches on higher, and `bhs` on higher _or the same_.',
      'Compare `.fourth` with `.second`. Both are an odd number of quarter turns.',
    ],
    explanation:
      'With `bhi`, exactly 180 degrees stays in the second quadrant and reads row 90, which is not there. And the fourth quadrant only negated: it has to read the cosine into `d1` and the sine into `d0`.',
  }),

  codeOnWords({
    id: 'no-fold',
    title: 'Spend bytes, save cycles',
    task: 'Here the angle is the low byte of `d0`, with 256 steps to a turn, and the bits above it may hold anything. `Sines` has a word for each of 320 steps: a turn and a quarter. Leave the cosine in `d0` and the sine in `d1`, in less time than this takes.',
    routine: 'ByteSinCos',
    support: ['Sines:', ...LONG_TABLE].join('\n'),
    start: `
ByteSinCos:
        lea     Sines(pc),a0
        move.w  d0,d1
        andi.w  #255,d1
        mulu.w  #2,d1                   ; two bytes an entry
        move.w  (a0,d1.w),d1            ; the sine
        addi.w  #64,d0                  ; a cosine is the sine a quarter turn on
        andi.w  #255,d0
        mulu.w  #2,d0
        move.w  (a0,d0.w),d0
        rts`,
    solution: `
ByteSinCos:
        andi.w  #255,d0
        add.w   d0,d0                   ; two bytes an entry
        lea     Sines(pc),a0
        adda.w  d0,a0
        move.w  (a0),d1                 ; the sine
        move.w  2*64(a0),d0             ; the cosine is 64 entries on
        rts`,
    domain: [{ d0: { from: 0, to: 255 } }, { d0: { from: -32768, to: 32767 } }],
    expect: ({ d0 }) => unitVector(byteAngleToDegrees(d0 & 255)),
    cycles: 70,
    hints: [
      'A multiplication takes about 40 cycles. Adding a number to itself takes 4.',
      'Why does the table have an extra quarter turn?',
      'Point `a0` at the sine. The cosine is then a fixed number of bytes further on: `128(a0)`.',
    ],
    explanation:
      'The extra quarter means that 64 entries on is always inside the table, so one wrap and one address serve both reads. With no fold there are no branches, at the price of a 640-byte table.',
  }),
];
