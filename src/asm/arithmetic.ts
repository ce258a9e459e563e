/**
 * What the operators mean. Sums and products are exact, so an overflow is caught where the value is
 * stored. Masks work on 32 bits. A true comparison is -1, which has every bit set.
 */
import { LineError, hex } from './errors.ts';

export const truth = (condition: boolean): number => (condition ? -1 : 0);

/** `$FFFFFFFE` and -2 are two ways to write one 32-bit value. */
export const signed = (value: number): number =>
  value > 0x7fffffff && value <= 0xffffffff ? value | 0 : value;

const withSign = (bits: number, negative: boolean) => (negative ? bits | 0 : bits >>> 0);

export function unary(operator: string, value: number): number {
  if (operator === '-') return 0 - value;
  if (operator === '~') return ~value;
  return operator === '!' ? truth(value === 0) : value;
}

function exact(value: number, at: number): number {
  if (!Number.isSafeInteger(value)) throw new LineError('this value is too large to work out', at);
  return value + 0; // Adding zero turns -0 into 0.
}

export function binary(operator: string, a: number, b: number, at: number): number {
  switch (operator) {
    case '+':
      return exact(a + b, at);
    case '-':
      return exact(a - b, at);
    case '*':
      return exact(a * b, at);
    case '/':
    case '%':
      if (b === 0) throw new LineError('division by zero', at);
      return exact(operator === '/' ? Math.trunc(a / b) : a % b, at);
    case '<<':
    case '>>':
      if (b < 0 || b > 32) throw new LineError(`cannot shift by ${b}; use 0 to 32`, at);
      return exact(operator === '<<' ? a * 2 ** b : Math.floor(a / 2 ** b), at);
    case '&':
      return withSign(a & b, a < 0 && b < 0);
    case '|':
      return withSign(a | b, a < 0 || b < 0);
    case '^':
      return withSign(a ^ b, a < 0 !== b < 0);
    case '=':
      return truth(signed(a) === signed(b));
    case '<>':
      return truth(signed(a) !== signed(b));
    case '<':
      return truth(a < b);
    case '>':
      return truth(a > b);
    case '<=':
      return truth(a <= b);
    case '>=':
      return truth(a >= b);
    case '&&':
      return truth(a !== 0 && b !== 0);
    default:
      return truth(a !== 0 || b !== 0);
  }
}

/** The values that some part of an instruction or table can hold. */
export interface Range {
  min: number;
  max: number;
  /** Completes "300 does not fit in ...". */
  name: string;
}

export const DATA_RANGES = {
  b: { min: -0x80, max: 0xff, name: 'a byte' },
  w: { min: -0x8000, max: 0xffff, name: 'a word' },
  l: { min: -0x80000000, max: 0xffffffff, name: 'a long' },
} as const;

export function checkRange(value: number, { min, max, name }: Range, at: number): number {
  if (signed(value) >= min && signed(value) <= max) return value;
  const shown = Math.abs(value) > 9 ? `${value} (${hex(value)})` : value;
  throw new LineError(`${shown} does not fit in ${name} (${min} to ${max})`, at);
}

export function textBytes(text: string, at: number): Uint8Array {
  if (text.includes('\ufffd')) {
    throw new LineError('this string is not valid UTF-8; save the file as UTF-8', at);
  }
  return new TextEncoder().encode(text);
}

/** `'SEGA'` is the number with those four bytes. */
export function textValue(text: string, at: number): number {
  const bytes = textBytes(text, at);
  if (bytes.length < 1 || bytes.length > 4) {
    throw new LineError('a string used as a number must have 1 to 4 characters', at);
  }
  return bytes.reduce((value, byte) => value * 256 + byte, 0);
}
