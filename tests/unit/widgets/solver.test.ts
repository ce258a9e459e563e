import { expect, test } from 'vitest';
import { allRhythms, evenPattern, solve } from '../../../src/widgets/animation/solver.ts';

const digits = (pattern) => pattern.toString(2);
const ones = (pattern) => digits(pattern).replaceAll('0', '').length;

test.each([
  [1, '1'],
  [1 / 2, '10'],
  [1 / 3, '100'],
  [1 / 5, '10000'],
  [2 / 3, '110'],
  [24 / 60, '10100'],
  [0, '1000000000000000'],
  [2, '1'],
])('a rate of %f is %s', (rate, pattern) => {
  expect(digits(solve(rate).pattern)).toBe(pattern);
});

test('an even pattern has its beats and length, and its waits differ by a frame at most', () => {
  for (const { beats, length } of allRhythms()) {
    const pattern = evenPattern(beats, length);
    expect([ones(pattern), digits(pattern).length]).toEqual([beats, length]);
    const waits = digits(pattern)
      .match(/10*/g)
      .map((wait) => wait.length);
    expect(Math.max(...waits) - Math.min(...waits)).toBeLessThanOrEqual(1);
  }
});

test('no word of all 65,535 is nearer to a wanted rate than the solver', () => {
  const rateOf = (pattern) => ones(pattern) / digits(pattern).length;
  const rates = [...new Set(Array.from({ length: 0xffff }, (_, index) => rateOf(index + 1)))];
  expect(rates).toHaveLength(80);
  for (let wanted = 0; wanted <= 1; wanted += 0.003) {
    const nearest = Math.min(...rates.map((rate) => Math.abs(rate - wanted)));
    expect(Math.abs(rateOf(solve(wanted).pattern) - wanted)).toBe(nearest);
  }
});
