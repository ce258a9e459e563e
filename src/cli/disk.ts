/** Reads a project's files from disk as Windows would find them: in any letter case. */
import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { LIMITS, inMebibytes } from '../asm/errors.ts';
import type { Reader } from '../asm/index.ts';

/** Looks before it reads, so that a huge file or a device is refused at once. */
export function readInput(path: string): Uint8Array {
  const file = statSync(path);
  if (!file.isFile()) throw new Error(`${path} is not a file`);
  if (file.size > LIMITS.sourceBytes) {
    throw new Error(`${path} is over the limit of ${inMebibytes(LIMITS.sourceBytes)}`);
  }
  return readFileSync(path);
}

/** `onRead` is told each file's real path. */
export function diskReader(onRead: (path: string) => void): Reader {
  const listings = new Map<string, Map<string, string>>();

  function listing(folder: string): Map<string, string> {
    let names = listings.get(folder);
    if (!names) {
      const entries = statSync(folder).isDirectory() ? readdirSync(folder) : [];
      names = new Map(entries.map((name) => [name.toLowerCase(), name]));
      listings.set(folder, names);
    }
    return names;
  }

  function locate(path: string): string | undefined {
    if (existsSync(path)) return path;
    const folder = dirname(path) === path ? undefined : locate(dirname(path));
    const name = folder && listing(folder).get(basename(path).toLowerCase());
    return name && join(folder, name);
  }

  return (path) => {
    const found = locate(path);
    if (!found) return undefined;
    onRead(found);
    return readInput(found);
  };
}
