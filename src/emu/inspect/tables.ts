/** The entries of the VDP's tables, taken apart. */
import { ENTRY_FLIP_X, ENTRY_FLIP_Y, SPRITE_BYTES, type VideoMemory } from '../vdp/memory.ts';
import { linkedSprites, SPRITE_ORIGIN, spriteColumns, spriteRows } from '../vdp/sprites.ts';

export interface NameEntry {
  tile: number;
  palette: number;
  high: boolean;
  flipX: boolean;
  flipY: boolean;
}

export interface Sprite extends NameEntry {
  /** Its place in the sprite table. */
  index: number;
  link: number;
  /** On the screen, in pixels, without the VDP's 128. */
  x: number;
  y: number;
  width: number;
  height: number;
}

export function decodeEntry(entry: number): NameEntry {
  return {
    tile: entry & 0x7ff,
    palette: (entry >> 13) & 3,
    high: (entry & 0x8000) !== 0,
    flipX: (entry & ENTRY_FLIP_X) !== 0,
    flipY: (entry & ENTRY_FLIP_Y) !== 0,
  };
}

export function decodeSprite(memory: VideoMemory, index: number): Sprite {
  const { view, spriteCache, settings } = memory;
  const address = settings.spriteTable + index * SPRITE_BYTES;
  const sizeAndLink = spriteCache[index * 2 + 1];
  return {
    ...decodeEntry(view.getUint16(address + 4)),
    index,
    link: sizeAndLink & 0x7f,
    x: (view.getUint16(address + 6) & 0x1ff) - SPRITE_ORIGIN,
    y: (spriteCache[index * 2] & 0x1ff) - SPRITE_ORIGIN,
    width: spriteColumns(sizeAndLink) * 8,
    height: spriteRows(sizeAndLink) * 8,
  };
}

/** The sprites in use, from front to back. */
export const listSprites = (memory: VideoMemory): Sprite[] =>
  linkedSprites(memory).map((index) => decodeSprite(memory, index));

/** Which tile of a sprite covers a point, given from the sprite's top left corner. */
export function spriteTileAt(sprite: Sprite, x: number, y: number): number {
  const column = (sprite.flipX ? sprite.width - 1 - x : x) >> 3;
  const row = (sprite.flipY ? sprite.height - 1 - y : y) >> 3;
  return (sprite.tile + column * (sprite.height >> 3) + row) & 0x7ff;
}
