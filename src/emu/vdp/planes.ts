/** The tile planes: B, A, and the window, which takes A's place where it shows and never scrolls. */
import * as lineBuffer from './line-buffer.ts';
import type { VideoMemory } from './memory.ts';
import * as pixels from './pixels.ts';
import type { Settings } from './registers.ts';

const { LAYER_A, LAYER_B, lineAttributes, lineColours } = lineBuffer;
const { attributesOf, select, spillFactor } = pixels;

/** A plane's place in each pair of scroll values. */
export const PLANE_A = 0;
export const PLANE_B = 1;

export function horizontalScroll(memory: VideoMemory, plane: number, line: number): number {
  const { scrollTable, scrollLineMask } = memory.settings;
  return memory.view.getUint16(scrollTable + (line & scrollLineMask) * 4 + plane * 2) & 0x3ff;
}

/**
 * Columns are 16 pixels wide and move with the fine horizontal scroll, which uncovers a column −1.
 * That one has no entry of its own: it gets what was last on the VSRAM bus.
 */
export function verticalScroll(memory: VideoMemory, plane: number, column: number): number {
  const { vsram, settings } = memory;
  if (!settings.columnScroll) return vsram[plane];
  if (column >= 0) return vsram[column * 2 + plane];
  return settings.h40 ? vsram[38] & vsram[39] : 0;
}

/** The address of the name table row that holds pixel row `y`. A table wraps at 8 kB. */
export function nameRowAddress(settings: Settings, plane: number, y: number): number {
  const row = (y >> 3) & (settings.planeRows - 1);
  const table = plane === PLANE_A ? settings.planeA : settings.planeB;
  return table | ((row * settings.planeColumns * 2) & 0x1fff);
}

export const windowRowAddress = (settings: Settings, line: number) =>
  settings.window + (line >> 3) * settings.windowColumns * 2;

const windowFillsLine = (settings: Settings, line: number) =>
  line >> 3 >= settings.windowEdgeY === settings.windowBelow;

/** The first two-cell column of the window on a line. */
export function windowStart(settings: Settings, line: number, columns: number): number {
  if (!settings.windowRight || windowFillsLine(settings, line)) return 0;
  return Math.min(settings.windowEdgeX, columns);
}

/** The column after the window's last on a line. */
export function windowEnd(settings: Settings, line: number, columns: number): number {
  if (settings.windowRight || windowFillsLine(settings, line)) return columns;
  return Math.min(settings.windowEdgeX, columns);
}

/**
 * For two name table entries in one word: where `tileRows` has the top row of each tile. That is
 * the tile number with its mirror bit, times eight, plus seven if the tile is upside down.
 */
const topRows = (pair: number) => ((pair & 0x0fff0fff) << 3) | (((pair >>> 12) & 0x00010001) * 7);

/**
 * Fetches `count` columns of two tiles, from column `first` of the name table row at `names`, to
 * cell `at` in the line buffer and `fineBits` further right. What falls beyond the last cell is
 * left in the one after it, where the next run picks it up.
 */
function fetchColumns(
  tileRows: Int32Array,
  names: number,
  columnMask: number,
  first: number,
  count: number,
  y: number,
  at: number,
  fineBits: number,
): void {
  const namePairs = names >> 2;
  const mask = columnMask | 0;
  const bothRows = (y & 7) * 0x00010001;
  const bits = fineBits & 31;
  const spill = spillFactor(bits);
  const ownPixels = -1 >>> bits;
  let cell = at | 0;
  let spilled = lineColours[cell];
  let spilledAttributes = lineAttributes[cell];
  let previousPair = 0;
  let clear = false;
  for (let column = first | 0, end = (first + count) | 0; column < end; column++) {
    const pair = tileRows[namePairs | (column & mask)];
    if (clear && pair === previousPair) {
      // Much of a plane is often one transparent tile over and over.
      lineColours[cell] = lineColours[cell + 1] = 0;
      lineAttributes[cell] = lineAttributes[cell + 1] = spilledAttributes;
      cell = (cell + 2) | 0;
      continue;
    }
    const rows = topRows(pair) ^ bothRows;
    const left = tileRows[rows >>> 16];
    const right = tileRows[rows & 0xffff];
    const leftAttributes = attributesOf(pair >>> 16);
    const rightAttributes = attributesOf(pair & 0xffff);
    lineColours[cell] = spilled | (left >>> bits);
    lineAttributes[cell] = select(ownPixels, leftAttributes, spilledAttributes);
    cell = (cell + 1) | 0;
    lineColours[cell] = Math.imul(left, spill) | (right >>> bits);
    lineAttributes[cell] = select(ownPixels, rightAttributes, leftAttributes);
    cell = (cell + 1) | 0;
    spilled = Math.imul(right, spill);
    spilledAttributes = rightAttributes;
    previousPair = pair;
    clear = (left | right | (leftAttributes ^ rightAttributes)) === 0;
  }
  lineColours[cell] = spilled;
  lineAttributes[cell] = spilledAttributes;
}

/** Fetches a scrolled plane for the screen's columns from `start` up to `end`, and a little more. */
function fetchPlane(memory: VideoMemory, plane: number, line: number, start: number, end: number) {
  const { tileRows, settings } = memory;
  const scroll = horizontalScroll(memory, plane, line);
  const columnMask = (settings.planeColumns >> 1) - 1;
  const origin = (plane === PLANE_A ? LAYER_A : LAYER_B) + ((scroll >> 3) & 1);
  const firstColumn = scroll & 15 ? start - 1 : start;
  lineColours[origin + firstColumn * 2] = 0;

  // Each turn fetches a run of columns that share a vertical scroll. The first is the one that
  // fine scroll brings partly into view.
  for (let column = firstColumn, count; column < end; column += count) {
    const partial = column < start;
    // A hardware fault: right of a window, that column takes the next one's names.
    const afterWindow = partial && start > 0;
    const first = column - (scroll >> 4) + (afterWindow ? 1 : 0);
    const y = line + verticalScroll(memory, plane, partial ? -1 : column);
    const names = nameRowAddress(settings, plane, y);
    count = settings.columnScroll || afterWindow ? 1 : end - column;
    fetchColumns(
      tileRows,
      names,
      columnMask,
      first,
      count,
      y,
      origin + column * 2,
      (scroll & 7) * 4,
    );
  }
}

/** Fills layers A and B of the line buffer. */
export function fetchPlanes(memory: VideoMemory, line: number, columns: number): void {
  const { tileRows, settings } = memory;
  const start = windowStart(settings, line, columns);
  const end = windowEnd(settings, line, columns);
  if (start > 0) fetchPlane(memory, PLANE_A, line, 0, start);
  if (end < columns) fetchPlane(memory, PLANE_A, line, end, columns);
  if (start < end) {
    // The window's run must not disturb the cell of plane A that follows it.
    const after = LAYER_A + end * 2;
    const colours = lineColours[after];
    const attributes = lineAttributes[after];
    const names = windowRowAddress(settings, line);
    lineColours[LAYER_A + start * 2] = 0;
    fetchColumns(tileRows, names, 31, start, end - start, line, LAYER_A + start * 2, 0);
    lineColours[after] = colours;
    lineAttributes[after] = attributes;
  }
  fetchPlane(memory, PLANE_B, line, 0, columns);
}
