/** Pictures of what is in VRAM now: tiles, whole planes and single sprites. Colour 0 is clear. */
import { colourToRgba } from '../vdp/dac.ts';
import { TILE_BYTES, VRAM_BYTES, type VideoMemory } from '../vdp/memory.ts';
import { nameRowAddress, PLANE_A, PLANE_B, windowRowAddress } from '../vdp/planes.ts';
import type { Screen } from '../vdp/renderer.ts';
import { decodeEntry, spriteTileAt, type NameEntry, type Sprite } from './tables.ts';

const TILE_COUNT = VRAM_BYTES / TILE_BYTES;
const WINDOW_ROWS = 32;

/** The 64 colours of CRAM as screen pixels. */
export const paletteColours = ({ cram }: VideoMemory) =>
  Uint32Array.from(cram, (colour) => colourToRgba(colour));

function drawGrid(
  memory: VideoMemory,
  columns: number,
  rows: number,
  entryAt: (column: number, row: number) => NameEntry | undefined,
): Screen {
  const colours = paletteColours(memory);
  const width = columns * 8;
  const pixels = new Uint32Array(width * rows * 8);
  for (let cell = 0; cell < columns * rows; cell++) {
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    const entry = entryAt(column, row);
    for (let y = 0; entry && y < 8; y++) {
      const nibbles = memory.tileRows[entry.tile * 8 + (entry.flipY ? 7 - y : y)];
      const start = (row * 8 + y) * width + column * 8;
      for (let x = 0; x < 8; x++) {
        const colour = (nibbles >> ((entry.flipX ? x : 7 - x) * 4)) & 15;
        if (colour !== 0) pixels[start + x] = colours[entry.palette * 16 + colour];
      }
    }
  }
  return { pixels, width, height: rows * 8 };
}

export interface TileSheetOptions {
  first?: number;
  count?: number;
  columns?: number;
  /** Tiles have no palette of their own: give one for all, or one for each. */
  palette?: number | ((tile: number) => number);
}

/** Tiles in reading order; by default all 2,048, in 32 columns. */
export function drawTiles(memory: VideoMemory, options: TileSheetOptions = {}): Screen {
  const { first = 0, count = TILE_COUNT - first, columns = 32, palette = 0 } = options;
  return drawGrid(memory, columns, Math.ceil(count / columns), (column, row) => {
    const tile = first + row * columns + column;
    if (tile >= Math.min(first + count, TILE_COUNT)) return undefined;
    return { ...decodeEntry(tile), palette: typeof palette === 'number' ? palette : palette(tile) };
  });
}

/** A whole name table, unscrolled. */
export function drawPlane(memory: VideoMemory, plane: 'planeA' | 'planeB' | 'window'): Screen {
  const { settings, view } = memory;
  const isWindow = plane === 'window';
  const columns = isWindow ? settings.windowColumns : settings.planeColumns;
  return drawGrid(memory, columns, isWindow ? WINDOW_ROWS : settings.planeRows, (column, row) => {
    const names = isWindow
      ? windowRowAddress(settings, row * 8)
      : nameRowAddress(settings, plane === 'planeA' ? PLANE_A : PLANE_B, row * 8);
    return decodeEntry(view.getUint16(names + column * 2));
  });
}

export function drawSprite(memory: VideoMemory, sprite: Sprite): Screen {
  return drawGrid(memory, sprite.width / 8, sprite.height / 8, (column, row) => ({
    ...sprite,
    tile: spriteTileAt(sprite, column * 8, row * 8),
  }));
}
