import { assemble, type AssembleOptions, type FileContent, formatError } from '../asm/index.ts';
import type { Cartridge } from './cartridge.ts';

/** Assembles a source of your own for `call`, `sweep` and `trace`. Throws all its errors. */
export function build(source: FileContent, options?: AssembleOptions): Cartridge {
  const { bytes, symbols, errors } = assemble(source, options);
  if (errors.length > 0) throw new Error(errors.map(formatError).join('\n'));
  return { rom: bytes, symbols };
}
