/** A rectangle of colour numbers, 0 to 15, row by row. Colour 0 is transparent. */
export interface Image {
  width: number;
  height: number;
  pixels: Uint8Array;
}

export function blankImage(width: number, height: number): Image {
  return { width, height, pixels: new Uint8Array(width * height) };
}

/** The remainder that is never negative. */
function wrap(value: number, size: number): number {
  return ((value % size) + size) % size;
}

/** The colour at a point, or 0 outside the image. */
export function colourAt({ width, height, pixels }: Image, x: number, y: number): number {
  return x >= 0 && x < width && y >= 0 && y < height ? pixels[y * width + x] : 0;
}

/** Copies the opaque pixels of `stamp`. What passes one edge comes back at the other. */
export function overlay(target: Image, stamp: Image, left: number, top: number): void {
  for (let y = 0; y < stamp.height; y++) {
    const row = wrap(top + y, target.height) * target.width;
    for (let x = 0; x < stamp.width; x++) {
      const colour = stamp.pixels[y * stamp.width + x];
      if (colour) target.pixels[row + wrap(left + x, target.width)] = colour;
    }
  }
}

type Offsets = readonly (readonly [x: number, y: number])[];

export const OUTLINE: Offsets = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

export const DROP_SHADOW: Offsets = [
  [1, 0],
  [0, 1],
  [1, 1],
];

/** Paints each transparent pixel that lies at one of the offsets from an opaque one. */
export function surround(image: Image, colour: number, offsets: Offsets): void {
  const before = { ...image, pixels: image.pixels.slice() };
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) {
      if (colourAt(before, x, y)) continue;
      if (offsets.some(([dx, dy]) => colourAt(before, x - dx, y - dy))) {
        image.pixels[y * image.width + x] = colour;
      }
    }
  }
}
