// Judging the five routines' answers, and summing them up.
import { type Cartridge, symbol } from '../../cartridge/cartridge.ts';
import { angleBetween, exactAngle } from '../../cartridge/exact.ts';
import { sizeOf } from '../../cartridge/measure.ts';
import { RANGE_X, RANGE_Y } from '../../cartridge/parameters.ts';
import type { Domain, Sweep } from '../../cartridge/sweep.ts';
import { isEdited, type LiveSweep, useCartridge, useFigure } from '../kit/index.ts';
import { useHasChanged, useSweep } from '../kit/index.ts';
import { type Method, METHODS } from './methods.ts';

/** Both offsets have to be negated here, so every routine has its worst case in it. */
export const SLOWEST_QUADRANT: Domain = {
  d0: { from: 1 - RANGE_X, to: 0 },
  d1: { from: 1 - RANGE_Y, to: 0 },
};

/** Degrees by which an answer is clockwise of the truth. The zero vector has none. */
export const missOf = (dx: number, dy: number, answer: number, stepsInTurn = 256) =>
  dx || dy ? angleBetween(exactAngle(dx, dy), (answer * 360) / stepsInTurn) : NaN;

/** The size of the error at each offset, for a sweep whose rows and columns start from 0. */
export function errorsIn(results: Sweep, { stepsInTurn }: Method, cartridge: Cartridge) {
  const steps = typeof stepsInTurn === 'number' ? stepsInTurn : symbol(cartridge, stepsInTurn);
  return (dx: number, dy: number) =>
    Math.abs(missOf(dx, dy, results.d0[dy * results.width + dx], steps));
}

export interface Finding extends Method {
  sweep: LiveSweep;
  cycles: { mean: number; worst: number };
  /** In degrees. */
  error: { mean: number; worst: number };
  bytes: number;
}

const UNKNOWN = { mean: NaN, worst: NaN };

export const findingOf = (method: Method, sweep: LiveSweep, cartridge: Cartridge): Finding => ({
  ...method,
  sweep,
  cycles: { ...UNKNOWN, ...sweep.summary.cycles },
  error: sweep.summary.error ?? UNKNOWN,
  bytes: sizeOf(cartridge, method.routine).total,
});

/** True once the ROM is no longer the one that the build measured. */
export function useOutdated(): boolean {
  const edition = useFigure().edition.value;
  return useHasChanged([edition.cartridge]) || isEdited(edition);
}

/**
 * Sweeps the five routines, one after another. Unless `always` is set, the build's findings stand
 * until the ROM is edited.
 */
export function useSurvey(domain: Domain, { beyond = 0, always = false } = {}): Finding[] {
  const cartridge = useCartridge();
  let enabled = useOutdated() || always;
  return METHODS.map((method) => {
    const sweep = useSweep(method.routine, domain, { beyond, enabled });
    enabled &&= sweep.finished;
    return findingOf(method, sweep, cartridge);
  });
}
