import { unzipSync } from 'fflate';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { FOLDER_NAME } from './folder.ts';

/** Unpacks the offline zip so that `directory` holds index.html. */
export function unpackOffline(zip: string, directory: string): void {
  for (const [entry, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
    if (entry.endsWith('/')) continue;
    const path = join(directory, relative(FOLDER_NAME, entry));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
}
