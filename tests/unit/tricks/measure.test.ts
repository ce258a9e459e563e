import { describe, expect, test } from 'vitest';
import { buildTrick } from '../../../src/cartridge/build-trick.ts';
import { call } from '../../../src/cartridge/call.ts';
import { measure } from '../../../src/cartridge/measure.ts';
import { demoCartridge } from '../../../src/cartridge/node.ts';
import { PARAMETER_RANGES, resolveParameters } from '../../../src/cartridge/parameters.ts';
import { PUBLIC_ROUTINES, QUADRANT, routineNamed } from '../../../src/cartridge/routines.ts';
import { TRAP_ROUTINES } from '../../../src/cartridge/routines.ts';
import { alone, degreesOff, run, SOME_OFFSETS, sources, worst } from './helpers.ts';

describe('measure', () => {
  test('gives the known errors of a map sampled at its corners', () => {
    const parameters = { mapSampling: 'corner' };
    const where = (dx, dy) => Math.hypot(dx, dy) > 112;
    const cartridge = alone('MapAngle', parameters);
    const { error, distanceError } = measure(cartridge, 'MapAngle', {
      parameters,
      domain: QUADRANT,
      where,
    });
    expect(error.worst).toBeCloseTo(3.8, 1);
    expect(distanceError.worst).toBeCloseTo(10.4, 1);
  });

  test('finds the worst input', () => {
    const { error } = measure(alone('LogAngle'), 'LogAngle', { domain: SOME_OFFSETS });
    const { d0, d1 } = error.worstAt;
    const angle = call(alone('LogAngle'), 'LogAngle', { d0, d1 }).d0;
    expect(degreesOff(d0, d1, angle)).toBeCloseTo(error.worst);
    const results = run('LogAngle', SOME_OFFSETS);
    expect(worst(results, (dx, dy, found) => degreesOff(dx, dy, found))).toBeCloseTo(error.worst);
  });

  test('judges sines in units and facing in degrees', () => {
    expect(measure(alone('SinCos'), 'SinCos').error.worst).toBeCloseTo(0.5, 1);
    expect(measure(alone('FacingFrame'), 'FacingFrame').error.worst).toBeCloseTo(180 / 32);
  });

  test.each(PUBLIC_ROUTINES)(
    'gives $name the same bytes and cycles in the ROM as alone',
    ({ name, file }) => {
      const domain =
        routineNamed(name).inputs[0].type === 'word' ? { d0: { from: 0, to: 99 } } : undefined;
      const measured = measure(alone(name), name, { domain });
      expect(measured.fault).toBeUndefined();
      expect(measure(demoCartridge(), name, { domain })).toEqual(measured);
      if (file !== 'tricks/anim.asm') expect(measured.bytes.total).toBe(alone(name).rom.length);
    },
  );
});

test.each(PUBLIC_ROUTINES)('$name assembles to the same bytes at any address', ({ name, file }) => {
  const moved = buildTrick({ ...sources, [file]: ` ds.b $9000\n${sources[file]}` }, name);
  expect(moved.rom.subarray(0x9000)).toEqual(alone(name).rom);
});

test('every routine assembles at each limit of each of its parameters', () => {
  for (const { name, parameters } of [...PUBLIC_ROUTINES, ...TRAP_ROUTINES]) {
    for (const parameter of parameters) {
      const {
        min,
        max,
        choices = min === undefined ? [] : [min, max],
      } = PARAMETER_RANGES[parameter];
      for (const value of choices) {
        expect(alone(name, { [parameter]: value }).symbols).toHaveProperty(name);
      }
    }
  }
});

test.each([
  [{ sineEntries: 0 }, 'sineEntries must be a whole number from 2 to 1024, not 0.'],
  [{ mapCellSize: 12 }, 'mapCellSize must be one of 4, 8, 16, 32, 64, not 12.'],
  [{ remapPalette: [0] }, 'remapPalette must be 16 colours'],
  [{ shadeColour: 0x111 }, 'shadeColour must be a colour'],
  [{ cellSize: 8 }, 'There is no parameter "cellSize"'],
])('refuses the parameters %j', (changes, message) => {
  expect(() => resolveParameters(changes)).toThrow(message);
});
