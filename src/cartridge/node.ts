/** The demo ROM from the files on disk, for the site's build, the command line and tests. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { buildCartridge, requireBuilt, type Build, type Sources } from './build.ts';

export const ROM_DIRECTORY = join(import.meta.dirname, '../../rom');

export function readSources(directory = ROM_DIRECTORY): Sources {
  const paths = readdirSync(directory, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.(asm|art)$/.test(path))
    .sort();
  return Object.fromEntries(
    paths.map((path) => [path.replaceAll(sep, '/'), readFileSync(join(directory, path), 'utf8')]),
  );
}

let demo: Build | undefined;

/** Built once for each process. Throws if the sources have errors. */
export function demoCartridge(): Build {
  return (demo ??= requireBuilt(buildCartridge(readSources())));
}
