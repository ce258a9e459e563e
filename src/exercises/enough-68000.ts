import { call } from '../cartridge/call.ts';
import { codeOnWords, predict } from '../cartridge/judge/exercise.ts';

const routine = (name: string, ...lines: string[]) =>
  [`${name}:`, ...lines.map((line) => (line.endsWith(':') ? line : `        ${line}`))].join('\n');

const larger = (branch: string) =>
  routine('Larger', 'cmp.w   d1,d0', `${branch}   .done`, 'move.w  d1,d0', '.done:', 'rts');

export default [
  predict({
    id: 'what-is-left',
    title: 'Mind the size',
    task: 'What is in the low word of `d0` when this returns?',
    code: routine('Puzzle', 'move.w  #$12FF,d0', 'addq.b  #1,d0', 'rts'),
    bits: 16,
    answer: (program) => call(program, 'Puzzle').d0,
    mistakes: {
      [0x1300]: 'That is what `addq.w` would give. This add sees only the lowest byte.',
      0: 'The lowest byte is 0, but the byte above it has not been touched.',
    },
    hints: ['The add is `.b`. What is `$FF` + 1 in a byte?'],
    explanation:
      'The byte wraps from `$FF` to 0. Its carry goes to the C flag and not into the next byte, which keeps its `$12`.',
  }),

  predict({
    id: 'count-the-turns',
    title: 'Count the turns',
    task: 'What is in `d0` when this returns?',
    code: routine(
      'Puzzle',
      'moveq   #1,d0',
      'moveq   #5,d1',
      '.again:',
      'add.w   d0,d0',
      'dbra    d1,.again',
      'rts',
    ),
    answer: (program) => call(program, 'Puzzle').d0,
    mistakes: { 32: 'That is five doublings. `dbra` stops at −1, not at 0.' },
    hints: ['Each turn doubles `d0`.', 'List the values that `d1` has at the start of each turn.'],
    explanation: 'The loop runs with `d1` at 5, 4, 3, 2, 1 and 0. Six doublings of 1 make 64.',
  }),

  codeOnWords({
    id: 'the-larger-one',
    title: 'The larger one',
    task: 'This should leave the larger of two signed words, `d0` and `d1`, in `d0`. It works until one of them is negative. Mend it.',
    routine: 'Larger',
    start: larger('bhs.s'),
    solution: larger('bge.s'),
    domain: [
      { d0: { from: -5, to: 5 }, d1: { from: -5, to: 5 } },
      { d0: { from: -32768, to: 32767, step: 771 }, d1: { from: -32768, to: 32767, step: 771 } },
    ],
    expect: ({ d0, d1 }) => ({ d0: Math.max(d0, d1) }),
    hints: [
      'Press Check, and step through the input that fails. How does −1 look to an unsigned test?',
      'The table of conditions has a signed partner for `hs`.',
    ],
    explanation:
      '`bhs` reads both words as unsigned, and then −1 is 65,535. `bge` asks the same question of signed numbers. `bpl` would nearly do, but it goes wrong when the subtraction overflows.',
  }),

  codeOnWords({
    id: 'times-forty',
    title: 'Times forty',
    task: 'A row of the screen has 40 cells. Multiply `d0.w` by 40 in no more than 46 cycles, counting the 16 of `rts`. You may change `d1`.',
    routine: 'TimesForty',
    start: routine('TimesForty', 'mulu.w  #40,d0', 'rts'),
    solution: routine(
      'TimesForty',
      'move.w  d0,d1',
      'add.w   d0,d0',
      'add.w   d0,d0           ; four times',
      'add.w   d1,d0           ; five times',
      'lsl.w   #3,d0           ; forty times',
      'rts',
    ),
    domain: { d0: { from: 0, to: 819 } },
    expect: ({ d0 }) => ({ d0: 40 * d0 }),
    cycles: 46,
    hints: [
      '40 is 5 × 8, and 5 is 4 + 1.',
      'Keep a copy in `d1`, double twice, add the copy, and shift left by three places.',
    ],
    explanation:
      'Any constant is a sum of powers of two, so any multiply by a constant can be made of shifts and adds. It pays when the constant has few 1 bits.',
  }),
];
