import { type Cartridge, symbol } from '../../../cartridge/cartridge.ts';
import { Machine } from '../../../emu/machine.ts';

/**
 * Flags each byte of the ROM that a scene runs, reads or sends to the VDP: while it loads, and
 * then for `frames` frames more.
 */
export function romUsedBy(cartridge: Cartridge, scene: string, frames = 0): Uint8Array {
  const used = new Uint8Array(cartridge.rom.length);
  const at = (name: string) => symbol(cartridge, name);
  const machine = new Machine(cartridge.rom);
  const runUntil = (isDone: () => boolean) =>
    machine.runUntil(({ cpu }) => {
      used[cpu.pc] = 1;
      return isDone();
    });
  machine.watch(({ address, bytes }) => used.fill(1, address, address + bytes));
  machine.vdp.dma.onStart = ({ kind, source, bytes }) => {
    if (kind === 'transfer') used.fill(1, source, source + bytes);
  };

  const [mainLoop, currentScene, wanted] = ['MainLoop', 'CurrentScene', scene].map(at);
  runUntil(() => machine.cpu.pc === mainLoop);
  machine.poke16(at('SceneRequest'), wanted);
  runUntil(() => machine.peek16(currentScene) === wanted);
  const end = machine.frame + frames;
  runUntil(() => machine.frame >= end);
  return used;
}
