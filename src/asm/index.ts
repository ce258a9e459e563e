/**
 * A 68000 assembler for Motorola syntax, as written for asm68k. Text goes in; a flat binary, its
 * symbols and a line map come out. It encodes what is written and optimises nothing.
 * docs/assembler.md describes the language.
 */
import { Assembly } from './assembly.ts';
import type { LineRecord, Observer } from './assembly.ts';
import { LineError } from './errors.ts';
import type { AssemblyError } from './errors.ts';
import { Files } from './files.ts';
import type { FileContent, Reader } from './files.ts';
import { ParseCache } from './parse-cache.ts';
import { SourceReader } from './reader.ts';

export { LIMITS, formatError } from './errors.ts';
export { projectReader } from './files.ts';
export { ParseCache };
export type { AssemblyError, FileContent, LineRecord, Reader };

export interface AssembleOptions {
  /** The source's own path, for errors and for finding the files beside it. */
  file?: string;
  /** Gives an included file, or undefined if there is none. Paths have forward slashes. */
  read?: Reader;
  /** The folder in which includes are looked for first. */
  root?: string;
  /** Constants that are defined before the first line. */
  defines?: Record<string, number>;
  /** For tools that translate a source. */
  observer?: Observer;
  /** Give each build of a program the same one, and only its new lines have to be parsed. */
  cache?: ParseCache;
}

export interface AssembleResult {
  /** From address 0. Not to be run if there are errors. */
  bytes: Uint8Array<ArrayBuffer>;
  /** By the spelling of their definition; local labels are `Global.local`. */
  symbols: Record<string, number>;
  /** The symbols that are addresses in the program. */
  labels: string[];
  /** Each line that made bytes, in the order assembled. A macro's bytes belong to its call. */
  lines: LineRecord[];
  errors: AssemblyError[];
}

/** Never throws on bad source: look at `errors`. */
export function assemble(source: FileContent, options: AssembleOptions = {}): AssembleResult {
  const { file = 'source.asm', read = () => undefined, root = '', defines = {} } = options;
  const cache = options.cache ?? new ParseCache();
  const files = new Files(read, root, file, cache);
  const assembly = new Assembly(files, file);
  assembly.observer = options.observer;
  try {
    for (const [name, value] of Object.entries(defines)) {
      if (!Number.isInteger(value)) throw new LineError(`${name} must be a whole number`, 0);
      assembly.symbols.define(name, 'constant', value, 0);
    }
    new SourceReader(assembly, cache, cache === options.cache).readFile(files.split(file, source));
    assembly.finish();
  } catch (error) {
    if (!(error instanceof LineError)) throw error;
    assembly.report(error);
  }
  const { output, symbols, lines } = assembly;
  return { bytes: output.finish(), ...symbols.list(), lines, errors: assembly.errors() };
}
