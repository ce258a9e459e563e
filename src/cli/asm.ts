/** `trickbook asm`: a source file to a flat binary. Nothing is written if there is an error. */
import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { assemble, formatError } from '../asm/index.ts';
import { diskReader, readInput } from './disk.ts';
import { numberIn, splitSetting } from './settings.ts';

export interface AsmOptions {
  output: string;
  define?: string[];
  root?: string;
  symbols?: string;
}

function parseDefine(setting: string): [string, number] {
  const [name, text = '1'] = splitSetting(setting);
  const value = numberIn(text);
  if (/^[A-Za-z_]\w*$/.test(name) && value !== undefined) return [name, value];
  throw new Error(`--define takes NAME or NAME=number, not "${setting}"`);
}

/** The same for every name and link by which a file is reached. */
function identity(path: string): string {
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev}:${ino}`;
}

export function asm(file: string, options: AsmOptions): void {
  const inputs = [file];
  const { bytes, symbols, errors } = assemble(readInput(file), {
    file,
    root: options.root ?? dirname(file),
    read: diskReader((path) => inputs.push(path)),
    defines: Object.fromEntries((options.define ?? []).map(parseDefine)),
  });
  if (errors.length > 0) {
    console.error(errors.map(formatError).join('\n'));
    process.exitCode = 1;
    return;
  }

  const outputs = new Map<string, Uint8Array | string>([[options.output, bytes]]);
  if (options.symbols === options.output) throw new Error('--symbols needs a file of its own');
  if (options.symbols) outputs.set(options.symbols, `${JSON.stringify(symbols, null, 2)}\n`);
  const sources = new Set(inputs.map(identity));
  for (const path of outputs.keys()) {
    if (existsSync(path) && sources.has(identity(path))) {
      throw new Error(`${path} is one of the sources, and writing to it would destroy it`);
    }
  }
  for (const [path, content] of outputs) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
}
