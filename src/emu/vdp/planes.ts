/** The tile planes: B, A, and the window, which takes A's place where it shows and never scrolls. */
import { tileRowIndex, type VideoMemory } from './memory.ts';
import { attributesOf, straddle, type Layer } from './pixels.ts';
import type { Settings } from './registers.ts';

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

/** The first cell of the window on a line. */
export function windowStart(settings: Settings, line: number, cells: number): number {
  if (!settings.windowRight || windowFillsLine(settings, line)) return 0;
  return Math.min(settings.windowEdgeX, cells);
}

/** The cell after the window's last on a line. */
export function windowEnd(settings: Settings, line: number, cells: number): number {
  if (settings.windowRight || windowFillsLine(settings, line)) return cells;
  return Math.min(settings.windowEdgeX, cells);
}

/** Fetches cells `start` up to `end` of a scrolled plane. Both are even. */
export function fetchPlane(
  memory: VideoMemory,
  plane: number,
  line: number,
  start: number,
  end: number,
  layer: Layer,
): void {
  const { view, tileRows, settings } = memory;
  const scroll = horizontalScroll(memory, plane, line);
  const fineBits = (scroll & 7) * 4;
  const columnMask = settings.planeColumns - 1;
  const oddCell = (scroll >> 3) & 1;
  let leftColours = 0;
  let leftAttributes = 0;

  // Each turn fetches a run of tiles that share a vertical scroll. A cell on screen straddles two
  // tiles, so fetching begins one tile early.
  for (let cell = start - 1; cell < end;) {
    const column = (cell - oddCell) >> 1;
    // A hardware fault: right of a window, the partly shown column takes the next one's names.
    // Like the one at the screen's edge, it has no vertical scroll of its own.
    const afterWindow = start > 0 && column < start >> 1;
    const y = line + verticalScroll(memory, plane, afterWindow ? -1 : column);
    const names = nameRowAddress(settings, plane, y);
    const firstName = (afterWindow ? 2 : 0) - (scroll >> 3);
    const runEnd =
      settings.columnScroll || afterWindow ? Math.min(column * 2 + 2 + oddCell, end) : end;

    for (; cell < runEnd; cell++) {
      const entry = view.getUint16(names + ((firstName + cell) & columnMask) * 2);
      const colours = tileRows[tileRowIndex(entry, y)];
      const attributes = attributesOf(entry);
      if (cell >= start) {
        layer[cell * 2] = straddle(leftColours, colours, fineBits);
        layer[cell * 2 + 1] = straddle(leftAttributes, attributes, fineBits);
      }
      leftColours = colours;
      leftAttributes = attributes;
    }
  }
}

/** Fetches a line of plane A, with the window wherever that shows. */
export function fetchForeground(memory: VideoMemory, line: number, cells: number, layer: Layer) {
  const { view, tileRows, settings } = memory;
  const start = windowStart(settings, line, cells);
  const end = windowEnd(settings, line, cells);
  if (start > 0) fetchPlane(memory, PLANE_A, line, 0, start, layer);
  if (end < cells) fetchPlane(memory, PLANE_A, line, end, cells, layer);

  const names = windowRowAddress(settings, line);
  for (let cell = start; cell < end; cell++) {
    const entry = view.getUint16(names + cell * 2);
    layer[cell * 2] = tileRows[tileRowIndex(entry, line)];
    layer[cell * 2 + 1] = attributesOf(entry);
  }
}
