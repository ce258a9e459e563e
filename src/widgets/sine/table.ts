// What the ROM's sine table holds, and what its routine makes of it.
import { type Cartridge, symbol } from '../../cartridge/cartridge.ts';
import { exactVector } from '../../cartridge/exact.ts';
import { sweep } from '../../cartridge/sweep.ts';
import { sineTable } from '../../cartridge/tables/sine.ts';
import type { Trace } from '../../cartridge/trace.ts';
import { checked, type Point, type Pokes, range, readRom } from '../kit/index.ts';

export const ROW_BYTES = 4;

/** A row of the table, or whatever lies where that row would be. */
export const tableRow = (cartridge: Cartridge, row: number) => ({
  row,
  cosine: readRom(cartridge, 'SineTable.sw', 2 * row),
  sine: readRom(cartridge, 'SineTable.sw', 2 * row + 1),
});

/** The row that a call read first; 0 if it read none. */
export function rowRead(cartridge: Cartridge, { steps }: Trace): number {
  const table = symbol(cartridge, 'SineTable');
  const read = steps
    .flatMap(({ accesses }) => accesses)
    .find(({ address }) => address >= table && address < cartridge.rom.length);
  return read ? Math.floor((read.address - table) / ROW_BYTES) : 0;
}

/** `SinCos` at every angle of a turn, as raw words. */
export function wholeTurn(cartridge: Cartridge): (Point & { cycles: number })[] {
  const to = symbol(cartridge, 'SINE_TURN') - 1;
  const { d0, d1, cycles } = checked(
    cartridge,
    sweep(cartridge, 'SinCos', { d0: { from: 0, to } }),
  );
  return range(d0.length).map((angle) => ({ x: d0[angle], y: d1[angle], cycles: cycles[angle] }));
}

/** `SinCos` has no constant for its fraction bits, so a new table is all that they need. */
export const tableWithBits = (sineFractionBits: number): Pokes => ({
  SineTable: sineTable({ sineEntries: 90, sineFractionBits }),
});

export const scaled = ({ x, y }: Point, factor: number): Point => ({
  x: Math.round(x * factor * 100) / 100,
  y: Math.round(y * factor * 100) / 100,
});

/** Pixels between the true place and the place reached, after flying 100 along `vector`. */
export function missPer100(vector: Point, one: number, wantedDegrees: number): number {
  const { x, y } = exactVector(wantedDegrees);
  return 100 * Math.hypot(vector.x / one - x, vector.y / one - y);
}

/** How many different sines the first quadrant has. */
export const distinctSines = (cartridge: Cartridge): number =>
  new Set(
    wholeTurn(cartridge)
      .slice(0, symbol(cartridge, 'SINE_ENTRIES'))
      .map(({ y }) => y),
  ).size;
