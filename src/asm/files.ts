/** Finds the files that a source includes. Paths may be typed as on Windows. */
import { FatalError, LIMITS, LineError, inMebibytes } from './errors.ts';
import type { ParseCache } from './parse-cache.ts';
import type { Statement } from './statement.ts';

export type FileContent = Uint8Array | string;
export type Reader = (path: string) => FileContent | undefined;

export interface SourceFile {
  path: string;
  lines: string[];
  /** Those of the lines that have been parsed and cached. */
  statements: (Statement | undefined)[];
}

const PLAIN_PATH = /^(?:[\w-]+\/)*\w[\w.-]*$/;

/** Forward slashes, with no `.` and no `..` that can be cancelled. */
export function normalizePath(path: string): string {
  if (PLAIN_PATH.test(path)) return path;
  const parts: string[] = [];
  for (const part of path.split(/[\\/]/)) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return (/^[\\/]/.test(path) ? '/' : '') + parts.join('/');
}

const folderOf = (path: string) => normalizePath(path).replace(/[^/]*$/, '');
const isAbsolute = (path: string) => /^(?:[A-Za-z]:)?[\\/]/.test(path);

/** Reads from files held in memory, by path from the project's root, in any letter case. */
export function projectReader(files: Record<string, FileContent>): Reader {
  const exact = new Map(Object.entries(files).map(([path, file]) => [normalizePath(path), file]));
  const folded = new Map([...exact].map(([path, file]) => [path.toLowerCase(), file]));
  return (path) => exact.get(path) ?? folded.get(path.toLowerCase());
}

export class Files {
  private read: Reader;
  private root: string;
  private main: string;
  private cache: ParseCache;
  private contents = new Map<string, FileContent | undefined>();
  private sources = new Map<string, SourceFile>();
  private sourceBytes = 0;

  constructor(read: Reader, root: string, main: string, cache: ParseCache) {
    this.cache = cache;
    this.read = read;
    this.root = root && `${root}/`;
    this.main = main;
  }

  split(path: string, content: FileContent): SourceFile {
    this.sourceBytes += content.length;
    if (this.sourceBytes > LIMITS.sourceBytes) {
      throw new FatalError(`the source is over the limit of ${inMebibytes(LIMITS.sourceBytes)}`);
    }
    const text = typeof content === 'string' ? content : new TextDecoder().decode(content);
    if (text.includes('\0')) {
      throw new FatalError(`"${path}" is not UTF-8 text: it is a binary file, or UTF-16`);
    }
    return this.cache.file(path, text);
  }

  source(name: string, from: string, at: number): SourceFile {
    const { path, content } = this.find(name, from, at);
    const file = this.sources.get(path) ?? this.split(path, content);
    this.sources.set(path, file);
    return file;
  }

  binary(name: string, from: string, at: number): Uint8Array {
    const { path, content } = this.find(name, from, at);
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    this.contents.set(path, bytes);
    return bytes;
  }

  private find(name: string, from: string, at: number) {
    const folders = isAbsolute(name) ? [''] : [this.root, folderOf(from), folderOf(this.main), ''];
    const paths = new Set(folders.map((folder) => normalizePath(folder + name)));
    for (const path of paths) {
      const content = this.load(path, at);
      if (content !== undefined) return { path, content };
    }
    const tried = paths.size > 1 ? ` (looked for ${[...paths].join(', ')})` : '';
    throw new LineError(`cannot find the file "${name}"${tried}`, at);
  }

  private load(path: string, at: number): FileContent | undefined {
    try {
      if (!this.contents.has(path)) this.contents.set(path, this.read(path));
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      throw new LineError(`cannot read "${path}": ${cause}`, at);
    }
    return this.contents.get(path);
  }
}
