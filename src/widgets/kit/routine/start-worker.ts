// The worker is inline, as a page opened from disk cannot load one. That makes this module large,
// so it is imported lazily.
import type { SweepOrder, SweepReport, SweepRequest } from './sweep-job.ts';
import SweepWorker from './sweep-worker.ts?worker&inline';

/** A worker with nothing to do. It has compiled and optimised its code, so it beats a new one. */
let spare: Worker | undefined;
let sweeps = 0;

/** Starts a worker before there is a sweep for it. */
export function getReady(): void {
  if (sweeps === 0) spare ??= new SweepWorker();
}

export function startSweep(
  { cartridge: { rom, symbols }, ...request }: SweepRequest,
  onReport: (report: SweepReport) => void,
  onError: (error: Error) => void,
  cancelled: AbortSignal,
): void {
  if (cancelled.aborted) return;
  const id = ++sweeps;
  const worker = spare ?? new SweepWorker();
  spare = undefined;
  const order = (request?: SweepRequest) =>
    worker.postMessage({ id, request } satisfies SweepOrder);
  const release = () => {
    cancelled.removeEventListener('abort', release);
    order();
    spare?.terminate();
    spare = worker;
  };
  cancelled.addEventListener('abort', release);
  worker.onerror = ({ message }) => onError(new Error(message));
  worker.onmessage = ({ data: report }: MessageEvent<SweepReport>) => {
    if (cancelled.aborted || report.id !== id) return;
    if (report.summary) release();
    onReport(report);
  };
  order({ ...request, cartridge: { rom, symbols } });
}
