// Disassembly around an address, as text for an editor.
import { hexAddress } from '../../../cartridge/fault.ts';
import { disassemble, type NameOf } from '../../../emu/m68k/disassemble.ts';
import { ADDRESS_MASK } from '../../../emu/m68k/state.ts';

export interface Listing {
  text: string;
  /** Of each line; a label's line has none. */
  addresses: (number | undefined)[];
}

const BYTES_BEFORE = 64;
const INSTRUCTIONS = 200;

type ReadWord = (address: number) => number;

/** Code cannot be read backwards, so this finds an earlier start that leads to the address. */
function startBefore(read: ReadWord, address: number): number {
  for (let start = Math.max(0, address - BYTES_BEFORE); ; start += 2) {
    let at = start;
    while (at < address) at += disassemble(read, at).length;
    if (at === address) return start;
  }
}

export function listAround(read: ReadWord, address: number, nameOf: NameOf): Listing {
  const lines: string[] = [];
  const addresses: Listing['addresses'] = [];
  let at = startBefore(read, address & ~1);
  for (let count = 0; count < INSTRUCTIONS && at <= ADDRESS_MASK; count++) {
    const { mnemonic, operands, length } = disassemble(read, at, nameOf);
    const label = nameOf(at);
    if (label) {
      lines.push(`${label}:`);
      addresses.push(undefined);
    }
    lines.push(`        ${`${mnemonic.padEnd(7)} ${operands}`.padEnd(31)} ; ${hexAddress(at)}`);
    addresses.push(at);
    at += length;
  }
  return { text: lines.join('\n'), addresses };
}
