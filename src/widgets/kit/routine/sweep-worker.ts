import { Sweep } from '../../../cartridge/sweep.ts';
import { summariseSweep, type SweepReport, type SweepRequest } from './sweep-job.ts';

const REPORT_MS = 16;
const CYCLES_AT_A_TIME = 200_000;

addEventListener('message', ({ data: request }: MessageEvent<SweepRequest>) => {
  const sweep = new Sweep(request.cartridge, request.routine, request.domain);
  do {
    const start = sweep.done;
    const due = performance.now() + REPORT_MS;
    while (!sweep.finished && performance.now() < due) sweep.run(CYCLES_AT_A_TIME);
    const report: SweepReport = {
      start,
      d0: sweep.d0.slice(start, sweep.done),
      d1: sweep.d1.slice(start, sweep.done),
      cycles: sweep.cycles.slice(start, sweep.done),
      fault: sweep.fault,
      summary: sweep.finished ? summariseSweep(sweep, request) : undefined,
    };
    postMessage(report);
  } while (!sweep.finished);
});
