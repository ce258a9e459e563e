/**
 * The sprite unit. It follows the table's links to find the sprites on a line, then draws them
 * front to back into one layer, until it runs out of sprites or of time to fetch their tiles.
 *
 * A table entry is four words: y, `0000wwhh0lllllll` (size less one, link), a name table entry
 * for the first tile, and x. Tiles run down each column. The screen starts at (128, 128).
 */
import * as lineBuffer from './line-buffer.ts';
import { ENTRY_FLIP_X, ENTRY_FLIP_Y, type VideoMemory } from './memory.ts';
import * as pixels from './pixels.ts';

const { LAYER_SPRITES, lineAttributes, lineColours, spriteLayer } = lineBuffer;
const { attributesOf, maskOf, opaque, select, spillFactor } = pixels;

export const SPRITE_ORIGIN = 128;
const MAX_LINES = 240;
const MAX_PER_LINE = 20;

/** What drawing a line found. The first two are bits of the status register. */
export const SPRITE_COLLISION = 0x20;
export const SPRITE_OVERFLOW = 0x40;
export const OUT_OF_TILES = 0x01;

export const spriteColumns = (sizeAndLink: number) => ((sizeAndLink >> 10) & 3) + 1;
export const spriteRows = (sizeAndLink: number) => ((sizeAndLink >> 8) & 3) + 1;

/** Draws eight pixels behind those in the layer, and returns the ones that were hidden. */
function drawCell(at: number, colours: number, attributes: number): number {
  const inFront = lineColours[at];
  if (inFront === 0) {
    lineColours[at] = colours;
    lineAttributes[at] = attributes;
    return 0;
  }
  const taken = maskOf(opaque(inFront));
  lineColours[at] = inFront | (colours & ~taken);
  lineAttributes[at] = select(taken, lineAttributes[at], attributes);
  return colours & taken;
}

export class SpriteUnit {
  private readonly memory: VideoMemory;
  /** How many sprites cross each line. */
  private readonly counts = new Uint8Array(MAX_LINES);
  /** The first twenty of them, each as `yyyyy wwhh 0nnnnnnn`: its row there, size and number. */
  private readonly lists = new Int32Array(MAX_LINES * MAX_PER_LINE);
  /** For inspection: called after each sprite has been drawn into the line buffer. */
  onSprite: ((sprite: number) => void) | undefined = undefined;

  constructor(memory: VideoMemory) {
    this.memory = memory;
  }

  countOn(line: number): number {
    if (this.memory.spritesChanged) this.sortIntoLines();
    return this.counts[line];
  }

  /**
   * Works through one line and returns what it found. Without `draw` it only counts, and so cannot
   * find collisions. `previous` is the result for the line above.
   */
  scan(line: number, previous: number, draw: boolean): number {
    const { lists, onSprite } = this;
    const { tileRows, settings } = this.memory;
    const table = settings.spriteTable >> 2;
    const cells = settings.h40 ? 40 : 32;
    const count = this.countOn(line);
    const listed = Math.min(count, cells >> 1);
    let tilesLeft = cells;
    let overlap = 0;
    // A sprite at x = 0 hides the rest of the line's, but only once masking has been armed.
    let armed = (previous & OUT_OF_TILES) !== 0;
    let visible = draw;
    if (draw && !spriteLayer.clear) lineBuffer.clearSpriteLayer();

    for (let i = 0; i < listed && tilesLeft > 0; i++) {
      const item = lists[line * MAX_PER_LINE + i];
      const entryAndX = tileRows[table + (item & 0x7f) * 2 + 1];
      const x = entryAndX & 0x1ff;
      if (x !== 0) armed = true;
      else if (armed) visible = false;

      // Hidden and off-screen sprites use up their tiles all the same.
      const tiles = Math.min(spriteColumns(item), tilesLeft);
      const left = x - SPRITE_ORIGIN;
      tilesLeft -= tiles;
      if (visible && left > -32 && left < cells * 8) {
        spriteLayer.clear = false;
        overlap |= this.draw(entryAndX >>> 16, item, left, item >> 12, tiles);
        onSprite?.(item & 0x7f);
      }
    }
    const found = (overlap ? SPRITE_COLLISION : 0) | (count > listed ? SPRITE_OVERFLOW : 0);
    return tilesLeft === 0 ? found | OUT_OF_TILES | SPRITE_OVERFLOW : found;
  }

  /**
   * Draws row `y` of a sprite behind what is already in the layer, as far as its first `tiles` tiles.
   * The result is not 0 if the two overlapped.
   */
  private draw(entry: number, size: number, left: number, y: number, tiles: number): number {
    const { tileRows } = this.memory;
    const height = spriteRows(size) * 8;
    const mirrored = (entry & ENTRY_FLIP_X) << 3;
    const step = mirrored ? -height | 0 : height;
    let row = (entry << 3) + (entry & ENTRY_FLIP_Y ? height - 1 - y : y);
    if (mirrored) row += (spriteColumns(size) - 1) * height;

    const attributes = attributesOf(entry);
    const bits = (left & 7) * 4;
    let at = (LAYER_SPRITES + (left >> 3)) | 0;
    const spill = spillFactor(bits);
    let spilled = 0;
    let overlap = 0;
    for (let tile = 0; tile < tiles; tile++, at = (at + 1) | 0, row = (row + step) | 0) {
      const colours = tileRows[mirrored | (row & 0x3fff)];
      overlap |= drawCell(at, spilled | (colours >>> bits), attributes);
      spilled = Math.imul(colours, spill);
    }
    return overlap | drawCell(at, spilled, attributes);
  }

  /** The hardware walks the links for every line. Once for each change gives the same lists. */
  private sortIntoLines(): void {
    const { counts, lists } = this;
    const { spriteCache } = this.memory;
    counts.fill(0);
    for (const sprite of linkedSprites(this.memory)) {
      const size = spriteCache[sprite * 2 + 1] & 0xf00;
      const top = (spriteCache[sprite * 2] & 0x1ff) - SPRITE_ORIGIN;
      const bottom = Math.min(top + spriteRows(size) * 8, MAX_LINES);
      for (let line = Math.max(top, 0); line < bottom; line++) {
        const place = counts[line]++;
        if (place >= MAX_PER_LINE) continue;
        lists[line * MAX_PER_LINE + place] = ((line - top) << 12) | size | sprite;
      }
    }
    this.memory.spritesChanged = false;
  }
}

/** Sprite numbers from front to back. The list ends at a link of 0, or one outside the table. */
export function linkedSprites({ spriteCache, settings }: VideoMemory): number[] {
  const tableSize = settings.h40 ? 80 : 64;
  const order: number[] = [];
  let sprite = 0;
  do {
    order.push(sprite);
    sprite = spriteCache[sprite * 2 + 1] & 0x7f;
  } while (sprite !== 0 && sprite < tableSize && order.length < tableSize);
  return order;
}
