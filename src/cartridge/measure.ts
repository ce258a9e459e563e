// What a routine costs and how wrong it is, found by running it.

import { Caller, type CallInput } from './call.ts';
import type { Cartridge } from './cartridge.ts';
import { DISTANCE_ERROR, type ErrorMeasure, errorMeasure } from './exact.ts';
import type { Fault } from './fault.ts';
import { bytesAt } from './labels.ts';
import { resolveParameters, type TrickParameters } from './parameters.ts';
import { domainOf, type Routine, routineNamed } from './routines.ts';
import { type Domain, type Sweep, sweep, type WordInput } from './sweep.ts';
import { packWords } from './tables/pack.ts';

export interface Summary {
  best: number;
  worst: number;
  mean: number;
}

export interface ErrorSummary extends Summary {
  unit: ErrorMeasure['unit'];
  worstAt: WordInput;
}

export interface Measurement {
  cycles: Summary;
  bytes: { code: number; tables: number; total: number };
  /** For routines that take numbers. */
  error?: ErrorSummary;
  /** For the angle map. */
  distanceError?: ErrorSummary;
  /** If set, the figures cover only the calls before it. */
  fault?: Fault & { input?: WordInput };
}

export interface MeasureOptions {
  /** Those that the cartridge was built with. */
  parameters?: Partial<TrickParameters>;
  /** Every input in range, unless given. */
  domain?: Domain;
  /** Counts the error only for inputs that pass, such as offsets beyond some distance. */
  where?: (d0: number, d1: number) => boolean;
}

/** Leaves out NaN. */
export function summarise(values: ArrayLike<number>): Summary & { worstIndex: number } {
  let [best, worst, worstIndex, sum, count] = [Infinity, 0, 0, 0, 0];
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (Number.isNaN(value)) continue;
    if (value > worst) [worst, worstIndex] = [value, index];
    best = Math.min(best, value);
    sum += value;
    count++;
  }
  return { best: count ? best : 0, worst, mean: count ? sum / count : 0, worstIndex };
}

/** The error of each result from `start` that a sweep has so far; NaN where `where` says no. */
export function errorsOf(
  results: Sweep,
  { of }: ErrorMeasure,
  { where, start = 0 }: Pick<MeasureOptions, 'where'> & { start?: number } = {},
): Float64Array {
  const errors = new Float64Array(results.done - start);
  for (let index = start; index < results.done; index++) {
    const d0 = results.inputD0(index);
    const d1 = results.inputD1(index);
    const counts = !where || where(d0, d1);
    errors[index - start] = counts ? of(d0, d1, results.d0[index], results.d1[index]) : NaN;
  }
  return errors;
}

/** A routine's bytes, with its subroutines and tables. */
export function sizeOf(cartridge: Cartridge, name: string): Measurement['bytes'] {
  const routine = routineNamed(name);
  const total = (labels: readonly string[]) =>
    labels
      .filter((label) => label in cartridge.symbols)
      .reduce((sum, label) => sum + bytesAt(cartridge, label), 0);
  const [code, tables] = [total([routine.name, ...routine.helpers]), total(routine.tables)];
  return { code, tables, total: code + tables };
}

function cycleSummary(cycles: ArrayLike<number>): Summary {
  const { best, worst, mean } = summarise(cycles);
  return { best, worst, mean };
}

/** Measures a sweep that has already been run, perhaps in chunks. */
export function measureSweep(
  results: Sweep,
  { parameters, where }: MeasureOptions = {},
): Omit<Measurement, 'bytes'> {
  const { kind } = routineNamed(results.routine);
  const judge = (measure: ErrorMeasure): ErrorSummary => {
    const { worstIndex, ...summary } = summarise(errorsOf(results, measure, { where }));
    return { ...summary, unit: measure.unit, worstAt: results.input(worstIndex) };
  };
  const measure = errorMeasure(kind, resolveParameters(parameters));
  return {
    cycles: cycleSummary(results.cycles.subarray(0, results.done)),
    error: measure && judge(measure),
    distanceError: kind === 'map' ? judge(DISTANCE_ERROR) : undefined,
    fault: results.fault,
  };
}

const SPRITE_TILES = 16;
const ANIMATION_FRAMES = 240;
/** Every third frame, as each method writes it. Anything else takes a bit pattern. */
const THIRD_PACES: Record<string, number> = { AnimStepTimer: 3, AnimStepAccumulator: 21846 };

/** Shades a 32×32 sprite, or runs four seconds of an animation that moves every third frame. */
function measureOnMemory(cartridge: Cartridge, { name, kind }: Routine) {
  const caller = new Caller(cartridge, name);
  const pace = THIRD_PACES[name] ?? 0b100;
  const tiles = (pixels: number) => new Uint8Array(32 * SPRITE_TILES).fill(pixels);
  let input: CallInput =
    kind === 'shade'
      ? { a0: tiles(0xf9), a1: tiles(0x33), a2: tiles(0), d0: SPRITE_TILES }
      : { a0: packWords([pace, pace, 0, 8]), d0: pace, d1: 8 };
  if (name === 'RemapTiles') input.a3 = 'RemapTable';
  const cycles: number[] = [];
  while (cycles.length < (kind === 'shade' ? 1 : ANIMATION_FRAMES)) {
    const result = caller.call(input);
    if (result.fault) return { cycles: cycleSummary(cycles), fault: result.fault };
    cycles.push(result.cycles);
    input = { ...input, ...result.memory };
  }
  return { cycles: cycleSummary(cycles) };
}

export function measure(
  cartridge: Cartridge,
  name: string,
  options: MeasureOptions = {},
): Measurement {
  const routine = routineNamed(name);
  const domain = options.domain ?? domainOf(routine, resolveParameters(options.parameters));
  const run = domain
    ? measureSweep(sweep(cartridge, routine.name, domain), options)
    : measureOnMemory(cartridge, routine);
  return { ...run, bytes: sizeOf(cartridge, name) };
}
