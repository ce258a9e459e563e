import { describe, expect, test } from 'vitest';
import { EVERY_WORD, routine, run, worst, worstCycles } from './helpers.ts';

describe.each([
  [90, 14],
  [90, 6],
  [64, 8],
  [2, 1],
  [45, 14],
  [1024, 14],
])('SinCos with %i entries and %i fraction bits', (sineEntries, sineFractionBits) => {
  const parameters = { sineEntries, sineFractionBits };
  const [turn, one] = [4 * sineEntries, 2 ** sineFractionBits];

  test('is the rounded cosine and sine in range, and zero for every other word', () => {
    const results = run('SinCos', { d0: EVERY_WORD }, parameters);
    const error = (angle, _, cos, sin) => {
      if (angle < 0 || angle >= turn) return cos === 0 && sin === 0 ? 0 : Infinity;
      const radians = (2 * Math.PI * angle) / turn;
      return Math.max(
        Math.abs(cos - one * Math.cos(radians)),
        Math.abs(sin - one * Math.sin(radians)),
      );
    };
    expect(worst(results, error)).toBeLessThanOrEqual(0.5 + 1e-9);
    expect(worstCycles(results)).toBeLessThanOrEqual(120);
  });

  test('is exact on the axes', () => {
    const sinCos = routine('SinCos', parameters);
    const axes = [0, 1, 2, 3].flatMap((quarters) => sinCos(quarters * sineEntries));
    expect(axes).toEqual([one, 0, 0, one, -one, 0, 0, -one]);
  });
});

test('with 6 fraction bits, 63 of the 90 sines differ', () => {
  const { d1 } = run('SinCos', { d0: { from: 0, to: 89 } }, { sineFractionBits: 6 });
  expect(new Set(d1).size).toBe(63);
});

describe('the faulty versions', () => {
  const degrees = { d0: { from: 0, to: 359 } };
  const right = run('SinCos', degrees);
  const wrongAngles = (name) => {
    const { d0, d1 } = run(name, degrees);
    return [...d0.keys()].filter((at) => d0[at] !== right.d0[at] || d1[at] !== right.d1[at]);
  };

  test('negating alone is wrong in the second and fourth quadrants, but for their diagonals', () => {
    const expected = [...Array(360).keys()].filter((at) => at % 180 >= 90 && at % 90 !== 45);
    expect(wrongAngles('SinCosNegateOnly')).toEqual(expected);
  });

  test('mirroring is wrong only straight down and straight up', () => {
    expect(wrongAngles('SinCosMirror')).toEqual([90, 270]);
  });
});
