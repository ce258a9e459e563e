// The worker is inline, as a page opened from disk cannot load one. That makes this module large,
// so it is imported lazily.
import type { SweepReport, SweepRequest } from './sweep-job.ts';
import SweepWorker from './sweep-worker.ts?worker&inline';

export function startSweep(
  { cartridge: { rom, symbols }, ...request }: SweepRequest,
  onReport: (report: SweepReport) => void,
  onError: (error: Error) => void,
  cancelled: AbortSignal,
): void {
  if (cancelled.aborted) return;
  const worker = new SweepWorker();
  cancelled.addEventListener('abort', () => worker.terminate());
  worker.onerror = ({ message }) => onError(new Error(message));
  worker.onmessage = ({ data: report }: MessageEvent<SweepReport>) => {
    if (report.summary) worker.terminate();
    if (!cancelled.aborted) onReport(report);
  };
  worker.postMessage({ ...request, cartridge: { rom, symbols } } satisfies SweepRequest);
}
