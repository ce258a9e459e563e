// The routines that the reader steps through. They are in rom/tricks/primer/.
import { walk } from './walk.tsx';

const inD0 = (d0: number) => ({ d0: d0 & 0xffff });

export const TimesTen = walk({
  routine: 'TimesTen',
  knob: { label: 'd0 starts as', initial: 7, min: -100, max: 5000 },
  input: inD0,
  registers: ['d0', 'd1'],
});

export const Sizes = walk({ routine: 'ThreeSizes', registers: ['d0'], bits: 32 });

export const Seconds = walk({
  routine: 'ToSeconds',
  knob: { label: 'Frames', initial: 200, min: 0, max: 3600 },
  input: inD0,
  registers: ['d0', 'd1'],
  bits: 32,
});

export const Branches = walk({
  routine: 'LimitSpeed',
  knob: { label: 'Velocity', initial: -35, min: -40, max: 40 },
  input: inD0,
  registers: ['d0'],
  flags: true,
});

export const Reads = walk({
  routine: 'FiveReads',
  words: () => [0x1122, 0x3344, 0x5566, 0x7788, 0x99aa],
  registers: ['d0', 'd1'],
});

export const Loop = walk({
  routine: 'SumOfFour',
  words: () => [3, 5, 7, 9, 256],
  registers: ['d0', 'd1'],
});

export const Calls = walk({
  routine: 'TimesHundred',
  input: () => ({ d0: 3, d1: 0x1234 }),
  registers: ['d0', 'd1'],
  stack: true,
});

export const RealRoutine = walk({
  routine: 'AnimStep',
  knob: { label: 'Working bits', initial: 5, min: 1, max: 7 },
  words: (bits) => [bits, 5, 2, 8],
  names: ['ANIM_BITS', 'ANIM_PATTERN', 'ANIM_FRAME', 'ANIM_FRAMES'],
  registers: ['d0'],
  flags: true,
});
