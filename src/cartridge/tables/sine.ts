import type { TrickParameters } from '../parameters.ts';
import { tabulate, TURN } from './pack.ts';

type SineParameters = Pick<TrickParameters, 'sineEntries' | 'sineFractionBits'>;

const sineOfRow = (row: number, { sineEntries, sineFractionBits }: SineParameters) =>
  Math.round(Math.sin((row / sineEntries) * (TURN / 4)) * 2 ** sineFractionBits);

/** Cosine and sine for each row of a quadrant. */
export const sineTable = (parameters: SineParameters): number[] =>
  tabulate(parameters.sineEntries, (row) => [
    sineOfRow(parameters.sineEntries - row, parameters),
    sineOfRow(row, parameters),
  ]).flat();

/** The sines alone, with a last row for the quarter turn. */
export const searchTable = (parameters: SineParameters): number[] =>
  tabulate(parameters.sineEntries + 1, (row) => sineOfRow(row, parameters));
