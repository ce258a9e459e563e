/** Adding, subtracting, comparing, multiplying and dividing. */
import { DECIMAL_CARRY, DECIMAL_OVERFLOW } from '../alu.ts';
import type { Operand } from '../decode.ts';
import { extend, unsigned } from '../emitter.ts';
import type { Code, Emitter, Meaning } from '../emitter.ts';
import type { Size } from '../encodings.ts';
import { test } from '../flags.ts';
import { addressOf, inMemory, modify, overlapDecrement } from '../operands.ts';
import { read, registerName, secondPass } from '../operands.ts';
import { Vector } from '../state.ts';

type Sign = '+' | '-';

/** Sets N, V and C, each from the top bits of the two inputs and the result. */
function sum(e: Emitter, a: Code, sign: Sign, b: Code, size: Size, carryIn = ''): Code {
  const r = e.hold(extend(`${a}${sign}${b}${carryIn && sign}${carryIn}`, size));
  if (sign === '+') e.emit(`v=(${a}^${r})&(${b}^${r});c=${a}&${b}|~${r}&(${a}|${b})`);
  else e.emit(`v=(${a}^${b})&(${a}^${r});c=~${a}&${b}|${r}&(~${a}|${b})`);
  e.emit(`n=${r}`);
  return r;
}

function plain(e: Emitter, a: Code, sign: Sign, b: Code): Code {
  const result = sum(e, a, sign, b, e.size);
  e.emit('z=n;x=c');
  return result;
}

type Extended = (e: Emitter, a: Code, sign: Sign, b: Code) => Code;

/** With the carry from a lower part. Z can only be cleared, so that it covers all the parts. */
const binary: Extended = (e, a, sign, b) => {
  const result = sum(e, a, sign, b, e.size, '(x>>>31)');
  e.emit('z|=n;x=c');
  return result;
};

const decimal: Extended = (e, a, sign, b) => {
  const name = sign === '+' ? 'addDecimal' : 'subtractDecimal';
  const result = e.hold(`alu.${name}(${a}&255,${b}&255,x>>>31)`);
  e.emit(`n=${result}<<24;z|=n;x=c=${result}<<${31 - DECIMAL_CARRY}`);
  e.emit(`v=${result}<<${31 - DECIMAL_OVERFLOW}`);
  return result;
};

const addOrSubtract =
  (sign: Sign): Meaning =>
  (e, { operands: [source, target] }) => {
    const b = read(e, source);
    const longPass = inMemory(source) ? 2 : 4;
    if (target.mode === 'addressRegister') {
      const register = registerName(target);
      e.emit(`${register}=${register}${sign}${b}|0`);
      e.idle(e.size === 'l' ? longPass : 4);
    } else {
      modify(e, target, (a) => plain(e, a, sign, b));
      secondPass(e, target, longPass);
    }
  };

/** A long -(an) of `addx` or `subx` is read low word first, which an address error shows. */
function readDownwards(e: Emitter, operand: Operand): Code {
  const low = read(e, operand, 'w');
  overlapDecrement(e, operand);
  return e.hold(`${e.read(addressOf(e, operand, 'w'), 'w')}<<16|${unsigned(low, 'w')}`);
}

const withExtend =
  (operation: Extended, sign: Sign): Meaning =>
  (e, { operands: [source, target] }) => {
    overlapDecrement(e, target);
    if (e.size === 'l' && inMemory(target)) {
      const b = readDownwards(e, source);
      const result = operation(e, readDownwards(e, target), sign, b);
      return e.write(registerName(target), 'l', result, true);
    }
    const b = read(e, source);
    modify(e, target, (a) => operation(e, a, sign, b));
    secondPass(e, target, 4);
    if (operation === decimal && !inMemory(target)) e.idle(2);
  };

const negate =
  (operation: Extended): Meaning =>
  (e, { operands: [target] }) => {
    modify(e, target, (value) => operation(e, '0', '-', value));
    secondPass(e, target, 2);
    if (operation === decimal && !inMemory(target)) e.idle(2);
  };

const compare: Meaning = (e, { operands: [source, target] }) => {
  const b = read(e, source);
  const size = target.mode === 'addressRegister' ? 'l' : e.size;
  e.emit(`z=${sum(e, read(e, target, size), '-', b, size)}`);
  if (size === 'l' && !inMemory(target)) e.idle(2);
};

const multiply =
  (name: 'mulu' | 'muls'): Meaning =>
  (e, { operands: [source, target] }) => {
    const factors = [read(e, source), read(e, target)];
    const widened = name === 'mulu' ? factors.map((word) => unsigned(word, 'w')) : factors;
    e.emit(`${registerName(target)}=${test(e, `Math.imul(${widened.join()})`)}`);
    e.idle(`alu.${name}Cycles(${factors[0]})`);
  };

const divide =
  (name: 'divu' | 'divs'): Meaning =>
  (e, { operands: [source, target] }) => {
    const signed = name === 'divs';
    const register = registerName(target);
    const word = read(e, source);
    const divisor = e.hold(signed ? word : unsigned(word, 'w'));
    const dividend = e.hold(signed ? register : `${register}>>>0`);
    e.when(`${divisor}===0`, () => {
      test(e, signed ? '0' : `${register}>>16`);
      e.idle(4);
      e.trap(Vector.zeroDivide);
    });
    e.idle(`alu.${name}Cycles(${dividend},${divisor})`);
    const quotient = e.hold(`${dividend}/${divisor}|0`);
    const short = test(e, extend(quotient, 'w'));
    // A quotient too big for a word leaves the register as it was.
    e.emit(`if(${signed ? `${short}!==${quotient}` : `${quotient}>>>16`})n=z=v=-1`);
    e.emit(`else ${register}=${register}-Math.imul(${quotient},${divisor})<<16|${short}&65535`);
  };

const [add, sub] = [addOrSubtract('+'), addOrSubtract('-')];

export const ARITHMETIC: Record<string, Meaning> = {
  ...{ add, adda: add, addi: add, addq: add },
  ...{ sub, suba: sub, subi: sub, subq: sub },
  ...{ cmp: compare, cmpa: compare, cmpi: compare, cmpm: compare },
  addx: withExtend(binary, '+'),
  subx: withExtend(binary, '-'),
  abcd: withExtend(decimal, '+'),
  sbcd: withExtend(decimal, '-'),
  neg: negate(plain),
  negx: negate(binary),
  nbcd: negate(decimal),
  mulu: multiply('mulu'),
  muls: multiply('muls'),
  divu: divide('divu'),
  divs: divide('divs'),
};
