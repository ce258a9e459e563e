import { call } from '../cartridge/call.ts';
import { exactAngle, exactDistance } from '../cartridge/exact.ts';
import { codeOnWords, predict } from '../cartridge/judge/exercise.ts';

const NEARBY = { d0: { from: -20, to: 20 }, d1: { from: -20, to: 20 } };
const IN_RANGE = { d0: { from: -639, to: 639, step: 3 }, d1: { from: -447, to: 447, step: 3 } };

const byteAngleOf = ({ d0, d1 }: { d0: number; d1: number }) => ({
  d0: { near: (exactAngle(d0, d1) * 256) / 360, within: 1, turn: 256 },
});

export default [
  predict({
    id: 'slide-rule-by-eye',
    title: 'Only the slope matters',
    task: '`LogAngle` gives 19 for dx = 200, dy = 100. What byte angle does it give for dx = −20, dy = 40?',
    answer: (rom) => call(rom, 'LogAngle', { d0: -20, d1: 40 }).d0,
    mistakes: {
      45: 'That is the answer for (20, 40). This target is to the left.',
      109: 'That is the answer for (−40, 20). Here dy is the larger offset.',
      173: 'That points up the screen, and y grows downwards.',
    },
    hints: [
      '(40, 20) has the same slope as (200, 100).',
      'Swapping dx and dy mirrors an angle about the diagonal: it becomes 64 minus itself.',
      'A negative dx mirrors it about straight down: 128 minus the angle.',
    ],
    explanation:
      '(40, 20) is 19 too, so (20, 40) is 64 − 19 = 45, and (−20, 40) is 128 − 45 = 83. Shrinking both offsets moves both logarithms equally.',
  }),

  codeOnWords({
    id: 'mend-the-division',
    title: 'Two ways to lose a division',
    task: 'This `DivideAngle` has two faults. One is about how much of a register `divu` reads. The other would crash your game on the day that an enemy lands exactly on the player.',
    routine: 'DivideAngle',
    inBook: true,
    start: [
      ['ext.l   d1', 'tst.w   d1'],
      ['        tst.w   d0\n        beq.s   .done                   ; never divide by zero\n', ''],
    ],
    solution: [],
    domain: [{ d0: { from: 1, to: 40 }, d1: { from: 0, to: 40 } }, NEARBY, IN_RANGE],
    expect: byteAngleOf,
    hints: [
      '`divu.w d0,d1` divides all 32 bits of `d1`, and the caller sets only the low 16. Compare how the two offsets are folded.',
      '`ext.l` fills the upper word with the sign of the lower, and sets the flags as `tst` does.',
      'At `.divide`, `d0` is the larger offset. If it is 0, so is the other, and `d0` already holds the answer.',
    ],
    explanation:
      'Without `ext.l d1`, whatever was left in the upper word is divided too. And the 68000 answers a division by zero with an exception, so test `d0` and branch to `.done` first.',
  }),

  codeOnWords({
    id: 'distance-by-shifts',
    title: 'A distance to go with it',
    task: 'Only the map gives a distance. This routine estimates one from offsets that are not negative, as the larger plus 3/8 of the smaller. Make it quicker. Your answer must be within 7% and a pixel of the truth.',
    routine: 'RoughDistance',
    start: `
RoughDistance:
        cmp.w   d0,d1
        bls.s   .sorted
        exg     d0,d1                   ; the larger goes in d0
.sorted:
        mulu.w  #3,d1
        divu.w  #8,d1
        add.w   d1,d0
        rts`,
    solution: `
RoughDistance:
        cmp.w   d0,d1
        bls.s   .sorted
        exg     d0,d1                   ; the larger goes in d0
.sorted:
        lsr.w   #1,d1
        add.w   d1,d0                   ; add a half
        lsr.w   #2,d1
        sub.w   d1,d0                   ; and take an eighth back
        rts`,
    domain: { d0: { from: 0, to: 639 }, d1: { from: 0, to: 447 } },
    expect: ({ d0, d1 }) => {
      const distance = exactDistance(d0, d1);
      return { d0: { near: distance, within: 0.07 * distance + 1 } };
    },
    cycles: 64,
    hints: [
      'A shift to the right halves a number, for 6 cycles plus 2 for each place.',
      '3/8 is a half less an eighth.',
    ],
    explanation:
      'Two shifts replace the multiplication and the division. The points that this calls equally far away form an octagon, which is near enough to a circle for deciding whether to open fire.',
  }),
];
