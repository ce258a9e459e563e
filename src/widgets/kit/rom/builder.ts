// The assembler and the ROM's sources: the heavy part, which a page loads only to rebuild.
import { art as artPlaces, sources } from 'virtual:trickbook/sources';
import type { Build, Sources } from '../../../cartridge/build.ts';
import { buildCode } from '../../../cartridge/build-code.ts';
import type { Cartridge } from '../../../cartridge/cartridge.ts';
import type { TrickParameters } from '../../../cartridge/parameters.ts';

/** The art takes long to compile, and the book's ROM has the result, so it is cut from there. */
export function builderFor({ rom }: Cartridge) {
  const art = Object.fromEntries(
    Object.entries(artPlaces).map(([name, place]) => [
      name,
      typeof place === 'string' ? place : rom.subarray(...place),
    ]),
  );
  const build = (edits: Sources, parameters?: Partial<TrickParameters>): Build =>
    buildCode({ ...sources, ...edits }, art, { parameters });
  return { sources, art, build };
}
