import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addressNames, disassemble } from '../../../src/emu/m68k/disassemble.ts';
import { everyOpcode } from '../../every-opcode.ts';
import { clean } from './helpers.ts';

const reader =
  (words, start = 0) =>
  (address) =>
    words[(address - start) / 2] ?? 0;
const wordsOf = (bytes) => [...new Uint16Array(Buffer.from(bytes.buffer).swap16().buffer)];

describe('disassemble, then assemble', () => {
  test('gives back every valid opcode word and its extension words', () => {
    const instructions = everyOpcode([0x0012, 0x0034, 0x0056, 0x0078]);
    const got = wordsOf(clean(instructions.map(({ text }) => `\t${text}`).join('\n')).bytes);
    const wrong = instructions.filter(({ address, words }) =>
      words.some((word, i) => got[address / 2 + i] !== word),
    );
    expect(instructions).toHaveLength(45_816);
    expect(wrong).toEqual([]);
  });

  test('keeps the meaning of any extension words', () => {
    const word = fc.oneof(fc.nat(0xffff), fc.constantFrom(0, 0x7fff, 0x8000, 0xff80, 0xffff));
    const instruction = fc.tuple(fc.nat(0xffff), word, word, word, word);
    fc.assert(
      fc.property(instruction, (words) => {
        const { text, length } = disassemble(reader(words), 0);
        const again = wordsOf(clean(` ${text}`).bytes);
        expect([again[0], 2 * again.length]).toEqual([words[0], length]);
        expect(disassemble(reader(again), 0).text).toBe(text);
      }),
      { seed: 68000, numRuns: 1500 },
    );
  });
});

describe('the disassembler', () => {
  test.each([
    [[0x3028, 0xfffe], 'move.w -2(a0),d0'],
    [[0x48e7, 0xf0c2], 'movem.l d0-d3/a0-a1/a6,-(sp)'],
    [[0x51c8, 0xfffe], 'dbra d0,$200'],
    [[0x66fe], 'bne.s $200'],
    [[0x70ff], 'moveq #-1,d0'],
    [[0x303b, 0x1804], 'move.w $206(pc,d1.l),d0'],
    [[0xa000], 'dc.w $A000'],
  ])('writes %j as %s', (words, text) => {
    expect(disassemble(reader(words, 0x200), 0x200).text).toBe(text);
  });

  test('names addresses, and prefers a global name', () => {
    const names = addressNames({ 'Old.end': 0x200, Main: 0x200, Score: 0xffff8000 });
    const text = (...words) => disassemble(reader(words, 0x200), 0x200, names).text;
    expect(text(0x60fe)).toBe('bra.s Main');
    expect(text(0x4278, 0x8000)).toBe('clr.w (Score).w');
    expect(text(0x4279, 0x00ff, 0x8002)).toBe('clr.w ($FF8002).l');
  });
});
