// A 32×32 sprite as the VDP stores it, and as a plain list of pixels in reading order.
import { range } from '../kit/numbers.ts';

export const SIDE = 32;
export const SPRITE_TILES = 16;
export const SPRITE_BYTES = (SIDE * SIDE) / 2;

/** Tiles run down the columns, so each strip eight pixels wide is 32 rows of four bytes. */
function byteOf(pixel: number): number {
  const [x, y] = [pixel % SIDE, Math.floor(pixel / SIDE)];
  return (x >> 3) * SIDE * 4 + y * 4 + ((x & 7) >> 1);
}

const shiftOf = (pixel: number) => (pixel & 1 ? 0 : 4);

export const unpack = (tiles: ArrayLike<number>): number[] =>
  range(SIDE * SIDE).map((pixel) => (tiles[byteOf(pixel)] >> shiftOf(pixel)) & 15);

export function pack(pixels: readonly number[]): Uint8Array {
  const tiles = new Uint8Array(SPRITE_BYTES);
  pixels.forEach((value, pixel) => (tiles[byteOf(pixel)] |= value << shiftOf(pixel)));
  return tiles;
}
