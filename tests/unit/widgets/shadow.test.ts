import { expect, test } from 'vitest';
import { drawTexel, greyTexel } from '../../../src/widgets/shadow/playstation.ts';
import { pack, unpack } from '../../../src/widgets/shadow/tiles.ts';

test('the PlayStation model subtracts each channel, and stops at 0', () => {
  expect(drawTexel([31, 20, 5], greyTexel(12))).toEqual([19, 8, 0]);
  expect(drawTexel([31, 20, 5], 0x8000 | (1 << 10) | (2 << 5) | 3)).toEqual([28, 18, 4]);
});

test('it skips texel 0, and draws one without bit 15 solid', () => {
  expect(drawTexel([9, 9, 9], 0x0000)).toEqual([9, 9, 9]);
  expect(drawTexel([9, 9, 9], 0x001f)).toEqual([31, 0, 0]);
});

test("a sprite's tiles run down its columns, with the left pixel in the high nibble", () => {
  const pixels = Array(1024).fill(0);
  pixels[0] = 1;
  pixels[8 * 32 + 1] = 2;
  pixels[8] = 3;
  pixels[1023] = 4;
  const tiles = pack(pixels);
  expect([tiles[0], tiles[32], tiles[4 * 32], tiles[511]]).toEqual([0x10, 0x02, 0x30, 0x04]);
  expect(unpack(tiles)).toEqual(pixels);
});
