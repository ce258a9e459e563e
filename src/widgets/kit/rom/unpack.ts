import { type Cartridge, symbol } from '../../../cartridge/cartridge.ts';
import { DEFAULT_PARAMETERS, type TrickParameters } from '../../../cartridge/parameters.ts';
import { angleMap } from '../../../cartridge/tables/map.ts';
import { packWords } from '../../../cartridge/tables/pack.ts';

/** A ROM as the page receives it: without its angle map, deflated, and in base64. */
export interface PackedCartridge {
  deflated: string;
  /** The symbols, with a space between them, and how far each one's value is from the last. */
  names: string;
  steps: number[];
}

export async function unpack({ deflated, names, steps }: PackedCartridge): Promise<Cartridge> {
  const text = atob(deflated);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const inflated = new Response(bytes).body?.pipeThrough(new DecompressionStream('deflate-raw'));
  const rom = new Uint8Array(await new Response(inflated).arrayBuffer());
  let value = 0;
  const symbols = names.split(' ').map((name, index) => [name, (value += steps[index])] as const);
  return fillAngleMap({ rom, symbols: Object.fromEntries(symbols) });
}

/** Writes the angle map into a ROM that has room for it. */
export function fillAngleMap(cartridge: Cartridge, parameters?: Partial<TrickParameters>) {
  const words = angleMap({ ...DEFAULT_PARAMETERS, ...parameters });
  cartridge.rom.set(packWords(words), symbol(cartridge, 'AngleMap'));
  return cartridge;
}
