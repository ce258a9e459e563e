import { describe, expect, it } from 'vitest';
import { compileArt } from '../../../src/cartridge/art/index.ts';
import { readSources } from '../../../src/cartridge/node.ts';

const art = compileArt(readSources());
const coloursOf = (name) => new Set([...art[`${name}.bin`]].flatMap((two) => [two >> 4, two & 15]));

describe("the demo ROM's art", () => {
  it.each(['Coin', 'Dish', 'Bird', 'Beacon'])('changes %s at every step', (name) => {
    const hex = Buffer.from(art[`${name}.bin`]).toString('hex');
    expect(new Set(hex.match(/.{1024}/g)).size).toBe(8);
  });

  it.each(['IslandsSky', 'DesertSky', 'WinterSky'])('keeps the operators out of %s', (name) => {
    expect(Math.max(...coloursOf(name))).toBeLessThan(14);
  });

  it("draws a plane's shadow in the shadow operator alone", () => {
    expect(coloursOf('Shadow')).toEqual(new Set([0, 15]));
  });

  it('keeps the shaded object on the ramp, and its masks below the opacity bit', () => {
    expect([...coloursOf('Station')].filter((colour) => colour < 8)).toEqual([0]);
    expect(Math.max(...coloursOf('ShadeMask'))).toBeLessThan(8);
  });

  it('has a ramp on which a step down takes 1 from each channel', () => {
    const palette = Buffer.from(art['RampPalette.bin']);
    const channels = (i) => [1, 5, 9].map((shift) => (palette.readUInt16BE(2 * i) >> shift) & 7);
    for (let colour = 9; colour < 16; colour++) {
      expect(channels(colour - 1)).toEqual(channels(colour).map((c) => Math.max(0, c - 1)));
    }
  });
});
