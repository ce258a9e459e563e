import { expect, test } from 'vitest';
import { call } from '../../../src/cartridge/call.ts';
import { demoCartridge } from '../../../src/cartridge/node.ts';
import { sweep } from '../../../src/cartridge/sweep.ts';

const cartridge = demoCartridge();
const OFFSETS = [-639, -300, -153, -40, 0, 7, 105, 152, 400].flatMap((dx) =>
  [-447, -200, -104, 0, 30, 120, 447].map((dy) => [dx, dy]),
);

test('dividing puts a marker within a pixel of where the line meets the edge', () => {
  for (const [dx, dy] of OFFSETS) {
    const scale = dx || dy ? Math.min(152 / Math.abs(dx), 104 / Math.abs(dy)) : 0;
    const { d0, d1, fault } = call(cartridge, 'RadarByDivide', { d0: dx, d1: dy });
    expect(fault).toBeUndefined();
    expect(Math.hypot(d0 - 160 - dx * scale, d1 - 112 - dy * scale)).toBeLessThan(1);
  }
});

test('clamping limits each coordinate by itself', () => {
  for (const [dx, dy] of OFFSETS) {
    expect(call(cartridge, 'RadarByClamp', { d0: dx, d1: dy })).toMatchObject({
      d0: Math.min(312, Math.max(8, 160 + dx)),
      d1: Math.min(216, Math.max(8, 112 + dy)),
    });
  }
});

test.each([
  ['AddDegrees', 360],
  ['AddSteps', 256],
])('%s wraps in both directions', (routine, turn) => {
  const domain = { d0: { from: 0, to: turn - 1 }, d1: { from: 1 - turn, to: turn - 1, step: 17 } };
  const sums = sweep(cartridge, routine, domain);
  const wanted = sums.d0.map((_, at) => (sums.input(at).d0 + sums.input(at).d1 + turn) % turn);
  expect(sums.finished).toBe(true);
  expect(sums.d0).toEqual(wanted);
});
