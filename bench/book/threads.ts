/** CPU time by thread and by task, from Chromium's own trace. Other processes do not add to it. */
import type { Page } from '@playwright/test';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** The thread's CPU time in this event, in microseconds. */
  tdur?: number;
  args: { name?: string };
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** What `act` costs the page and its workers, in milliseconds. */
export async function threadTimes(page: Page, act: () => Promise<unknown>) {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ['toplevel'] });
  await act();
  const events: TraceEvent[] = JSON.parse(String(await browser?.stopTracing())).traceEvents;

  const tasksOn = (threadName: string) => {
    const threads = events.filter(({ args }) => args?.name === threadName);
    return events
      .filter(({ name }) => name === 'ThreadControllerImpl::RunTask')
      .filter((task) => threads.some(({ pid, tid }) => pid === task.pid && tid === task.tid))
      .map(({ tdur = 0 }) => tdur / 1000);
  };
  const main = tasksOn('CrRendererMain');
  return {
    main: sum(main),
    longestTask: Math.max(0, ...main),
    workers: sum(tasksOn('DedicatedWorker thread')),
  };
}
