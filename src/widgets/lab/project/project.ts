// The reader's own program: which of the files that they bring is what.
import { inMebibytes, LIMITS } from '../../../asm/errors.ts';
import type { TrickParameters } from '../../../cartridge/parameters.ts';
import { romProblem, romSizeProblem } from '../../../emu/rom-file.ts';
import { finishInSlices, type Job } from '../../kit/time/slices.ts';
import { Refusal } from '../../store/format.ts';

export interface Project {
  name: string;
  kind: 'rom' | 'source';
  /** As they were opened, by path from the project's root. Edits are kept apart, as drafts. */
  files: Record<string, Uint8Array>;
  /** The ROM, or the file to assemble. */
  main: string;
  /** An exercise's program may use the book's tables, and opens paused at a label. */
  exercise?: { stopAt: string; parameters: Partial<TrickParameters> };
}

/** A file that has been chosen, and not yet read. */
export interface Chosen {
  path: string;
  file: Blob;
}

export const MOST_FILES = 10_000;
export const MOST_BYTES = 64 * 1024 * 1024;
export const TOO_MANY_FILES = `A project may have at most ${MOST_FILES.toLocaleString('en')} files. Is this the right folder?`;

const SOURCE = /\.(asm|s|68k|x68|a68|m68|src|inc|i|equ|mac|def)$/i;
const ROM = /\.(bin|md|gen|smd|rom)$/i;
const INCLUDE = /^[^;*\n]*?\binclude[ \t]+["']?([^"'\s;]+)/gim;

export const isSourcePath = (path: string): boolean => SOURCE.test(path);
export const isIgnored = (name: string): boolean => name.startsWith('.') || name === 'node_modules';
export const baseName = (path: string): string => path.replace(/^.*[\\/]/, '');

/** As an editor holds it: no byte order mark, and one kind of line break. */
export const textOf = (bytes: Uint8Array): string =>
  new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');

/** The source files, the likeliest main file first: one that nothing includes, and starts a ROM. */
export function mainCandidates(files: Project['files']): string[] {
  const sources = Object.keys(files).filter(isSourcePath).sort();
  const included = new Set<string>();
  const promise = new Map<string, number>();
  for (const path of sources) {
    const text = new TextDecoder().decode(files[path]);
    const names = [...text.matchAll(INCLUDE)].map(([, name]) => baseName(name).toLowerCase());
    for (const name of names) included.add(name);
    const hasHeader = /["'] ?SEGA (MEGA|GENESIS)/i.test(text);
    promise.set(
      path,
      2 * Math.min(names.length, 10) + (hasHeader ? 10 : 0) - path.split('/').length,
    );
  }
  const score = (path: string) =>
    (promise.get(path) ?? 0) - (included.has(baseName(path).toLowerCase()) ? 100 : 0);
  return sources.sort((a, b) => score(b) - score(a));
}

const bytesOf = async (file: Blob) => new Uint8Array(await file.arrayBuffer());

/** A browser stops to ask the disk for each file's size, so this can be put down between files. */
function* checkSizes(chosen: Chosen[]): Job {
  let bytes = 0;
  for (const { file } of chosen) {
    bytes += file.size;
    if (bytes > MOST_BYTES)
      throw new Refusal(`A project may have at most ${inMebibytes(MOST_BYTES)} of files.`);
    yield;
  }
}

async function readSingle({ path, file }: Chosen): Promise<Project> {
  const refusal = (problem: string) => new Refusal(`${path} cannot be opened. ${problem}`);
  const sourceLimit = `A source may have at most ${inMebibytes(LIMITS.sourceBytes)}.`;
  if (isSourcePath(path) && file.size > LIMITS.sourceBytes) throw refusal(sourceLimit);
  const sizeProblem = !isSourcePath(path) && romSizeProblem(file.size);
  if (sizeProblem) throw refusal(sizeProblem);

  const bytes = await bytesOf(file);
  const isText = !bytes.includes(0);
  const kind = isText && !ROM.test(path) ? 'source' : 'rom';
  const notText = 'It is not UTF-8 text: it is a binary file, or was saved as UTF-16.';
  const problem = kind === 'rom' && romProblem(bytes);
  if (problem) throw refusal(isSourcePath(path) ? notText : problem);
  return { name: path, kind, files: { [path]: bytes }, main: path };
}

/** Reads a ROM, a source, several files, or a folder. Throws a `Refusal` that names the cause. */
export async function readProject(chosen: Chosen[]): Promise<Project> {
  if (chosen.length === 1 && !chosen[0].path.includes('/')) return readSingle(chosen[0]);
  const root = chosen[0]?.path.replace(/[^/]*$/, '').replace(/\/.*/, '/') ?? '';
  const inFolder = root !== '' && chosen.every(({ path }) => path.startsWith(root));
  const wanted = chosen
    .map(({ path, file }) => ({ path: inFolder ? path.slice(root.length) : path, file }))
    .filter(({ path }) => !path.split('/').some(isIgnored));
  if (wanted.length > MOST_FILES) throw new Refusal(TOO_MANY_FILES);
  await finishInSlices(checkSizes(wanted));
  if (!wanted.some(({ path }) => isSourcePath(path))) {
    throw new Refusal(
      'There is no assembly source (.asm, .s, .68k) here. To run a ROM, open just that file.',
    );
  }
  const read = wanted.map(async ({ path, file }) => [path, await bytesOf(file)] as const);
  const files = Object.fromEntries(await Promise.all(read));
  const [main] = mainCandidates(files);
  return { name: inFolder ? root.slice(0, -1) : main, kind: 'source', files, main };
}
