/** Builds the demo ROM from its sources. It is pure, and runs anywhere. */
import { formatError } from '../asm/index.ts';
import type { AssemblyError, LineRecord } from '../asm/index.ts';
import { ArtError, compileArt } from './art/index.ts';
import { buildCode, MAIN_FILE } from './build-code.ts';
import type { Cartridge } from './cartridge.ts';
import type { TrickParameters } from './parameters.ts';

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

function failure(file: string, line: number, message: string): Build {
  const errors = [{ file, line, column: 1, message }];
  return { rom: new Uint8Array(), symbols: {}, labels: [], lines: [], errors };
}

/** Never throws on bad sources: look at `errors`. */
export function buildCartridge(sources: Sources, options: BuildOptions = {}): Build {
  if (!Object.hasOwn(sources, MAIN_FILE)) return failure(MAIN_FILE, 1, 'this file is missing');
  try {
    return buildCode(sources, compileArt(sources), options);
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
