// Sets what a routine left against what it should have, and says the difference in words.

import type { RegisterName } from '../call.ts';
import type { Expected, Near, Outcome } from './exercise.ts';

const WIDTHS: Record<string, number> = { b: 8, l: 32 };
const WORD = 16;
/** A tolerance is met exactly at its edge, whatever floating point makes of it. */
const SLACK = 1e-9;

const digits = (value: number, bits: number) =>
  BigInt.asUintN(bits, BigInt(value))
    .toString(16)
    .toUpperCase()
    .padStart(bits / 4, '0');

export const inBothBases = (value: number, bits: number): string =>
  `${value} ($${digits(value, bits)})`;

/** Bytes in hex, a word to a group. */
export const inWords = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte, index) => (index % 2 ? '' : ' $') + digits(byte, 8))
    .join('')
    .trim();

function compareBytes(register: string, wanted: Uint8Array, got = new Uint8Array()) {
  const first = wanted.findIndex((byte, index) => byte !== got[index]);
  if (first < 0) return undefined;
  const word = (bytes: Uint8Array) => inWords(bytes.subarray(first & ~1, (first & ~1) + 2));
  return `The word at ${first & ~1}(${register}) should be ${word(wanted)}, but it is ${word(got)}.`;
}

function compareNear(name: string, { near, within, turn }: Near, got: number) {
  if (turn && (got < 0 || got >= turn)) {
    return `${name} should be an angle from 0 to ${turn - 1}, but it is ${got}.`;
  }
  const off = got - near;
  if (Math.abs(turn ? off - turn * Math.round(off / turn) : off) <= within + SLACK) return;
  const short = (value: number) => Number(value.toFixed(2));
  return `${name} should be within ${short(within)} of ${short(near)}, but it is ${got}.`;
}

/** The first thing that is wrong, if any is. */
export function compare(expected: Expected, outcome: Outcome): string | undefined {
  for (const key in expected) {
    const wanted = expected[key as keyof Expected];
    if (wanted === undefined) continue;
    const bits = WIDTHS[key[3]] ?? WORD;
    const spare = 32 - bits;
    const register = (key[0] === 'd' ? outcome.d : outcome.a)[Number(key[1])];
    const got = (register << spare) >> spare;
    if (typeof wanted === 'number' && got === (wanted << spare) >> spare) continue;

    const name = bits === WORD ? `${key}.w` : key;
    if (typeof wanted === 'number') {
      const shown = wanted >= 2 ** (bits - 1) ? (register << spare) >>> spare : got;
      return `${name} should be ${inBothBases(wanted, bits)}, but it is ${inBothBases(shown, bits)}.`;
    }
    const wrong =
      wanted instanceof Uint8Array
        ? compareBytes(key, wanted, outcome.memory[key as RegisterName]?.slice())
        : compareNear(name, wanted, got);
    if (wrong) return wrong;
  }
  return undefined;
}
