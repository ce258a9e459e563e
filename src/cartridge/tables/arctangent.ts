import { RANGE_X, RANGE_Y, storedLog, type TrickParameters } from '../parameters.ts';
import { tabulate, TURN } from './pack.ts';

const angleOfSlope = (slope: number, stepsInTurn: number) =>
  Math.round((Math.atan(slope) / TURN) * stepsInTurn);

export const logTable = ({ logSteps }: Pick<TrickParameters, 'logSteps'>): number[] =>
  tabulate(RANGE_X, (offset) => storedLog(offset, logSteps));

/** A byte angle for every difference of two logarithms, from the flattest to the steepest. */
export function logArctangents({ logSteps }: Pick<TrickParameters, 'logSteps'>): number[] {
  const flattest = storedLog(0, logSteps) - storedLog(RANGE_X - 1, logSteps);
  const steepest = storedLog(RANGE_Y - 1, logSteps) - storedLog(0, logSteps);
  return tabulate(steepest - flattest + 1, (index) =>
    angleOfSlope(2 ** ((flattest + index) / logSteps), 256),
  );
}

/** A byte angle for the middle of each step of slope. The axis and the diagonal stay exact. */
export function divideTable({ divideBits }: Pick<TrickParameters, 'divideBits'>): number[] {
  const steps = 2 ** divideBits;
  return tabulate(steps + 1, (step) =>
    step === 0 ? 0 : angleOfSlope(Math.min(1, (step + 0.5) / steps), 256),
  );
}

export const cordicTable = ({ cordicSteps }: Pick<TrickParameters, 'cordicSteps'>): number[] =>
  tabulate(cordicSteps, (step) => angleOfSlope(2 ** -step, 65536));
