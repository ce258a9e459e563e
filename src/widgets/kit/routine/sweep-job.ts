// What the page and the sweep's worker say to each other.
import type { Cartridge } from '../../../cartridge/cartridge.ts';
import { type Measurement, measureSweep } from '../../../cartridge/measure.ts';
import type { TrickParameters } from '../../../cartridge/parameters.ts';
import type { Domain, Sweep } from '../../../cartridge/sweep.ts';

export interface SweepRequest {
  cartridge: Cartridge;
  routine: string;
  domain: Domain;
  parameters?: Partial<TrickParameters>;
  /** Count errors only for offsets at least this many pixels long. */
  beyond?: number;
}

/** Without a request, it only stops the worker. */
export interface SweepOrder {
  id: number;
  request?: SweepRequest;
}

export type SweepSummary = Omit<Measurement, 'bytes'>;

/** The results from input number `start` on. The last report has the summary. */
export interface SweepReport extends Pick<Sweep, 'd0' | 'd1' | 'cycles' | 'fault'> {
  /** That of the order. */
  id: number;
  start: number;
  summary?: SweepSummary;
}

export function summariseSweep(sweep: Sweep, { parameters, beyond }: SweepRequest): SweepSummary {
  const where = beyond ? (dx: number, dy: number) => dx * dx + dy * dy >= beyond ** 2 : undefined;
  return measureSweep(sweep, { parameters, where });
}
