import type { Box } from './Stage.tsx';

/** Pixels in rows, each the bytes red, green, blue, alpha. A machine's `screen` is one. */
export interface Bitmap {
  width: number;
  height: number;
  pixels: Uint32Array<ArrayBuffer>;
}

/** An opaque pixel from channels of 0..255. */
export const pixel = (red: number, green: number, blue: number) =>
  (red | (green << 8) | (blue << 16) | (255 << 24)) >>> 0;

export const channels = (rgba: number) =>
  [rgba & 255, (rgba >> 8) & 255, (rgba >> 16) & 255, rgba >>> 24] as const;

export const cssColour = (rgba: number) =>
  '#' + channels(rgba).reduce((text, byte) => text + byte.toString(16).padStart(2, '0'), '');

export function makeBitmap(
  width: number,
  height: number,
  pixelAt: (x: number, y: number) => number,
): Bitmap {
  const pixels = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) pixels[y * width + x] = pixelAt(x, y);
  }
  return { width, height, pixels };
}

/** A copy of part of a bitmap. */
export const cropBitmap = ({ pixels, width }: Bitmap, box: Box): Bitmap =>
  makeBitmap(box.width, box.height, (x, y) => pixels[(box.y + y) * width + box.x + x] ?? 0);
