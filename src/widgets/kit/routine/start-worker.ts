// The worker is inline, as a page opened from disk cannot load one. That makes this module large,
// so it is imported lazily.
import type { SweepReport, SweepRequest } from './sweep-job.ts';
import SweepWorker from './sweep-worker.ts?worker&inline';

/** A worker that has finished. It has compiled and optimised its code, so the next sweep is quicker. */
let spare: Worker | undefined;

export function startSweep(
  { cartridge: { rom, symbols }, ...request }: SweepRequest,
  onReport: (report: SweepReport) => void,
  onError: (error: Error) => void,
  cancelled: AbortSignal,
): void {
  if (cancelled.aborted) return;
  const worker = spare ?? new SweepWorker();
  spare = undefined;
  const stop = () => worker.terminate();
  cancelled.addEventListener('abort', stop);
  worker.onerror = ({ message }) => onError(new Error(message));
  worker.onmessage = ({ data: report }: MessageEvent<SweepReport>) => {
    if (cancelled.aborted) return;
    if (report.summary) {
      cancelled.removeEventListener('abort', stop);
      spare?.terminate();
      spare = worker;
    }
    onReport(report);
  };
  worker.postMessage({ ...request, cartridge: { rom, symbols } } satisfies SweepRequest);
}
