import { describe, expect, test } from 'vitest';
import { call, Caller } from '../../../src/cartridge/call.ts';
import { packWords } from '../../../src/cartridge/tables/pack.ts';
import { alone } from './helpers.ts';

const wordsOf = (bytes) => [0, 2, 4, 6].map((at) => bytes[at] * 256 + bytes[at + 1]);

/** For each video frame, the working word before the step and the picture after it. */
function play(name, [bits, pace], frames, pictures = 1000) {
  const caller = new Caller(alone(name), name);
  let record = packWords([bits, pace, 0, pictures]);
  return Array.from({ length: frames }, () => {
    const [before] = wordsOf(record);
    const { d0, memory, changed, fault } = caller.call({ a0: record }, { junk: true });
    record = memory.a0;
    expect(fault).toBeUndefined();
    expect(changed.filter((register) => !['d0', 'd1'].includes(register))).toEqual([]);
    expect(wordsOf(record)[2]).toBe(d0);
    return [before, d0];
  });
}
const pictures = (...args) => play(...args).map(([, picture]) => picture);

describe('AnimStep', () => {
  test("gives the article's eight-row table", () => {
    const rows = play('AnimStep', [0b1010, 0b1010], 8);
    expect(rows.map(([bits]) => bits)).toEqual([0b1010, 0b101, 0b10, 1, 0b1010, 0b101, 0b10, 1]);
    expect(rows.map(([, picture]) => picture)).toEqual([0, 1, 1, 2, 2, 3, 3, 4]);
  });

  test('advances on bit 0, shifts, and reloads when empty, from every word', () => {
    const caller = new Caller(alone('AnimStep'), 'AnimStep');
    const wrong = [...Array(65536).keys()].filter((bits) => {
      const { memory } = caller.call({ a0: packWords([bits, 0x1234, 2, 8]) });
      return `${wordsOf(memory.a0)}` !== `${[bits >> 1 || 0x1234, 0x1234, 2 + (bits & 1), 8]}`;
    });
    expect(wrong).toEqual([]);
  });

  test.each([
    [0b100, 80],
    [0b10000, 48],
    [0xffff, 240],
    [0xaaaa, 120],
    [0, 0],
  ])('moves pattern %i on %i times in 240 frames', (pattern, advances) => {
    expect(pictures('AnimStep', [pattern, pattern], 240).at(-1)).toBe(advances);
  });

  test('goes round to the first picture', () => {
    expect(pictures('AnimStep', [1, 1], 5, 3)).toEqual([1, 2, 0, 1, 2]);
  });
});

test('AnimStart loads the working bits, and the faulty one does not', () => {
  const start = (name) =>
    wordsOf(call(alone(name), name, { a0: packWords([1, 2, 3, 4]), d0: 8, d1: 6 }).memory.a0);
  expect(start('AnimStart')).toEqual([8, 8, 0, 6]);
  expect(start('AnimStartNoReload')).toEqual([1, 8, 0, 6]);
});

test('the timer moves once in each period, even from a count of 0', () => {
  expect(pictures('AnimStepTimer', [3, 3], 7, 2)).toEqual([0, 0, 1, 1, 1, 0, 0]);
  expect(pictures('AnimStepTimer', [0, 3], 4)).toEqual([1, 1, 1, 2]);
});

test('the accumulator follows its rate exactly', () => {
  const expected = Array.from(
    { length: 50 },
    (_, at) => Math.floor(((at + 1) * 25000) / 65536) % 8,
  );
  expect(pictures('AnimStepAccumulator', [0, 25000], 50, 8)).toEqual(expected);
});

test('shifting first loses bit 0 of the pattern', () => {
  expect(pictures('AnimStepShiftFirst', [0b101, 0b101], 30).at(-1)).toBe(10);
});

test('asr fills a pattern that has bit 15 with ones', () => {
  const rows = play('AnimStepAsr', [0x8000, 0x8000], 40);
  expect(rows.at(-1)).toEqual([0xffff, 25]);
});
