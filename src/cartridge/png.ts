import { encode } from 'fast-png';
import type { Screen } from '../emu/index.ts';

const MAX_PALETTE = 256;

/** A picture as a PNG: indexed, and so small, unless raster effects gave it over 256 colours. */
export function encodePng({ pixels, width, height }: Screen): Uint8Array {
  const options = { zlib: { level: 9 } } as const;
  const colours = [...new Set(pixels)];
  if (colours.length > MAX_PALETTE) {
    const data = new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength);
    return encode({ width, height, data, channels: 4 }, options);
  }
  // A PNG lists the opacities of only its first colours, so those that need one go first.
  colours.sort((a, b) => a - b);
  const indices = new Map(colours.map((colour, index) => [colour, index]));
  const data = Uint8Array.from(pixels, (colour) => indices.get(colour) ?? 0);
  const channels = colours[0] >>> 24 === 0xff ? 3 : 4;
  const palette = colours.map((rgba) => [
    ...new Uint8Array(Uint32Array.of(rgba).buffer, 0, channels),
  ]);
  return encode({ width, height, data, channels: 1, depth: 8, palette }, options);
}
