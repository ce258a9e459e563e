import { Sweep } from '../../../cartridge/sweep.ts';
import {
  summariseSweep,
  type SweepReport,
  type SweepRequest,
  type SweepSummary,
} from './sweep-job.ts';

const REPORT_MS = 16;
const CYCLES_AT_A_TIME = 200_000;

function report(sweep: Sweep, start: number, summary?: SweepSummary): void {
  postMessage({
    start,
    d0: sweep.d0.slice(start, sweep.done),
    d1: sweep.d1.slice(start, sweep.done),
    cycles: sweep.cycles.slice(start, sweep.done),
    fault: sweep.fault,
    summary,
  } satisfies SweepReport);
}

addEventListener('message', ({ data: request }: MessageEvent<SweepRequest>) => {
  const sweep = new Sweep(request.cartridge, request.routine, request.domain);
  while (!sweep.finished) {
    const start = sweep.done;
    const due = performance.now() + REPORT_MS;
    while (!sweep.finished && performance.now() < due) sweep.run(CYCLES_AT_A_TIME);
    report(sweep, start);
  }
  // The page paints the last rows while this is worked out.
  report(sweep, sweep.done, summariseSweep(sweep, request));
});
