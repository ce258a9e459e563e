import { describe, expect, test } from 'vitest';
import { Demo } from '../../support/demo.ts';

/** The brightness of a channel's fifteen steps, as measured on consoles. */
const LADDER = [0, 29, 52, 70, 87, 101, 116, 130, 144, 158, 172, 187, 206, 228, 255];
const steps = (pixel) => [0, 8, 16].map((shift) => LADDER.indexOf((pixel >> shift) & 255));
const still = (scene, knobs) => new Demo(scene, { knobs: { AutoPlay: 0, ...knobs } }).run(2);

/** Pixel number i, in reading order, of a 32×32 sprite's tiles. */
function nibble(demo, address, i) {
  const [x, y] = [i % 32, i >> 5];
  return (
    (demo.machine.peek8(address + (x >> 3) * 128 + y * 4 + ((x & 7) >> 1)) >> (x & 1 ? 0 : 4)) & 15
  );
}

describe('subtraction on the 68000', () => {
  const sprite = (demo, x) => demo.crop(demo.at(x) - 16, demo.at('SHADOW_Y') - 16, 32, 32);

  test.each([0, 1, 2, 3])('on backdrop %d, every pixel is object less shadow', (ShadowBackdrop) => {
    const demo = still('SCENE_SHADOW', { ShadowBackdrop, ShadowTurn: 24 });
    const [object, result] = ['SHADOW_OBJECT_X', 'SHADOW_RESULT_X'].map((x) => sprite(demo, x));
    const greys = result.map((_, i) => nibble(demo, demo.at('ShadowMask'), i));
    for (let at = 0; at < 512; at++) demo.machine.poke8(demo.at('ShadowMask') + at, 0);
    const unshaded = sprite(demo.run(), 'SHADOW_RESULT_X');

    expect(new Set(greys).size).toBeGreaterThan(5);
    result.forEach((pixel, i) => {
      if (nibble(demo, demo.long('ShadowObject'), i) === 0) expect(pixel).toBe(unshaded[i]);
      else expect(steps(pixel)).toEqual(steps(object[i]).map((s) => Math.max(0, s - 2 * greys[i])));
    });
  });

  test('a painted shadow stays while the object turns, until the light moves', () => {
    const demo = still('SCENE_SHADOW').set({ ShadowMask: 0x7171, AutoPlay: 1 });
    expect(demo.run(20).word('ShadowMask')).toBe(0x7171);
    expect(demo.set({ ShadowLight: 0 }).run().word('ShadowMask')).not.toBe(0x7171);
  });

  test('the remapped ball changes whole, a frame later', () => {
    const demo = still('SCENE_SHADOW', { ShadowKind: 1 });
    const next = () => sprite(demo.run(), 'SHADOW_RESULT_X').join();
    const before = next();
    demo.set({ ShadowLight: 32 });
    const [first, second, third] = [next(), next(), next()];
    expect([first === before, second === before, third === second]).toEqual([true, false, true]);
  });
});

describe('shadow/highlight', () => {
  const ground = (knobs) => steps(still('SCENE_HIGHLIGHT', knobs).pixel(96, 112));
  const normal = ground({ LightSpotKind: 2 });

  test('the disc halves or lifts the ground under it', () => {
    expect(ground({ LightSpotKind: 0 })).toEqual(normal.map((step) => step / 2));
    expect(ground({ LightSpotKind: 1 })).toEqual(normal.map((step) => step / 2 + 7));
  });

  test('low-priority cells are in shadow, and shadows do not stack', () => {
    const half = normal.map((step) => step / 2);
    expect(ground({ LightSpotKind: 2, LightDusk: 40 })).toEqual(half);
    expect(ground({ LightSpotKind: 0, LightDusk: 40 })).toEqual(half);
  });

  test('over a sprite, the disc cuts a hole', () => {
    const plane = { LightPlaneX: 96, LightPlaneY: 112 };
    expect(ground({ ...plane, LightSpotKind: 2 })).not.toEqual(normal);
    expect(ground({ ...plane, LightSpotKind: 0 })).toEqual(normal.map((step) => step / 2));
  });
});
