import { call } from '../cartridge/call.ts';
import { exactAngle } from '../cartridge/exact.ts';
import { codeOnWords, predict } from '../cartridge/judge/exercise.ts';
import { trace } from '../cartridge/trace.ts';

const LONG_ENOUGH = 16384;

export default [
  predict({
    id: 'third-probe',
    title: 'The third probe',
    task: '`SearchSine` is looking for 8192, the sine of 30°. It starts with rows 0 to 90, and rounds each middle down. Which row does its third probe look at?',
    answer: (rom) => (trace(rom, 'SearchSine', { d1: 8192 }).at('.probe')[2].d[3] & 0xffff) / 2,
    mistakes: {
      11: 'Row 22 holds too little, so the search goes up from there, not down.',
      22: 'That is the second probe.',
      34: 'Half way from 22 to 45 is 33.5, and the routine rounds down.',
    },
    hints: [
      'You need no sines. A row holds too much exactly when its number is more than 30.',
      'The first probe is row 45, which leaves 0 to 45.',
    ],
    explanation:
      'Row 45 is too high, which leaves 0 to 45. Row 22 is too low, which leaves 22 to 45. Half way between those is row 33.',
  }),

  predict({
    id: 'unfold-an-octant',
    title: 'Back through the mirrors',
    task: 'The vector (100, 47) has the angle 25°. What does `SearchAngle` answer for (−47, 100)?',
    answer: (rom) => call(rom, 'SearchAngle', { d0: -47, d1: 100 }).d0,
    unit: 'degrees',
    mistakes: {
      65: 'That is (47, 100). There is one more mirror, because dx is negative.',
      155: 'That is (−100, 47). The components have changed places too.',
      245: 'That is (−47, −100). Remember that y grows down.',
    },
    hints: [
      'It folds to (100, 47) by two mirrors: left to right, and then the diagonal.',
      'Undo the diagonal first, by taking the angle from 90.',
    ],
    explanation:
      'The diagonal gives 90 − 25 = 65, and the mirror from right to left gives 180 − 65 = 115.',
  }),

  codeOnWords({
    id: 'mend-the-search',
    title: 'Mend the search',
    task: 'Someone has tidied this `SearchAngle` by taking out two lines that seemed to do nothing. It still works for most vectors. Put back what is missing.',
    routine: 'SearchAngle',
    inBook: true,
    start: [
      ['        ble.s   .done                   ; zero or out of range: answered already\n', ''],
      ['        bsr.w   SearchScale\n', ''],
    ],
    solution: [],
    domain: [
      { d0: { from: 1, to: 12 }, d1: { from: 0, to: 12 } },
      { d0: { from: -12, to: 12 }, d1: { from: -12, to: 12 } },
      { d0: { from: -660, to: 660, step: 20 }, d1: { from: -460, to: 460, step: 20 } },
    ],
    expect({ d0, d1 }) {
      if (Math.abs(d0) > 639 || Math.abs(d1) > 447) return { d0: -1 };
      return { d0: { near: exactAngle(d0, d1), within: 1, turn: 360 } };
    },
    hints: [
      'Press Check. The first wrong vector is very short. Which label has no code under it?',
      'The helper that doubles a vector is `SearchScale`, and `bsr.w` calls it.',
      '`SearchFold` has already answered for the zero vector and for one out of range. It says so in the flags: `ble.s` branches in just those cases.',
    ],
    explanation:
      'Without `SearchScale`, the rounded length spoils short vectors. Without `ble.s .done`, the zero vector is doubled for ever, or else divided by zero, and the −1 for out of range is taken for a vector.',
  }),

  codeOnWords({
    id: 'scale-it-sooner',
    title: 'Scale it sooner',
    task: '`Scale` doubles `d0` and `d1` together until `d0` is at least 16,384. `d0` is from 1 to 639, and `d1` is no larger. The shortest vectors go round the loop fourteen times. Get the same results with a better worst case.',
    routine: 'Scale',
    start: `Scale:
        add.w   d1,d1
        add.w   d0,d0
        cmpi.w  #$4000,d0
        blo.s   Scale
        rts`,
    solution: `Scale:
        cmpi.w  #$20,d0
        bhs.s   .five
        lsl.w   #5,d0                   ; a short vector has room for five more
        lsl.w   #5,d1
.five:
        lsl.w   #5,d0                   ; even 639 has room for five
        lsl.w   #5,d1
        bra.s   .test
.double:
        add.w   d1,d1
        add.w   d0,d0
.test:
        cmpi.w  #$4000,d0
        blo.s   .double
        rts`,
    domain: { d0: { from: 1, to: 639 }, d1: { from: 0, to: 447, step: 3 } },
    expect({ d0, d1 }) {
      const factor = 2 ** Math.ceil(Math.log2(LONG_ENOUGH / d0));
      return d1 > d0 ? {} : { d0: d0 * factor, d1: d1 * factor };
    },
    cycles: 250,
    hints: [
      'Even 639 is doubled five times. `lsl.w #5` does five doublings in 16 cycles, with no test.',
      'Think like a binary search. One comparison can tell you that there is room for five more.',
    ],
    explanation:
      'Five doublings are always needed, and one comparison finds the vectors that need at least ten. That leaves four at most for the loop.',
  }),
];
