import { describe, expect, test } from 'vitest';
import { degreesOff, EVERY_WORD, routine, run, worst } from './helpers.ts';

describe.each([
  [320, 224, 8],
  [256, 240, 20],
  [128, 128, 0],
])('RadarPosition on a screen of %i by %i, inset by %i', (radarWidth, radarHeight, radarInset) => {
  const results = run('RadarPosition', { d0: EVERY_WORD }, { radarWidth, radarHeight, radarInset });

  test('puts every marker on the inset frame', () => {
    const offFrame = (_, __, x, y) =>
      Math.abs(Math.min(x, y, radarWidth - x, radarHeight - y) - radarInset);
    expect(worst(results, offFrame)).toBe(0);
  });

  test("puts it in the direction of the angle's low byte", () => {
    const error = (angle, _, x, y) =>
      degreesOff(x - radarWidth / 2, y - radarHeight / 2, angle & 255);
    expect(worst(results, error)).toBeLessThan(0.5);
  });
});

const pointing = (facingFrames) => (angle, _, picture, flips) => {
  const radians = (2 * Math.PI * picture) / facingFrames;
  const x = Math.cos(radians) * (flips & 0x0800 ? -1 : 1);
  const y = Math.sin(radians) * (flips & 0x1000 ? -1 : 1);
  return degreesOff(x, y, angle & 255);
};

describe.each([4, 8, 16, 32, 64])('FacingFrame with %i directions', (facingFrames) => {
  test('points within half a sector, with one quadrant of pictures', () => {
    const results = run('FacingFrame', { d0: EVERY_WORD }, { facingFrames });
    expect(worst(results, pointing(facingFrames))).toBeCloseTo(180 / facingFrames);
    expect(new Set(results.d0)).toEqual(new Set(Array(facingFrames / 4 + 1).keys()));
    expect([...new Set(results.d1)].filter((flips) => flips & ~0x1800)).toEqual([]);
  });

  const byteAngles = { d0: { from: 0, to: 255 } };

  test('uses every picture when it may not flip', () => {
    const results = run('FacingFrame', byteAngles, { facingFrames, facingFlips: false });
    expect(worst(results, pointing(facingFrames))).toBeCloseTo(180 / facingFrames);
    expect(new Set(results.d1)).toEqual(new Set([0]));
  });

  test('is nearly a whole sector out without its bias', () => {
    const results = run('FacingFrameNoBias', byteAngles, { facingFrames });
    expect(worst(results, pointing(facingFrames))).toBeCloseTo(360 / facingFrames - 360 / 256);
  });
});

test('FacingFrame makes up and to the left from the diagonal picture, flipped both ways', () => {
  expect(routine('FacingFrame')(160)).toEqual([4, 0x1800]);
});
