import { inflateSync } from 'fflate';
import { type Cartridge, symbol } from '../../../cartridge/cartridge.ts';
import { DEFAULT_PARAMETERS } from '../../../cartridge/parameters.ts';
import { angleMap } from '../../../cartridge/tables/map.ts';
import { packWords } from '../../../cartridge/tables/pack.ts';

/** A ROM as the page receives it: without its angle map, deflated, and in base64. */
export interface PackedCartridge {
  deflated: string;
  symbols: Cartridge['symbols'];
}

export function unpack({ deflated, symbols }: PackedCartridge): Cartridge {
  const text = atob(deflated);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const rom = inflateSync(bytes);
  rom.set(packWords(angleMap(DEFAULT_PARAMETERS)), symbol({ symbols }, 'AngleMap'));
  return { rom, symbols };
}
