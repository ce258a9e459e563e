import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { server } from 'virtual:trickbook/server';
import { type Domain, Sweep } from '../../../cartridge/sweep.ts';
import { useFigure, useHasChanged } from '../figure/context.ts';
import { decimal } from '../numbers.ts';
import { useCartridge } from '../rom/useCartridge.ts';
import { summariseSweep, type SweepReport, type SweepSummary } from './sweep-job.ts';
import { checked, type RoutineOptions } from './useCall.ts';

export interface SweepOptions extends RoutineOptions {
  /** Count errors only for offsets at least this many pixels long. */
  beyond?: number;
  /** False holds the sweep back, as until a button is pressed or another sweep is over. */
  enabled?: boolean;
}

export interface LiveSweep {
  /** `d0`, `d1` and `cycles` by input number. A new object means a new sweep. */
  results: Sweep;
  /** Whole rows of results so far. */
  rows: number;
  /** From 0 to 1. */
  progress: number;
  finished: boolean;
  /** Cycles and error: those of the last sweep to finish, which at first is the build's. */
  summary: SweepSummary;
  /** Whether `summary` is for the present code and settings. */
  current: boolean;
}

/** Runs a routine of rom/tricks over a whole domain in a worker, once the figure is in view. */
export function useSweep(routine: string, domain: Domain, options: SweepOptions = {}): LiveSweep {
  const { parameters, beyond, enabled = true } = options;
  const figure = useFigure();
  const cartridge = useCartridge(options);
  const request = { cartridge, routine, domain, parameters, beyond };
  const key = JSON.stringify([routine, domain, parameters, beyond]);
  const job = useMemo(
    () => ({
      results: new Sweep(cartridge, routine, domain),
      reports: signal(0),
      failure: signal<Error | undefined>(undefined),
      wanted: false,
      summarised: !!server,
    }),
    [cartridge, routine, JSON.stringify(domain), beyond],
  );
  const { results } = job;
  const { measured } = figure.handover;
  if (server) measured[key] = summariseSweep(results.run(), request);
  const summary = useRef((measured[key] ?? { cycles: {} }) as SweepSummary);
  const changed = useHasChanged([job]);

  job.wanted ||= enabled && figure.visible.value;
  useLayoutEffect(() => {
    // The figure is nearly in view. If the loading fails, the sweep itself will say so.
    if (enabled)
      import('./start-worker.ts').then(
        ({ getReady }) => getReady(),
        () => {},
      );
  }, []);
  useLayoutEffect(() => {
    if (!job.wanted) return;
    const receive = (report: SweepReport) => {
      for (const array of ['d0', 'd1', 'cycles'] as const) {
        results[array].set(report[array], report.start);
      }
      results.done = report.start + report.d0.length;
      results.fault = report.fault;
      summary.current = report.summary ?? summary.current;
      job.summarised = !!report.summary;
      job.reports.value++;
    };
    const fail = (error: Error) => (job.failure.value = error);
    const stop = new AbortController();
    import('./start-worker.ts').then(
      ({ startSweep }) => startSweep(request, receive, fail, stop.signal),
      fail,
    );
    return () => stop.abort();
  }, [job, job.wanted]);

  void job.reports.value;
  if (job.failure.value) throw job.failure.value;
  if (!options.allowFault) checked(cartridge, results);
  return {
    results,
    rows: Math.floor(results.done / results.width),
    progress: results.done / results.size,
    finished: job.summarised,
    summary: summary.current,
    current: job.summarised || !changed,
  };
}

/** How far some sweeps have got, together. */
export function Progress({ of }: { of: LiveSweep | LiveSweep[] }) {
  const sweeps = [of].flat().map(({ results }) => results);
  const total = sweeps.reduce((sum, { size }) => sum + size, 0);
  const done = sweeps.reduce((sum, sweep) => sum + sweep.done, 0);
  return (
    <div class="progress">
      <progress aria-label="Calls made" value={done} max={total} />
      <span class="number" style={{ minWidth: `${decimal(total).length + 6}ch` }}>
        <b data-readout="Calls made">{decimal(done)}</b> calls
      </span>
    </div>
  );
}
