/** The inner loops of the plane unit: from a row of a name table to pixels in the line buffer. */
import * as lineBuffer from './line-buffer.ts';
import * as pixels from './pixels.ts';

const { lineAttributes, lineColours } = lineBuffer;
const { attributesOf, select, spillFactor } = pixels;

/** The `topRows` of the column that was last fetched to each cell. */
const tilesFetched = new Int32Array(lineColours.length);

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
export function fetchColumns(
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
    tilesFetched[cell] = topRows(pair);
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

/**
 * Fetches another pixel row of the tiles that `fetchColumns` last put here. Seven lines in eight
 * need no more than this, as their names, and so their attributes, are those of the line above.
 */
export function refetchColumns(
  tileRows: Int32Array,
  count: number,
  y: number,
  at: number,
  fineBits: number,
): void {
  const bothRows = (y & 7) * 0x00010001;
  const bits = fineBits & 31;
  const spill = spillFactor(bits);
  let spilled = 0;
  for (let cell = at | 0, end = (at + count * 2) | 0; cell < end; cell += 2) {
    const rows = tilesFetched[cell] ^ bothRows;
    const left = tileRows[rows >>> 16];
    const right = tileRows[rows & 0xffff];
    lineColours[cell] = spilled | (left >>> bits);
    lineColours[cell + 1] = Math.imul(left, spill) | (right >>> bits);
    spilled = Math.imul(right, spill);
  }
}
