// What the console does with a frame, watched from outside as it runs.
import type { Machine } from '../../emu/machine.ts';
import type { DmaTransfer } from '../../emu/vdp/dma.ts';
import type { Scene } from '../kit/index.ts';
import { twinOf } from './moment.ts';

export type Activity = 'sending' | 'thinking' | 'asleep';

export interface Line {
  /** Negative in the vertical blank. */
  line: number;
  /** From the start of the frame to the end of this line. */
  cycles: number;
  activity: Activity;
}

/** Runs one frame, and notes what the 68000 is doing as each line ends. */
export function watchFrame(machine: Machine, waitingFlag: number): Line[] {
  const { frame, cycles: start } = machine;
  const lines: Line[] = [];
  for (let { line } = machine.vdp; machine.frame === frame; line++) {
    // A DMA can freeze the 68000 for more than a line, and then this one is over already.
    if (machine.vdp.line === line) machine.runLine();
    const awake = machine.peek8(waitingFlag) ? 'sending' : 'thinking';
    const activity = machine.cpu.stopped ? 'asleep' : awake;
    lines.push({ line, cycles: machine.cycles - start, activity });
  }
  return lines;
}

/** Has the budget scene make one copy, and gives the pieces of it that go in each frame. */
export function watchCopy(scene: Scene, bytes: number, frames: number): DmaTransfer[][] {
  const machine = twinOf(scene);
  const target = scene.read('BudgetSpareTile') * scene.symbol('TILE_BYTES');
  const isPiece = ({ target: memory, address }: DmaTransfer) =>
    memory === 'vram' && address >= target && address < target + bytes;
  return Array.from({ length: frames }, (_, frame) => {
    const transfers: DmaTransfer[] = [];
    machine.vdp.dma.onStart = (transfer) => transfers.push(transfer);
    machine.poke16(scene.symbol('BudgetDmaBytes'), frame === 0 ? bytes : 0);
    machine.runFrame({ draw: false });
    return transfers.filter(isPiece);
  });
}
