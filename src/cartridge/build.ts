/** Builds the demo ROM from its sources. Pure, so that the lab can do it in a browser. */
import { assemble, formatError, projectReader } from '../asm/index.ts';
import type { AssemblyError, LineRecord, Reader } from '../asm/index.ts';
import { ArtError, compileArt } from './art/index.ts';
import type { Cartridge } from './cartridge.ts';
import { writeChecksum } from './checksum.ts';
import { definesFor, type TrickParameters } from './parameters.ts';
import { generateTable } from './tables/index.ts';

/** Text by path under rom/: assembly and art. */
export type Sources = Record<string, string>;

export interface BuildOptions {
  /** Changes from the defaults. A bad one throws a RangeError. */
  parameters?: Partial<TrickParameters>;
}

export interface Build extends Cartridge {
  /** The symbols that are addresses in the ROM. */
  labels: string[];
  lines: LineRecord[];
  /** If there are any, `rom` is not to be run. */
  errors: AssemblyError[];
}

const MAIN_FILE = 'main.asm';
const GENERATED = 'generated/';
const GENERATED_ART = 'generated/art/';

function readerFor(sources: Sources, parameters: Partial<TrickParameters>): Reader {
  const readSource = projectReader(sources);
  const readArt = projectReader(compileArt(sources));
  return (path) => {
    if (path.startsWith(GENERATED_ART)) return readArt(path.slice(GENERATED_ART.length));
    if (path.startsWith(GENERATED)) return generateTable(path.slice(GENERATED.length), parameters);
    return readSource(path);
  };
}

function failure(file: string, line: number, message: string): Build {
  const errors = [{ file, line, column: 1, message }];
  return { rom: new Uint8Array(), symbols: {}, labels: [], lines: [], errors };
}

/** Never throws on bad sources: look at `errors`. */
export function buildCartridge(sources: Sources, { parameters = {} }: BuildOptions = {}): Build {
  const defines = definesFor(parameters);
  if (!Object.hasOwn(sources, MAIN_FILE)) return failure(MAIN_FILE, 1, 'this file is missing');
  try {
    const read = readerFor(sources, parameters);
    const { bytes, ...rest } = assemble(sources[MAIN_FILE], { file: MAIN_FILE, read, defines });
    if (rest.errors.length === 0) writeChecksum(bytes);
    return { rom: bytes, ...rest };
  } catch (error) {
    if (!(error instanceof ArtError)) throw error;
    return failure(error.file, error.line, error.message);
  }
}

/** Passes a good build through, and throws all the errors of a bad one. */
export function requireBuilt(build: Build): Build {
  if (build.errors.length === 0) return build;
  throw new Error(`The ROM does not build:\n${build.errors.map(formatError).join('\n')}`);
}
