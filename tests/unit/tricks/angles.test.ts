import { describe, expect, test } from 'vitest';
import { alone, degreesOff, EVERY_OFFSET, EVERY_WORD, routine, run } from './helpers.ts';
import { SOME_OFFSETS, worst, worstCycles } from './helpers.ts';

const offBy = (turn) => (dx, dy, angle) => degreesOff(dx, dy, angle, turn);
const beyond = (pixels) => (dx, dy, angle) =>
  dx * dx + dy * dy >= pixels * pixels ? degreesOff(dx, dy, angle) : 0;
const pixelsOff = (dx, dy, _, distance) => Math.abs(distance - Math.sqrt(dx * dx + dy * dy));

describe('over every offset in range', () => {
  test('SearchAngle is within 1 degree', () => {
    expect(worst(run('SearchAngle', EVERY_OFFSET), offBy(360))).toBeLessThanOrEqual(1);
  });

  test('MapAngle takes 200 cycles, for 3 degrees beyond 112 pixels and 6 pixels of distance', () => {
    const results = run('MapAngle', EVERY_OFFSET);
    expect(worstCycles(results)).toBeLessThanOrEqual(200);
    expect(worst(results, beyond(112))).toBeLessThanOrEqual(3);
    expect(worst(results, offBy(256))).toBeLessThanOrEqual(45);
    expect(worst(results, pixelsOff)).toBeLessThanOrEqual(6);
  });

  test('LogAngle takes 180 cycles and 3 kB, for 1.1 degrees', () => {
    const results = run('LogAngle', EVERY_OFFSET);
    expect(worstCycles(results)).toBeLessThanOrEqual(180);
    expect(worst(results, offBy(256))).toBeLessThanOrEqual(1.1);
    expect(alone('LogAngle').rom.length).toBeLessThanOrEqual(3000);
  });

  test.each(['DivideAngle', 'CordicAngle'])('%s is within 1 degree', (name) => {
    expect(worst(run(name, EVERY_OFFSET), offBy(256))).toBeLessThanOrEqual(1);
  });
});

describe.each(['SearchAngle', 'MapAngle', 'LogAngle', 'DivideAngle', 'CordicAngle'])(
  '%s',
  (name) => {
    test('gives -1 twice for each word out of range, and only then', () => {
      const misjudged = (dx, dy, d0, d1) =>
        Number(Math.abs(dx) > 639 || Math.abs(dy) > 447 ? d0 !== -1 || d1 !== -1 : d0 < 0);
      const zero = { from: 0, to: 0 };
      const edges = (limit) => ({ from: -limit, to: limit, step: limit });
      const extremes = { from: -32768, to: 32767, step: 65535 };
      for (const domain of [
        { d0: EVERY_WORD, d1: zero },
        { d0: zero, d1: EVERY_WORD },
        { d0: edges(639), d1: edges(448) },
        { d0: edges(640), d1: edges(447) },
        { d0: extremes, d1: extremes },
      ]) {
        expect(worst(run(name, domain), misjudged)).toBe(0);
      }
    });

    if (name === 'MapAngle') return;

    test('gives 0 for the zero vector, and exact axes and diagonals at any length', () => {
      const angle = routine(name);
      const eighth = name === 'SearchAngle' ? 45 : 32;
      const xs = [1, 1, 0, -1, -1, -1, 0, 1];
      expect(angle(0, 0)[0]).toBe(0);
      for (const length of [1, 2, 37, 447]) {
        const angles = xs.map((x, at) => angle(x * length, xs[(at + 6) % 8] * length)[0]);
        expect(angles).toEqual(xs.map((_, at) => at * eighth));
      }
    });
  },
);

describe('the angle map', () => {
  test('is 80 by 56 words', () => {
    const { rom, symbols } = alone('MapAngle');
    expect(rom.length - symbols.AngleMap).toBe(8960);
  });

  test('reads cell (50, 30) as 22 at 466 pixels by its corner, and 471 by its centre', () => {
    expect(routine('MapAngle', { mapSampling: 'corner' })(400, 240)).toEqual([22, 466]);
    expect(routine('MapAngle')(400, 240)).toEqual([22, 471]);
  });

  test("gives the zero vector its cell's answer", () => {
    expect(routine('MapAngle')(0, 0)).toEqual([32, 5]);
  });

  test('holds straight down as 63, or wraps it to 0, or fits it in 7 bits', () => {
    const down = (more) => routine('MapAngle', { mapSampling: 'corner', ...more })(0, 400);
    expect(down({})).toEqual([63, 400]);
    expect(down({ mapOverflow: 'wrap' })).toEqual([0, 400]);
    expect(down({ mapAngleBits: 7 })).toEqual([64, 400]);
  });

  test.each([
    [4, 6],
    [4, 8],
    [8, 2],
    [16, 5],
    [32, 7],
    [64, 6],
  ])('follows cells of %i pixels with %i angle bits', (mapCellSize, mapAngleBits) => {
    const results = run('MapAngle', SOME_OFFSETS, { mapCellSize, mapAngleBits });
    const toCentre = ((mapCellSize - 1) / 2) * Math.SQRT2;
    const cellDegrees = (Math.asin(toCentre / 200) * 180) / Math.PI;
    const stepDegrees = 90 / 2 ** Math.min(6, mapAngleBits);
    const distanceUnit = 2 ** Math.max(0, mapAngleBits - 6);
    expect(worst(results, beyond(200))).toBeLessThanOrEqual(cellDegrees + stepDegrees);
    expect(worst(results, pixelsOff)).toBeLessThanOrEqual(toCentre + distanceUnit / 2);
  });
});

test.each([
  ['SearchAngle', { sineEntries: 256 }, 1024, 0.1, 0.2],
  ['SearchAngle', { sineEntries: 2, sineFractionBits: 8 }, 8, 22, 25],
  ['SearchAngle', { sineFractionBits: 6 }, 360, 1, 2.5],
  ['LogAngle', { logSteps: 8 }, 256, 2, 3.2],
  ['LogAngle', { logSteps: 256 }, 256, 0.7, 0.8],
  ['DivideAngle', { divideBits: 4 }, 256, 2, 3.6],
  ['DivideAngle', { divideBits: 8 }, 256, 0.7, 0.82],
  ['CordicAngle', { cordicSteps: 4 }, 256, 6, 7.9],
  ['CordicAngle', { cordicSteps: 12 }, 256, 0.7, 0.8],
])('%s follows %j', (name, parameters, turn, least, most) => {
  const error = worst(run(name, SOME_OFFSETS, parameters), offBy(turn));
  expect(error).toBeGreaterThan(least);
  expect(error).toBeLessThan(most);
});

describe('the faulty versions', () => {
  test('an unscaled search takes (1, 1) for a right angle', () => {
    expect(routine('SearchAngleUnscaled')(1, 1)[0]).toBe(90);
    expect(routine('SearchAngleUnscaled')(400, -300)[0]).toBe(323);
  });

  test('a search on the larger component loses degrees near the axes', () => {
    const error = (name) => worst(run(name, SOME_OFFSETS, { sineFractionBits: 8 }), offBy(360));
    expect(error('SearchAngle')).toBeLessThan(1);
    expect(error('SearchAngleLarger')).toBeGreaterThan(3);
    expect(error('SearchAngleLarger')).toBeLessThan(6);
  });

  test('shifting first makes left no mirror of right', () => {
    const [sound, faulty] = [routine('MapAngle'), routine('MapAngleShiftFirst')];
    expect(faulty(20, 20)).toEqual(sound(20, 20));
    expect(faulty(-20, -20)).toEqual(sound(-24, -24));
    expect(faulty(-20, -20)).not.toEqual(sound(-20, -20));
  });

  test('with no range check, a far offset reads the next row', () => {
    expect(routine('MapAngleUnchecked')(648, 0)).toEqual(routine('MapAngle')(8, 8));
  });

  test('a signed index fails from byte 32,768 of a map of 4-pixel cells', () => {
    const [sound, faulty] = ['MapAngle', 'MapAngleSignedIndex'].map((name) =>
      routine(name, { mapCellSize: 4 }),
    );
    expect(faulty(4 * 63, 4 * 102)).toEqual(sound(4 * 63, 4 * 102));
    expect(faulty(4 * 64, 4 * 102)).not.toEqual(sound(4 * 64, 4 * 102));
  });
});
