/** Parses an instruction's operands, in both of Motorola's notations: `4(a0)` and `(4,a0)`. */
import type { Mode } from '../emu/m68k/encodings.ts';
import { parseExpression, symbolName } from './expression.ts';
import type { Expression } from './expression.ts';
import type { Scanner } from './scanner.ts';

export interface Operand {
  mode: Mode | 'list' | 'sr' | 'ccr' | 'usp';
  at: number;
  /** 0 to 7; for a list, a mask with d0 in bit 0 and a7 in bit 15. */
  register: number;
  /** The immediate, displacement or address. Absent from `(a0,d0)`. */
  value: Expression | undefined;
  /** The index register: 0 to 7 for d0 to d7, 8 to 15 for a0 to a7. */
  index: { register: number; long: boolean } | undefined;
}

/** By lower-case name: a register's number, 0 to 15, or the mask of a list made by `reg`. */
export type RegisterNames = Map<string, number | { mask: number }>;

const FIRST_ADDRESS_REGISTER = 8;
const PC = 16;

export function standardRegisters(): RegisterNames {
  const names: RegisterNames = new Map([['sp', 15]]);
  for (let n = 0; n < 8; n++) names.set(`d${n}`, n).set(`a${n}`, FIRST_ADDRESS_REGISTER + n);
  return names.set('pc', PC);
}

const STANDARD_NAMES = standardRegisters().size;

/** Whether `equr` or `reg` has been used, after which the same text may mean something else. */
export const hasAliases = (names: RegisterNames): boolean => names.size > STANDARD_NAMES;

const operand = (
  mode: Operand['mode'],
  at: number,
  register = 0,
  value?: Expression,
  index?: Operand['index'],
): Operand => ({ mode, at, register, value, index });

/** Reads a register's name, or nothing. */
function register(scanner: Scanner, names: RegisterNames): number | undefined {
  const before = scanner.at;
  const found = names.get(symbolName(scanner).toLowerCase());
  if (typeof found === 'number') return found;
  scanner.at = before;
  return undefined;
}

export function generalRegister(scanner: Scanner, names: RegisterNames): number {
  const before = scanner.at;
  const found = register(scanner, names) ?? PC;
  if (found !== PC) return found;
  scanner.at = before;
  return scanner.unexpected('a register, d0 to d7 or a0 to a7');
}

/** `d0-d3/a0`, or `d0-3/a0`, as a mask. */
export function registerList(scanner: Scanner, names: RegisterNames): number {
  let mask = 0;
  do {
    const at = scanner.start();
    const named = names.get(scanner.name().toLowerCase());
    if (typeof named === 'object') {
      mask |= named.mask;
      continue;
    }
    scanner.at = at;
    const first = generalRegister(scanner, names);
    let last = first;
    if (scanner.take('-')) {
      const digit = scanner.match(/[0-7]\b/y);
      last = digit ? (first & 8) + Number(digit) : generalRegister(scanner, names);
    }
    if (last < first) scanner.fail('a range of registers must run upwards, as in d0-d3', at);
    mask |= (2 << last) - (1 << first);
  } while (scanner.take('/'));
  return mask;
}

const SIZE = /\.[wl]\b/iy;
const sizeSuffix = (scanner: Scanner) => scanner.match(SIZE).toLowerCase();

/** What follows the bracket and any displacement: `a0)`, `pc,d0.w)` and so on. */
function indirect(scanner: Scanner, names: RegisterNames, at: number, value?: Expression): Operand {
  const baseAt = scanner.start();
  const base = register(scanner, names) ?? 0;
  if (base < FIRST_ADDRESS_REGISTER) {
    scanner.fail('expected an address register or pc here: only they can point at memory', baseAt);
  }
  if (scanner.take(',')) {
    const index = { register: generalRegister(scanner, names), long: sizeSuffix(scanner) === '.l' };
    if (scanner.peek() === '*') scanner.fail('the 68000 cannot scale an index register');
    scanner.expect(')');
    return operand(base === PC ? 'pcIndexed' : 'indexed', at, base & 7, value, index);
  }
  scanner.expect(')');
  if (base === PC) return operand('pcDisplacement', at, 0, value);
  if (value) return operand('displacement', at, base & 7, value);
  return operand(scanner.take('+') ? 'postIncrement' : 'indirect', at, base & 7);
}

function atRegister(scanner: Scanner, names: RegisterNames): boolean {
  const before = scanner.at;
  const found = register(scanner, names) !== undefined;
  scanner.at = before;
  return found;
}

const absolute = (size: string, at: number, value: Expression) =>
  operand(size === '.w' ? 'absoluteWord' : 'absoluteLong', at, 0, value);

/** Undefined if the bracket turns out to be part of an expression, as in `(2+2)(a0)`. */
function bracketed(scanner: Scanner, names: RegisterNames, at: number): Operand | undefined {
  const minus = scanner.take('-');
  if (!scanner.take('(')) return undefined;
  if (atRegister(scanner, names)) {
    const inner = indirect(scanner, names, at);
    if (!minus) return inner;
    if (inner.mode !== 'indirect') scanner.fail('pre-decrement is written -(a0)', at);
    return operand('preDecrement', at, inner.register);
  }
  if (minus) return undefined;
  const value = parseExpression(scanner);
  const size = sizeSuffix(scanner);
  if (scanner.take(',')) return indirect(scanner, names, at, value);
  return size && scanner.take(')') ? absolute(size, at, value) : undefined;
}

function direct(scanner: Scanner, names: RegisterNames, at: number): Operand | undefined {
  const name = scanner.name().toLowerCase();
  if (name === 'sr' || name === 'ccr' || name === 'usp') return operand(name, at);
  const found = names.get(name);
  if (found === undefined || found === PC) return undefined;
  const next = scanner.peek();
  if (typeof found === 'number' && next !== '-' && next !== '/') {
    const mode = found < FIRST_ADDRESS_REGISTER ? 'dataRegister' : 'addressRegister';
    return operand(mode, at, found & 7);
  }
  scanner.at = at;
  return operand('list', at, registerList(scanner, names));
}

function parseOperand(scanner: Scanner, names: RegisterNames): Operand {
  const at = scanner.start();
  if (scanner.take('#')) return operand('immediate', at, 0, parseExpression(scanner));
  const next = scanner.peek();
  const found = (next === '(' || next === '-' ? bracketed : direct)(scanner, names, at);
  if (found) return found;
  scanner.at = at;
  const value = parseExpression(scanner);
  const size = sizeSuffix(scanner);
  return scanner.take('(') ? indirect(scanner, names, at, value) : absolute(size, at, value);
}

export function parseOperands(scanner: Scanner, names: RegisterNames): Operand[] {
  if (scanner.peek() === '') return [];
  const operands = [parseOperand(scanner, names)];
  while (scanner.take(',')) operands.push(parseOperand(scanner, names));
  scanner.expectEnd();
  return operands;
}
