// Reading the angle map out of a cartridge, and following a call through it.
import { useMemo } from 'preact/hooks';
import { type Cartridge, symbol } from '../../cartridge/cartridge.ts';
import { byteAngleToDegrees } from '../../cartridge/exact.ts';
import { RANGE_X, RANGE_Y } from '../../cartridge/parameters.ts';
import type { Trace, TraceStep } from '../../cartridge/trace.ts';
import type { Backdrop } from '../angles/Field.tsx';
import { ANGLE, DISTANCE } from '../angles/terms.ts';
import { type BitField, type Box, decimal, makeBitmap, onCircle } from '../kit/index.ts';
import { type Point, rampPixels, range } from '../kit/index.ts';

export const CELL_SIZE = 8;
export const COLUMNS = RANGE_X / CELL_SIZE;
export const ROWS = RANGE_Y / CELL_SIZE;
export const ANGLE_STEPS = 64;
export const STORED: Box = { x: 0, y: 0, width: RANGE_X, height: RANGE_Y };
export const SCREEN = { width: 320, height: 224 };

/** The cell that the original post works through. */
export const EXAMPLE: Point = { x: 50, y: 30 };

/** The chapter teaches a map sampled at its cells' corners before the better one that we ship. */
export const CORNERS = { parameters: { mapSampling: 'corner' } } as const;
export const SAMPLINGS = ['corner', 'centre'] as const;

export const fieldsOf = (angleBits = 6): BitField[] => [
  { label: 'distance', high: 15, low: angleBits, ...DISTANCE },
  { label: 'angle', high: angleBits - 1, low: 0, ...ANGLE },
];

export const byteOffsetOf = ({ x, y }: Point) => 2 * (y * COLUMNS + x);

export function readCell(cartridge: Cartridge, cell: Point) {
  const address = symbol(cartridge, 'AngleMap') + byteOffsetOf(cell);
  const word = (cartridge.rom[address] << 8) | cartridge.rom[address + 1];
  return { word, angle: word % ANGLE_STEPS, distance: Math.floor(word / ANGLE_STEPS) };
}

/** How many cells straight below the player say that they are to its right. */
export const spoiltCells = (cartridge: Cartridge) =>
  range(ROWS).filter((y) => y > 0 && readCell(cartridge, { x: 0, y }).angle === 0).length;

export const cellBox = ({ x, y }: Point): Box => ({
  x: x * CELL_SIZE,
  y: y * CELL_SIZE,
  width: CELL_SIZE,
  height: CELL_SIZE,
});

/** The last word of the ROM that a call read, and its place in the map, or past the map's end. */
export function cellRead(cartridge: Cartridge, { steps }: Trace) {
  const reads = steps.flatMap((step) => step.accesses);
  const read = reads.findLast(({ address, write }) => !write && address < cartridge.rom.length);
  if (!read) return undefined;
  const index = (read.address - symbol(cartridge, 'AngleMap')) / 2;
  return { x: index % COLUMNS, y: Math.floor(index / COLUMNS), word: read.value };
}

/** The place that an answer stands for. */
export const believed = ({ d0, d1 }: { d0: number; d1: number }) => onCircle(d0, d1, 256);

export const inDegrees = (byteAngle: number) =>
  ` = ${decimal(byteAngleToDegrees(byteAngle), 1)}°`.padEnd(9);

/** A colour let down to some fraction of itself, so that lines can be seen over it. */
export const faded = (rgba: number, alpha: number) => ((rgba & 0xffffff) | (alpha << 24)) >>> 0;

/** The stored angles as a dim fan. Odd angles are dimmer, so that every step shows. */
export function useMapBackdrop(cartridge: Cartridge, box = STORED): Backdrop {
  const bitmap = useMemo(() => {
    const colours = rampPixels('amount');
    return makeBitmap(COLUMNS, ROWS, (x, y) => {
      const { angle } = readCell(cartridge, { x, y });
      return faded(colours[48 + 3 * angle], angle % 2 ? 72 : 100);
    });
  }, [cartridge]);
  return { label: 'The angles in the map', bitmap, box };
}

export const STAGES = ['Fold', 'Check', 'Shift', 'Look up', 'Unpack', 'Unfold'] as const;
export type MapStage = (typeof STAGES)[number];

const STAGE_LABELS: Record<MapStage, string> = {
  Fold: 'MapAngle.fold',
  Check: 'MapAngle.check',
  Shift: 'MapAngle.shift',
  'Look up': 'MapAngle.index',
  Unpack: 'MapAngle.unpack',
  Unfold: 'MapAngle.unfold',
};

/** The instructions that a call ran between one stage's label and the next's. */
export function stepsOf(cartridge: Cartridge, { steps }: Trace, stage: MapStage): TraceStep[] {
  const stageAt = (address: number) =>
    STAGES.findLast((name) => symbol(cartridge, STAGE_LABELS[name]) <= address) ?? 'Fold';
  return steps.filter(({ address }) => stageAt(address) === stage);
}

export const cyclesOf = (steps: TraceStep[]) => steps.reduce((sum, step) => sum + step.cycles, 0);

/** Errors are quoted for three bands, which meet at these distances in pixels. */
export const NEAR = 32;
export const FAR = 112;
