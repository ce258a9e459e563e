/** The second half of a build: the code, around art that is already compiled. Pages do only this. */
import { assemble, projectReader, type Reader } from '../asm/index.ts';
import type { ArtFiles } from './art/index.ts';
import type { Build, BuildOptions, Sources } from './build.ts';
import { parseCache, trickReader } from './build-trick.ts';
import { writeChecksum } from './checksum.ts';
import { definesFor } from './parameters.ts';

export const MAIN_FILE = 'main.asm';
const GENERATED_ART = 'generated/art/';

/** Never throws on bad sources: look at `errors`. */
export function buildCode(
  sources: Sources,
  art: ArtFiles,
  { parameters }: BuildOptions = {},
): Build {
  const [readArt, readCode] = [projectReader(art), trickReader(sources, parameters)];
  const read: Reader = (path) =>
    path.startsWith(GENERATED_ART) ? readArt(path.slice(GENERATED_ART.length)) : readCode(path);
  const defines = definesFor(parameters);
  const { bytes, ...rest } = assemble(sources[MAIN_FILE], {
    file: MAIN_FILE,
    read,
    defines,
    cache: parseCache,
  });
  if (rest.errors.length === 0) writeChecksum(bytes);
  return { rom: bytes, ...rest };
}
