import { RANGE_X, RANGE_Y, type TrickParameters } from '../parameters.ts';
import { tabulate, TURN } from './pack.ts';

type MapParameters = Pick<
  TrickParameters,
  'mapCellSize' | 'mapAngleBits' | 'mapSampling' | 'mapOverflow'
>;

/** The farthest cell needs this many bits to hold its distance in whole pixels. */
const DISTANCE_BITS = 10;

/** The shape of the map. With fewer than ten bits, a distance counts in units of several pixels. */
export function mapLayout({
  mapCellSize,
  mapAngleBits,
}: Pick<MapParameters, 'mapCellSize' | 'mapAngleBits'>) {
  return {
    columns: RANGE_X / mapCellSize,
    rows: RANGE_Y / mapCellSize,
    angleSteps: 2 ** mapAngleBits,
    distanceUnit: 2 ** Math.max(0, DISTANCE_BITS - (16 - mapAngleBits)),
  };
}

/** A word for each cell, row by row: the distance above the angle. */
export function angleMap(parameters: MapParameters): number[] {
  const { mapCellSize, mapSampling, mapOverflow } = parameters;
  const { columns, rows, angleSteps, distanceUnit } = mapLayout(parameters);
  const inset = mapSampling === 'centre' ? (mapCellSize - 1) / 2 : 0;
  return tabulate(columns * rows, (cell) => {
    const x = (cell % columns) * mapCellSize + inset;
    const y = Math.floor(cell / columns) * mapCellSize + inset;
    const angle = Math.round((Math.atan2(y, x) / (TURN / 4)) * angleSteps);
    const fitted = mapOverflow === 'clamp' ? Math.min(angle, angleSteps - 1) : angle % angleSteps;
    return Math.round(Math.hypot(x, y) / distanceUnit) * angleSteps + fitted;
  });
}

/** Where each row starts, in bytes from the start of this table, which the map follows. */
export function angleMapRows(parameters: MapParameters): number[] {
  const { columns, rows } = mapLayout(parameters);
  return tabulate(rows, (row) => 2 * (rows + row * columns));
}
