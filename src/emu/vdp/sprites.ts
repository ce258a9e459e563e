/**
 * The sprite unit. It follows the table's links to find the sprites on a line, then draws them
 * front to back into one layer, until it runs out of sprites or of time to fetch their tiles.
 *
 * A table entry is four words: y, `0000wwhh0lllllll` (size less one, link), a name table entry
 * for the first tile, and x. Tiles run down each column. The screen starts at (128, 128).
 */
import { ENTRY_FLIP_X, ENTRY_FLIP_Y, SPRITE_BYTES, type VideoMemory } from './memory.ts';
import { attributesOf, opaque, select, straddle, type Layer } from './pixels.ts';

export const SPRITE_ORIGIN = 128;
const MAX_LINES = 240;
const MAX_PER_LINE = 20;

/** What drawing a line found. The first two are bits of the status register. */
export const SPRITE_COLLISION = 0x20;
export const SPRITE_OVERFLOW = 0x40;
export const OUT_OF_TILES = 0x01;

export const spriteColumns = (sizeAndLink: number) => ((sizeAndLink >> 10) & 3) + 1;
export const spriteRows = (sizeAndLink: number) => ((sizeAndLink >> 8) & 3) + 1;

export class SpriteUnit {
  private readonly memory: VideoMemory;
  /** How many sprites cross each line, and the first twenty of them. */
  private readonly counts = new Uint8Array(MAX_LINES);
  private readonly lists = new Uint8Array(MAX_LINES * MAX_PER_LINE);
  /** For inspection: called after each sprite has been drawn into the layer. */
  onSprite: ((sprite: number) => void) | undefined = undefined;

  constructor(memory: VideoMemory) {
    this.memory = memory;
  }

  countOn(line: number): number {
    if (this.memory.spritesChanged) this.sortIntoLines();
    return this.counts[line];
  }

  /**
   * Works through one line and returns what it found. With no layer it only counts, and so cannot
   * find collisions. `previous` is the result for the line above.
   */
  scan(line: number, previous: number, layer: Layer | undefined): number {
    const { view, spriteCache, settings } = this.memory;
    const cells = settings.h40 ? 40 : 32;
    const count = this.countOn(line);
    const listed = Math.min(count, cells >> 1);
    let found = count > listed ? SPRITE_OVERFLOW : 0;
    let tilesLeft = cells;
    // A sprite at x = 0 hides the rest of the line's, but only once masking has been armed.
    let armed = (previous & OUT_OF_TILES) !== 0;
    let masked = false;

    for (let i = 0; i < listed; i++) {
      const sprite = this.lists[line * MAX_PER_LINE + i];
      const x = view.getUint16(settings.spriteTable + sprite * SPRITE_BYTES + 6) & 0x1ff;
      if (x !== 0) armed = true;
      else if (armed) masked = true;

      // Hidden and off-screen sprites use up their tiles all the same.
      const tiles = Math.min(spriteColumns(spriteCache[sprite * 2 + 1]), tilesLeft);
      const left = x - SPRITE_ORIGIN;
      if (layer && !masked && left > -32 && left < cells * 8) {
        if (this.draw(sprite, line, left, tiles, layer)) found |= SPRITE_COLLISION;
        this.onSprite?.(sprite);
      }
      tilesLeft -= tiles;
      if (tilesLeft === 0) return found | OUT_OF_TILES | SPRITE_OVERFLOW;
    }
    return found;
  }

  /** Draws behind what is already in the layer, and tells whether the two overlapped. */
  private draw(sprite: number, line: number, left: number, tiles: number, layer: Layer): boolean {
    const { view, spriteCache, tileRows, settings } = this.memory;
    const size = spriteCache[sprite * 2 + 1];
    const entry = view.getUint16(settings.spriteTable + sprite * SPRITE_BYTES + 4);
    const height = spriteRows(size) * 8;
    const y = line + SPRITE_ORIGIN - (spriteCache[sprite * 2] & 0x1ff);
    const mirrored = (entry & ENTRY_FLIP_X) << 3;
    const step = mirrored ? -height : height;
    let row = (entry << 3) + (entry & ENTRY_FLIP_Y ? height - 1 - y : y);
    if (mirrored) row += (spriteColumns(size) - 1) * height;

    const attributes = attributesOf(entry);
    const fineBits = (left & 7) * 4;
    let leftColours = 0;
    let overlap = 0;
    for (let tile = 0, at = (left >> 3) * 2; tile <= tiles; tile++, at += 2, row += step) {
      const tileColours = tile < tiles ? tileRows[mirrored | (row & 0x3fff)] : 0;
      const colours = straddle(leftColours, tileColours, fineBits);
      leftColours = tileColours;
      if (at < 0) continue;
      const taken = opaque(layer[at]);
      overlap |= taken & opaque(colours);
      layer[at] = select(taken, layer[at], colours);
      layer[at + 1] = select(taken, layer[at + 1], attributes);
    }
    return overlap !== 0;
  }

  /** The hardware walks the links for every line. Once for each change gives the same lists. */
  private sortIntoLines(): void {
    const { counts, lists } = this;
    const { spriteCache } = this.memory;
    counts.fill(0);
    for (const sprite of linkedSprites(this.memory)) {
      const top = (spriteCache[sprite * 2] & 0x1ff) - SPRITE_ORIGIN;
      const bottom = Math.min(top + spriteRows(spriteCache[sprite * 2 + 1]) * 8, MAX_LINES);
      for (let line = Math.max(top, 0); line < bottom; line++) {
        const place = counts[line]++;
        if (place < MAX_PER_LINE) lists[line * MAX_PER_LINE + place] = sprite;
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
