import { readFileSync } from 'node:fs';
import { convertIndexedToRgb, decode } from 'fast-png';

/** A PNG file as screen pixels. Transparent ones are 0. */
export function readPicture(path) {
  const image = decode(readFileSync(path));
  const bytes = image.palette ? convertIndexedToRgb(image) : image.data;
  const channels = bytes.length / (image.width * image.height);
  const pixels = Uint32Array.from({ length: image.width * image.height }, (_, i) => {
    const [red, green, blue, alpha = 255] = bytes.subarray(i * channels, (i + 1) * channels);
    return alpha === 0 ? 0 : red | (green << 8) | (blue << 16) | (alpha << 24);
  });
  return { pixels, width: image.width, height: image.height };
}
