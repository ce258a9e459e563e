/** The tile planes: B, A, and the window, which takes A's place where it shows and never scrolls. */
import { LAYER_A, LAYER_B, lineAttributes, lineColours } from './line-buffer.ts';
import type { VideoMemory } from './memory.ts';
import type { Settings } from './registers.ts';
import * as tileFetch from './tile-fetch.ts';

const { fetchColumns, refetchColumns } = tileFetch;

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

/** For each plane, the name table row and scroll that the line buffer holds all across, or −1. */
const namesHeld = Int32Array.of(-1, -1);

export function forgetNames(): void {
  namesHeld[PLANE_A] = namesHeld[PLANE_B] = -1;
}

/** Fetches a scrolled plane for the screen's columns from `start` up to `end`, and a little more. */
function fetchPlane(memory: VideoMemory, plane: number, line: number, start: number, end: number) {
  const { tileRows, settings } = memory;
  const scroll = horizontalScroll(memory, plane, line);
  const columnMask = (settings.planeColumns >> 1) - 1;
  const origin = (plane === PLANE_A ? LAYER_A : LAYER_B) + ((scroll >> 3) & 1);
  const fineBits = (scroll & 7) * 4;

  // Each turn fetches a run of columns that share a vertical scroll. The first is the one that
  // fine scroll brings partly into view.
  const firstColumn = scroll & 15 ? start - 1 : start;
  lineColours[origin + firstColumn * 2] = 0;
  for (let column = firstColumn, count; column < end; column += count) {
    const partial = column < start;
    // A hardware fault: right of a window, that column takes the next one's names.
    const afterWindow = partial && start > 0;
    const first = column - (scroll >> 4) + (afterWindow ? 1 : 0);
    const y = line + verticalScroll(memory, plane, partial ? -1 : column);
    const names = nameRowAddress(settings, plane, y);
    const at = origin + column * 2;
    count = settings.columnScroll || afterWindow ? 1 : end - column;

    const wanted = settings.columnScroll || start > 0 ? -1 : (names << 10) | scroll;
    if (wanted >= 0 && wanted === namesHeld[plane])
      refetchColumns(tileRows, count, y, at, fineBits);
    else fetchColumns(tileRows, names, columnMask, first, count, y, at, fineBits);
    namesHeld[plane] = wanted;
  }
}

/** Fills layers A and B of the line buffer. */
export function fetchPlanes(memory: VideoMemory, line: number, columns: number): void {
  const { tileRows, settings } = memory;
  const start = windowStart(settings, line, columns);
  const end = windowEnd(settings, line, columns);
  if (memory.namesChanged) forgetNames();
  memory.namesChanged = false;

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
    namesHeld[PLANE_A] = -1;
  }
  fetchPlane(memory, PLANE_B, line, 0, columns);
}
