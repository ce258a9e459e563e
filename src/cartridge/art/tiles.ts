/** The VDP's formats: 8×8 tiles at 4 bits a pixel, name-table words and colour words. */
import type { Image } from './image.ts';

export const TILE_BYTES = 32;
export const VRAM_TILES = 2048;
const FLIP_X = 0x0800;
const FLIP_Y = 0x1000;
const LARGEST_SPRITE = 32;

/** The tile at a pixel position: 8 rows of 4 bytes, with the left pixel in the high nibble. */
function cutTile({ width, pixels }: Image, left: number, top: number, flips = 0): number[] {
  const lastX = flips & FLIP_X ? 7 : 0;
  const lastY = flips & FLIP_Y ? 7 : 0;
  const bytes = [];
  for (let y = 0; y < 8; y++) {
    const row = (top + (y ^ lastY)) * width + left;
    for (let x = 0; x < 8; x += 2) {
      bytes.push((pixels[row + (x ^ lastX)] << 4) | pixels[row + ((x + 1) ^ lastX)]);
    }
  }
  return bytes;
}

/** The size of the hardware sprites that show an image: a large one is cut into several. */
export function spriteSize({ width, height }: Image): [width: number, height: number] {
  return [Math.min(width, LARGEST_SPRITE), Math.min(height, LARGEST_SPRITE)];
}

/** A sprite's tiles run down each column first. The sprites of a large image are in reading order. */
export function spriteTiles(image: Image): number[] {
  const [width, height] = spriteSize(image);
  const bytes = [];
  for (let top = 0; top < image.height; top += height) {
    for (let left = 0; left < image.width; left += width) {
      for (let x = 0; x < width; x += 8) {
        for (let y = 0; y < height; y += 8) bytes.push(...cutTile(image, left + x, top + y));
      }
    }
  }
  return bytes;
}

/** Collects the tiles of a plane, and stores one that repeats, even flipped, only once. */
export class TileSet {
  readonly bytes: number[] = [];
  private names = new Map<string, number>();

  get count(): number {
    return this.bytes.length / TILE_BYTES;
  }

  /** Adds an image, and returns the name-table word of each of its tiles in reading order. */
  add(image: Image): number[] {
    const words = [];
    for (let y = 0; y < image.height; y += 8) {
      for (let x = 0; x < image.width; x += 8) words.push(this.nameOf(image, x, y));
    }
    return words;
  }

  private nameOf(image: Image, x: number, y: number): number {
    const keyOf = (flips: number) => String.fromCharCode(...cutTile(image, x, y, flips));
    const known = this.names.get(keyOf(0));
    if (known !== undefined) return known;
    const number = this.count;
    // The unflipped name comes last, so that it wins when a tile is its own mirror image.
    for (const flips of [FLIP_X | FLIP_Y, FLIP_Y, FLIP_X, 0]) {
      this.names.set(keyOf(flips), number | flips);
    }
    this.bytes.push(...cutTile(image, x, y));
    return number;
  }
}

/** A colour as CRAM holds it, `0000 BBB0 GGG0 RRR0`, from three channels of 0 to 7. */
export function colourWord(red: number, green: number, blue: number): number {
  return (blue << 9) | (green << 5) | (red << 1);
}

export function wordBytes(words: number[]): number[] {
  return words.flatMap((word) => [word >> 8, word & 0xff]);
}
