/** A first visit to each page on a slow phone: it loads, and is then scrolled from end to end. */
import type { Browser } from '@playwright/test';
import type { Benchmark } from '../main.ts';
import { figureIds, scrollThrough, wake } from './in-page.ts';
import { newTab, pagesWithFigures, PHONE, rounded, urlOf } from './site.ts';

const SLOWDOWN = 4;
/** Two screens a second: a reader who is skimming, and who starts every console on the way. */
export const PIXELS_PER_SECOND = 1600;

export const framesASecond = (gapsMs: number[]): number =>
  rounded((1000 * gapsMs.length) / gapsMs.reduce((sum, gap) => sum + gap));

declare const stalls: { tasks: number[]; shift: number };

/** Runs in the page, before anything else does. */
function noteStalls(): void {
  Object.assign(window, { stalls: { tasks: [], shift: 0 } });
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      if ('value' in entry) stalls.shift += Number(entry.value);
      else stalls.tasks.push(entry.duration);
    }
  }).observe({ entryTypes: ['longtask', 'layout-shift'] });
}

/** Runs in the page. */
const sleepingIds = () =>
  [...document.querySelectorAll('astro-island .figure:not([data-live])')].map(({ id }) => id);

async function skim(browser: Browser, name: string) {
  const page = await newTab(browser, PHONE);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.addInitScript(noteStalls);
  await page.goto(await urlOf(name));
  // No selectors here: Playwright would load its engine into the page, in a long task of its own.
  const ids = await page.evaluate(figureIds);
  await page.evaluate(wake, ids[0]);
  const loading = await page.evaluate(() => stalls.tasks.splice(0));
  const gaps = await page.evaluate(scrollThrough, PIXELS_PER_SECOND);
  const { tasks, shift } = await page.evaluate(() => stalls);
  // A figure without a console wakes when the reader stops at it.
  for (const id of await page.evaluate(sleepingIds)) await page.evaluate(wake, id);
  const stopping = await page.evaluate((from) => stalls.tasks.slice(from), tasks.length);
  await page.close();
  return {
    'frames a second': framesASecond(gaps),
    'tasks over 50 ms': tasks.length,
    'longest, ms': Math.max(0, ...tasks),
    'layout shift': rounded(shift, 4),
    'longest on stopping': Math.max(0, ...stopping),
    'longest while loading': Math.max(0, ...loading),
  };
}

export const scrolling: Benchmark = {
  title: `Scrolling on a phone, with the CPU slowed ${SLOWDOWN}×. 0 ms means nothing over 50.`,
  async run(browser, { pages }) {
    const rows: Record<string, Record<string, number>> = {};
    for (const name of pagesWithFigures(pages)) rows[name] = await skim(browser, name);
    return rows;
  },
};
