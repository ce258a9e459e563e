import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { call } from '../../../src/cartridge/call.ts';
import { demoCartridge } from '../../../src/cartridge/node.ts';
import { bootScene } from '../../../src/cartridge/scene.ts';
import { alone } from './helpers.ts';

const SEEDED = { seed: 68000, numRuns: 20 };
const RAMP_PIXELS = [0, 8, 9, 10, 11, 12, 13, 14, 15];
const GREYS = [0, 1, 2, 3, 4, 5, 6, 7];

const pack = (pixels) =>
  Uint8Array.from(
    { length: pixels.length / 2 },
    (_, at) => pixels[2 * at] * 16 + pixels[2 * at + 1],
  );
const unpack = (bytes) => [...bytes].flatMap((byte) => [byte >> 4, byte & 15]);
const channels = (word) => [(word >> 1) & 7, (word >> 5) & 7, (word >> 9) & 7];
const minus = (colour, grey) => colour.map((channel) => Math.max(0, channel - grey));
const coloursAt = ({ rom, symbols }, name, length) =>
  Array.from({ length }, (_, at) =>
    channels(rom[symbols[name] + 2 * at] * 256 + rom[symbols[name] + 2 * at + 1]),
  );

function shade(cartridge, name, object, shadow) {
  const input = { a0: pack(object), a1: pack(shadow), a2: pack(object.map(() => 5)) };
  const table = name === 'RemapTiles' ? { a3: 'RemapTable' } : {};
  const result = call(
    cartridge,
    name,
    { ...input, ...table, d0: object.length / 64 },
    { junk: true },
  );
  expect(result.fault).toBeUndefined();
  expect(result.changed.filter((register) => register[1] > 1)).toEqual([]);
  return { ...result, pixels: unpack(result.memory.a2) };
}

describe('ShadeTiles', () => {
  const cartridge = alone('ShadeTiles');
  const expected = (object, shadow) =>
    object.map((pixel, at) => (pixel === 0 ? 0 : Math.max(8, pixel - shadow[at])));

  test('clamps at black and keeps the shape, for every pair of neighbours', () => {
    const cases = RAMP_PIXELS.flatMap((pixel) => GREYS.map((grey) => [pixel, grey]));
    const pairs = cases.flatMap((left) => cases.flatMap((right) => [left, right]));
    const [object, shadow] = [0, 1].map((part) => pairs.map((pair) => pair[part]));
    expect(shade(cartridge, 'ShadeTiles', object, shadow).pixels).toEqual(expected(object, shadow));
  });

  test('shades any 32×32 sprite within 16,000 cycles', () => {
    const sprite = (values) =>
      fc.array(fc.constantFrom(...values), { minLength: 1024, maxLength: 1024 });
    const property = fc.property(sprite(RAMP_PIXELS), sprite(GREYS), (object, shadow) => {
      const { pixels, cycles } = shade(cartridge, 'ShadeTiles', object, shadow);
      expect(pixels).toEqual(expected(object, shadow));
      expect(cycles).toBeLessThanOrEqual(16000);
    });
    fc.assert(property, SEEDED);
  });

  test.each(['ShadeTiles', 'RemapTiles'])('%s writes nothing for no tiles', (name) => {
    const { memory, fault } = call(alone(name), name, { a2: Uint8Array.of(1, 2, 3, 4), d0: 0 });
    expect([fault, ...memory.a2]).toEqual([undefined, 1, 2, 3, 4]);
  });

  test.each([0x6ae, 0xeee, 0xe40])(
    'has a ramp to colour %i that subtraction never leaves',
    (top) => {
      const ramp = coloursAt(alone('ShadeTiles', { shadeColour: top }), 'ShadeRamp', 8);
      expect(ramp).toEqual(GREYS.map((step) => minus(channels(top), 7 - step)));
    },
  );

  test('has faulty versions that punch holes and that borrow', () => {
    const row = (pixels) => Array(8).fill(pixels).flat();
    const shaded = (name) =>
      shade(alone(name), name, row([15, 9, 9, 0, 12, 0, 8, 8]), row([2, 1, 3, 0, 0, 1, 0, 0]));
    expect(shaded('ShadeTilesHoles').pixels).toEqual(row([13, 0, 0, 0, 12, 0, 0, 0]));
    expect(shaded('ShadeTilesNoClamp').pixels).toEqual(row([13, 8, 6, 0, 11, 15, 8, 8]));
  });
});

test('RemapTiles gives the nearest opaque colour of any palette', () => {
  const colour = fc.nat(0xfff).map((word) => word & 0xeee);
  const object = Array.from({ length: 256 }, (_, at) => (at + (at >> 7)) % 16);
  const shadow = object.map((_, at) => (Math.floor(at / 16) + 3 * at) % 8);
  const property = fc.property(fc.array(colour, { minLength: 16, maxLength: 16 }), (words) => {
    const palette = words.map(channels);
    const { pixels } = shade(
      alone('RemapTiles', { remapPalette: words }),
      'RemapTiles',
      object,
      shadow,
    );
    pixels.forEach((pixel, at) => {
      expect(pixel === 0).toBe(object[at] === 0);
      if (pixel === 0 || shadow[at] === 0) return expect(pixel).toBe(object[at]);
      const wanted = minus(palette[object[at]], shadow[at]);
      const distance = (other) => Math.hypot(...other.map((value, i) => value - wanted[i]));
      expect(distance(palette[pixel])).toBeCloseTo(Math.min(...palette.slice(1).map(distance)));
    });
  });
  fc.assert(property, SEEDED);
});

describe('on screen, over terrain', () => {
  /** The VDP's output for each value of a channel at normal brightness. */
  const LEVELS = [0, 52, 87, 116, 144, 172, 206, 255];
  const cartridge = demoCartridge();
  const { symbols } = cartridge;

  /** For each pixel of the object: its colour as drawn, its grey, and the result as drawn. */
  function drawn(routine, light) {
    const setUp = (machine) => {
      machine.poke16(symbols.AutoPlay, 0);
      machine.poke16(symbols.ShadowBackdrop, 1);
      machine.poke16(symbols.ShadowLight, light);
      machine.poke32(symbols.ShadowRoutine, symbols[routine]);
    };
    const machine = bootScene(cartridge, 'SCENE_SHADOW', { setUp });
    for (let frame = 0; frame < 10; frame++) machine.runFrame();
    const { pixels, width } = machine.screen;
    const colourAt = (centre, x, y) => {
      const rgba = pixels[(symbols.SHADOW_Y - 16 + y) * width + centre - 16 + x];
      return [0, 8, 16].map((shift) => LEVELS.indexOf((rgba >> shift) & 255));
    };
    const pixelAt = (tiles, x, y) =>
      (machine.peek8(tiles + (x >> 3) * 128 + y * 4 + ((x & 7) >> 1)) >> (x & 1 ? 0 : 4)) & 15;
    return Array.from({ length: 1024 }, (_, at) => [at % 32, at >> 5])
      .filter(([x, y]) => pixelAt(machine.peek32(symbols.ShadowObject), x, y) !== 0)
      .map(([x, y]) => ({
        object: colourAt(symbols.SHADOW_OBJECT_X, x, y),
        grey: pixelAt(symbols.ShadowMask, x, y),
        result: colourAt(symbols.SHADOW_RESULT_X, x, y),
      }));
  }
  const wrong = (pixels) =>
    pixels.filter(({ object, grey, result }) => `${minus(object, grey)}` !== `${result}`);

  test.each([0, 160])('ShadeTiles is per-channel subtraction, lit from %i', (light) => {
    const pixels = drawn('ShadeTiles', light);
    expect(pixels.length).toBeGreaterThan(300);
    expect(pixels.some(({ result }) => `${result}` === '0,0,0')).toBe(true);
    expect(wrong(pixels)).toEqual([]);
  });

  test('clamping to colour 0 lets the terrain through', () => {
    expect(wrong(drawn('ShadeTilesHoles', 160)).length).toBeGreaterThan(10);
  });
});
