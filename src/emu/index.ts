/** The emulator's public face. docs/emulator.md says what it models. */
export type { MemoryAccess } from './bus.ts';
export { describeCondition, type Condition } from './conditions.ts';
export { Machine, type MachineOptions } from './machine.ts';
export { Button, buttonsAt, parsePadScript, type PadPress } from './pads.ts';
export type { Snapshot } from './snapshot.ts';
export { colourToRgba, LADDER, type Brightness } from './vdp/dac.ts';
export type { DmaTransfer } from './vdp/dma.ts';
export { decodeRegisters, type Settings } from './vdp/registers.ts';
export type { Screen } from './vdp/renderer.ts';
export { cyclesPerFrame, framesPerSecond, linesPerFrame } from './vdp/timing.ts';
export { MAX_ROM_BYTES, romProblem, romSizeProblem } from './rom-file.ts';
