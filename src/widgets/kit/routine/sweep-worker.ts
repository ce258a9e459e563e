import { Sweep } from '../../../cartridge/sweep.ts';
import { nextTask } from '../time/slices.ts';
import {
  summariseSweep,
  type SweepOrder,
  type SweepReport,
  type SweepSummary,
} from './sweep-job.ts';

const REPORT_MS = 16;
const CYCLES_AT_A_TIME = 200_000;

/** Any new order ends the sweep that is under way. */
let latest: SweepOrder | undefined;

async function carryOut(order: SweepOrder): Promise<void> {
  const { id, request } = (latest = order);
  if (!request) return;
  const sweep = new Sweep(request.cartridge, request.routine, request.domain);
  const report = (start: number, summary?: SweepSummary) =>
    postMessage({
      id,
      start,
      d0: sweep.d0.slice(start, sweep.done),
      d1: sweep.d1.slice(start, sweep.done),
      cycles: sweep.cycles.slice(start, sweep.done),
      fault: sweep.fault,
      summary,
    } satisfies SweepReport);

  while (!sweep.finished) {
    const start = sweep.done;
    const due = performance.now() + REPORT_MS;
    while (!sweep.finished && performance.now() < due) sweep.run(CYCLES_AT_A_TIME);
    report(start);
    await nextTask();
    if (latest !== order) return;
  }
  // The page paints the last rows while this is worked out.
  report(sweep.done, summariseSweep(sweep, request));
}

addEventListener('message', ({ data }: MessageEvent<SweepOrder>) => {
  carryOut(data).catch(reportError);
});
