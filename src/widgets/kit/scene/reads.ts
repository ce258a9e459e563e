import { type Cartridge, symbol } from '../../../cartridge/cartridge.ts';
import { Machine } from '../../../emu/machine.ts';
import type { Job } from '../time/slices.ts';

const SLICE_CYCLES = 2_000;
/** Edited code may never get there. */
const MOST_CYCLES = 8_000_000;

/**
 * Flags each byte of the ROM that a scene runs, reads or sends to the VDP: while it loads, and
 * then for `frames` frames more.
 */
export function* romUsedBy(cartridge: Cartridge, scene: string, frames = 0): Job<Uint8Array> {
  const used = new Uint8Array(cartridge.rom.length);
  const at = (name: string) => symbol(cartridge, name);
  const machine = new Machine(cartridge.rom);
  function* runUntil(isDone: () => boolean): Job {
    const limit = machine.cycles + MOST_CYCLES;
    const noteAndCheck = () => {
      used[machine.cpu.pc] = 1;
      return isDone();
    };
    while (!machine.runUntil(noteAndCheck, SLICE_CYCLES) && machine.cycles < limit) yield;
  }
  machine.watch(({ address, bytes }) => used.fill(1, address, address + bytes));
  machine.vdp.dma.onStart = ({ kind, source, bytes }) => {
    if (kind === 'transfer') used.fill(1, source, source + bytes);
  };

  const [mainLoop, currentScene, wanted] = ['MainLoop', 'CurrentScene', scene].map(at);
  yield* runUntil(() => machine.cpu.pc === mainLoop);
  machine.poke16(at('SceneRequest'), wanted);
  yield* runUntil(() => machine.peek16(currentScene) === wanted);
  const end = machine.frame + frames;
  yield* runUntil(() => machine.frame >= end);
  return used;
}
