// The assembler and the ROM's sources: the heavy part, which a page loads only to rebuild.
import { art as artPlaces, sources } from 'virtual:trickbook/sources';
import type { Build, Sources } from '../../../cartridge/build.ts';
import { buildCode } from '../../../cartridge/build-code.ts';
import { buildTrick, parseCache } from '../../../cartridge/build-trick.ts';
import type { Cartridge } from '../../../cartridge/cartridge.ts';
import type { TrickParameters } from '../../../cartridge/parameters.ts';
import { PUBLIC_ROUTINES } from '../../../cartridge/routines.ts';
import type { Job } from '../time/slices.ts';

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
  const buildOnly = (
    routines: readonly string[],
    edits: Sources,
    parameters?: Partial<TrickParameters>,
  ): Build => {
    const alone = buildTrick({ ...sources, ...edits }, routines, { parameters });
    // An edit may have made them lean on the rest of the ROM.
    return alone.errors.length === 0 ? alone : build(edits, parameters);
  };
  return { sources, art, build, buildOnly };
}

/** A first build would stop the page for a tenth of a second. This does most of it in pieces. */
export function* warmUp(): Job {
  for (const [path, text] of Object.entries(sources)) yield parseCache.prepare(path, text);
  // Small builds make the tables, and have the browser compile the rest of the assembler.
  for (const { name } of PUBLIC_ROUTINES) yield void buildTrick(sources, name);
}
