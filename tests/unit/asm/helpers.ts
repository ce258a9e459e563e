import { expect } from 'vitest';
import { assemble, formatError } from '../../../src/asm/index.ts';

/** Assembles a source that must have no errors. */
export function clean(source, options = {}) {
  const result = assemble(source, options);
  expect(result.errors.map(formatError)).toEqual([]);
  return result;
}

/** The output in hexadecimal, with a space between words. */
export const words = (source, options = {}) =>
  Buffer.from(clean(source, options).bytes)
    .toString('hex')
    .replace(/.{4}(?!$)/g, '$& ');

export const errorsOf = (source, options = {}) =>
  assemble(source, { file: 'a.asm', ...options }).errors.map(formatError);
