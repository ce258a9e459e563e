import type { Cartridge } from '../../cartridge/cartridge.ts';
import { labelsOf } from '../../cartridge/labels.ts';
import { disassemble } from '../../emu/m68k/disassemble.ts';

/** The instruction that the ROM holds at an address, with its words. */
export function instructionAt(cartridge: Cartridge, address: number, { named = true } = {}) {
  const wordAt = (at: number) => (cartridge.rom[at] << 8) | cartridge.rom[at + 1];
  const nameOf = (at: number) =>
    labelsOf(cartridge)
      .find((label) => label.address === at)
      ?.name.replace(/^\w+\./, '.');
  const { text, length } = disassemble(wordAt, address, named ? nameOf : undefined);
  const words = Array.from({ length: length / 2 }, (_, index) => wordAt(address + 2 * index));
  return { address, text, words };
}
