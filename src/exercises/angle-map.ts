import { call } from '../cartridge/call.ts';
import { exactAngle, exactDistance } from '../cartridge/exact.ts';
import { codeOnWords, type Expected, predict } from '../cartridge/judge/exercise.ts';
import { RANGE_X, RANGE_Y } from '../cartridge/parameters.ts';
import type { WordInput } from '../cartridge/sweep.ts';

/** The angle and distance of the centre of an offset's cell, mirrored back to the offset's side. */
function centreOfCell({ d0, d1 }: WordInput): Expected {
  if (Math.abs(d0) >= RANGE_X || Math.abs(d1) >= RANGE_Y) return { d0: -1, d1: -1 };
  const [x, y] = [d0, d1].map(
    (offset) => (offset < 0 ? -1 : 1) * (8 * Math.floor(Math.abs(offset) / 8) + 3.5),
  );
  return {
    d0: { near: (exactAngle(x, y) * 256) / 360, within: 1, turn: 256 },
    d1: Math.round(exactDistance(x, y)),
  };
}

export default [
  predict({
    id: 'unpack-a-cell',
    title: 'Unpack a cell',
    task: 'A cell holds the word `$3220`, which is `%0011001000100000`. How far away is it?',
    code: `Unpack:
        move.w  #$3220,d1
        moveq   #%111111,d0
        and.w   d1,d0
        lsr.w   #6,d1
        rts`,
    answer: (program) => call(program, 'Unpack').d1,
    unit: 'pixels',
    mistakes: {
      32: 'That is the angle, from the low six bits. The distance is in the other ten.',
      50: 'That is the high byte, but the distance has ten bits, not eight.',
    },
    hints: [
      'Cross out the six bits on the right. What number is left?',
      'Shifting right by six places divides by 64, and `$3220` is 12,832.',
    ],
    explanation:
      'The high ten bits are `%0011001000`, which is 128 + 64 + 8 = 200. The low six are 32, so this cell lies on the diagonal.',
  }),

  predict({
    id: 'unfold-by-hand',
    title: 'Through the mirror',
    task: 'The offset (200, 100) has the byte angle 19. What does `MapAngle` answer for (−200, −100)?',
    answer: (rom) => call(rom, 'MapAngle', { d0: -200, d1: -100 }).d0,
    mistakes: {
      109: 'That is down and to the left. This enemy is up and to the left.',
      199: 'Half a turn is 180 in degrees, but this is a byte angle.',
      237: 'That is up and to the right. This enemy is up and to the left.',
    },
    hints: [
      'Both offsets fold to the same cell. Sketch the two enemies: where is one, seen from the other?',
      'They are on exactly opposite sides of the player, and a whole turn is 256.',
    ],
    explanation:
      'Two mirrors make half a turn, so the answer is 128 + 19 = 147. This is quadrant 1, and `.upperLeft` in the listing.',
  }),

  codeOnWords({
    id: 'mend-the-map',
    title: 'Mend the map',
    task: 'This `MapAngle` is right in the middle of quadrant 4, which is the only place where its author tried it. Find its two faults.',
    routine: 'MapAngle',
    inBook: true,
    start: [
      ['neg.b   d0                      ; 256', 'neg.w   d0                      ; 256'],
      ['bhs.s   .outOfRange             ;', 'bhi.s   .outOfRange             ;'],
    ],
    solution: [],
    domain: [
      { d0: { from: -600, to: 600, step: 25 }, d1: { from: -400, to: 400, step: 25 } },
      { d0: { from: -648, to: 648, step: 4 }, d1: { from: -456, to: 456, step: 4 } },
      { d0: { from: -32768, to: 32767, step: 257 }, d1: { from: -32768, to: 32767, step: 4369 } },
    ],
    expect: centreOfCell,
    hints: [
      'Press Check. Which quadrant is the first wrong offset in, and which lines run only for that one?',
      'A byte angle goes round at 256 only if the arithmetic is done on a byte.',
      'The last column holds offsets 632 to 639. `bhi` branches if higher, and `bhs` if higher _or the same_.',
    ],
    explanation:
      '`neg.w` turned 22 into −22, where `neg.b` gives 234. And `bhi` let 640 through, which reads the first cell of the next row.',
  }),

  codeOnWords({
    id: 'find-the-cell',
    title: 'Find the cell without multiplying',
    task: 'Given a folded offset in `d0` and `d1`, leave in `d0` how many bytes into the map its cell is: 160 for each row, and 2 for each column. This version is right but slow. Beat it, with no table.',
    routine: 'CellOffset',
    start: `CellOffset:
        lsr.w   #3,d0                   ; the column
        lsr.w   #3,d1                   ; the row
        mulu.w  #160,d1
        add.w   d0,d0
        add.w   d1,d0
        rts`,
    solution: `CellOffset:
        lsr.w   #3,d0                   ; the column
        andi.w  #$FFF8,d1               ; 8 times the row
        add.w   d1,d1                   ; 16 times
        add.w   d1,d0
        add.w   d1,d1
        add.w   d1,d1                   ; 64 times
        add.w   d1,d0                   ; the column + 80 times the row
        add.w   d0,d0                   ; two bytes a cell
        rts`,
    domain: { d0: { from: 0, to: RANGE_X - 1, step: 3 }, d1: { from: 0, to: RANGE_Y - 1 } },
    expect: ({ d0, d1 }) => ({ d0: 160 * Math.floor(d1 / 8) + 2 * Math.floor(d0 / 8) }),
    cycles: 66,
    hints: [
      'A row is 80 cells, and 80 is 16 + 64. Adding a register to itself doubles it in four cycles.',
      'You shift the row down only to shift it up again. Clearing the low three bits of `d1` gives eight times the row at once.',
    ],
    explanation:
      'Multiplying by a constant is a few doublings and additions, one addition for each 1 in its binary form. Masking in place of the first shift saves three of the doublings.',
  }),
];
