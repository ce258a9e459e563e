// Assembles one trick on its own. It is much quicker than the whole ROM, and needs no art.

import { assemble, ParseCache, projectReader, type Reader } from '../asm/index.ts';
import type { Build, BuildOptions, Sources } from './build.ts';
import { definesFor } from './parameters.ts';
import { routineNamed } from './routines.ts';
import { generateTable } from './tables/index.ts';

const GENERATED = 'generated/';

/** Shared by every build of the book's code, as each is much like the one before. */
export const parseCache = /* @__PURE__ */ new ParseCache();

/** Reads the sources, and the tables that they include. */
export function trickReader(sources: Sources, parameters: BuildOptions['parameters']): Reader {
  const readSource = projectReader(sources);
  return (path) =>
    path.startsWith(GENERATED)
      ? generateTable(path.slice(GENERATED.length), parameters)
      : readSource(path);
}

/** The files that a routine needs, in order. */
export function filesOf(name: string): string[] {
  const { file, trapOf } = routineNamed(name);
  return trapOf ? [routineNamed(trapOf).file, file] : [file];
}

/**
 * Builds routines and their tables from address 0, for `call`, `trace` and `sweep`. The result is
 * no cartridge for a console. It never throws on bad sources: look at `errors`.
 */
export function buildTrick(
  sources: Sources,
  routines: string | readonly string[],
  { parameters = {} }: BuildOptions = {},
): Build {
  const files = new Set([routines].flat().flatMap(filesOf));
  const includes = [...files].map((file) => ` include "${file}"\n`).join('');
  const read = trickReader(sources, parameters);
  const { bytes, ...rest } = assemble(includes, {
    read,
    defines: definesFor(parameters),
    cache: parseCache,
  });
  return { rom: bytes, ...rest };
}
