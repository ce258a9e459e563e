/** `trickbook export`: a routine and its tables, for another toolchain. */
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exportRoutine, type Toolchain } from '../cartridge/export/index.ts';
import { routineNamed } from '../cartridge/routines.ts';
import { parametersOf, sourcesFor, type TrickOptions } from './trick-options.ts';

export interface ExportOptions extends TrickOptions {
  for: Toolchain;
  output: string;
}

export function exportTo(name: string, options: ExportOptions): void {
  const sources = sourcesFor(routineNamed(name).file, options);
  const exported = exportRoutine(name, sources, { parameters: parametersOf(options) });
  const files = Object.entries(exported[options.for]).map(([file, content]) => ({
    path: join(options.output, file),
    bytes: Buffer.from(content),
  }));
  // A file that differs may hold the user's own changes, so it is kept under another name.
  mkdirSync(options.output, { recursive: true });
  for (const { path, bytes } of files) {
    const changed = existsSync(path) && !readFileSync(path).equals(bytes);
    console.log(changed ? `${path} (the old one is now ${setAside(path)})` : path);
    writeFileSync(path, bytes);
  }
}

function setAside(path: string): string {
  let number = 1;
  while (existsSync(`${path}.old${number}`)) number++;
  renameSync(path, `${path}.old${number}`);
  return `${path}.old${number}`;
}
