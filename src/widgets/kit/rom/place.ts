// A figure names memory as the source does: `ShipX`, `AnimObjects+2*ANIM_SIZE+ANIM_BITS`.
// A place is an unsigned word unless it ends in `.b` or `.l`, or in the signed `.sb`, `.sw`, `.sl`.
import { type Cartridge, symbol } from '../../../cartridge/cartridge.ts';

/** A number, or symbols and numbers joined by `+`, `-` and `*`. */
export type Value = number | string;

/** What to write at each place. A list fills consecutive places of that size. */
export type Pokes = Record<string, Value | boolean | readonly Value[]>;

export interface Place {
  address: number;
  size: number;
  signed: boolean;
}

export interface Memory {
  peek8(address: number): number;
}

const SIZES: Record<string, number> = { b: 1, w: 2, l: 4 };

export function evaluate(cartridge: Cartridge, value: Value): number {
  if (typeof value === 'number') return value;
  const factor = (text: string) => (/^\d+$/.test(text) ? Number(text) : symbol(cartridge, text));
  let sum = 0;
  for (const [, sign, term] of value.replaceAll(' ', '').matchAll(/([+-]*)([^+-]+)/g)) {
    const product = term.split('*').reduce((total, text) => total * factor(text), 1);
    sum += sign.includes('-') ? -product : product;
  }
  return sum;
}

export function locate(cartridge: Cartridge, place: string): Place {
  const [, expression = '', signed, size = 'w'] = /^(.*?)(?:\.(s?)([bwl]))?$/.exec(place) ?? [];
  const address = evaluate(cartridge, expression) & 0xffffff;
  return { address, size: SIZES[size], signed: signed === 's' };
}

/** The value at a place, or the one `index` places after it. */
export function readPlace(memory: Memory, { address, size, signed }: Place, index = 0): number {
  let value = 0;
  for (let byte = 0; byte < size; byte++) {
    value = value * 256 + memory.peek8(address + index * size + byte);
  }
  const spare = 32 - 8 * size;
  return signed ? (value << spare) >> spare : value;
}

/** The bytes that a poke writes, and where. */
export function encodePoke(cartridge: Cartridge, place: string, value: Pokes[string]) {
  const { address, size } = locate(cartridge, place);
  const bytes = [value].flat().flatMap((item) => {
    const number = typeof item === 'boolean' ? Number(item) : evaluate(cartridge, item);
    return [24, 16, 8, 0].slice(-size).map((shift) => (Math.round(number) >> shift) & 0xff);
  });
  return { address, bytes };
}

/** Reads a cartridge's own tables by name. */
export function readRom(cartridge: Cartridge, place: string, index = 0): number {
  const memory = { peek8: (address: number) => cartridge.rom[address] ?? 0 };
  return readPlace(memory, locate(cartridge, place), index);
}

/** A copy of a cartridge with some of its tables overwritten. */
export function withTables(cartridge: Cartridge, tables: Pokes): Cartridge {
  const entries = Object.entries(tables);
  if (entries.length === 0) return cartridge;
  const rom = cartridge.rom.slice();
  for (const [place, value] of entries) {
    const { address, bytes } = encodePoke(cartridge, place, value);
    if (address + bytes.length > rom.length) throw new Error(`${place} is not a table in the ROM.`);
    rom.set(bytes, address);
  }
  return { ...cartridge, rom };
}
