/** The heaviest page with every figure awake: what it does at rest, and its memory as it plays. */
import type { Page } from '@playwright/test';
import { cpuClock } from '../browser.ts';
import type { Benchmark } from '../main.ts';
import { figureIds, togglePause, wake } from './in-page.ts';
import { heaviestPage, rounded, visit } from './site.ts';

const REST_MS = 2000;
const READINGS = 5;

/** Runs in the page. All playing is driven by animation frames, so this counts those. */
async function framesAskedFor(ms: number): Promise<number> {
  const request = window.requestAnimationFrame;
  let count = 0;
  window.requestAnimationFrame = (callback) => {
    count++;
    return request(callback);
  };
  await new Promise((resume) => setTimeout(resume, ms));
  window.requestAnimationFrame = request;
  return count;
}

async function atRest(page: Page) {
  await page.waitForTimeout(REST_MS / 2);
  const clock = await cpuClock(page);
  const start = await clock();
  const frames = await page.evaluate(framesAskedFor, REST_MS);
  return { frames, 'CPU ms': rounded(1000 * ((await clock()) - start)) };
}

/** JavaScript's heap, its typed arrays and the DOM's heap, after a collection. */
async function megabytes(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const heap = await session.send('Runtime.getHeapUsage');
  return {
    MB: rounded((heap.usedSize + heap.backingStorageSize + heap.embedderHeapUsedSize) / 1e6),
  };
}

export const memory: Benchmark = {
  title: 'Rest and memory, on the page with the most consoles.',
  async run(browser, { pages, minutes }) {
    const name = heaviestPage(pages);
    const page = await visit(browser, name);
    const ids = await page.evaluate(figureIds);
    for (const id of ids) await page.evaluate(wake, id);
    const rows: Record<string, Record<string, number>> = { [name]: await megabytes(page) };

    await page.evaluate(wake, ids[0]);
    await page.evaluate(togglePause);
    rows['paused for 2 s'] = await atRest(page);
    await page.evaluate(togglePause);
    await page.setViewportSize({ width: 1280, height: 200 });
    await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
    rows['out of view for 2 s'] = await atRest(page);
    await page.setViewportSize({ width: 1280, height: 720 });

    for (let reading = 1; reading <= READINGS; reading++) {
      for (const id of ids) {
        await page.evaluate(wake, id);
        await page.waitForTimeout((minutes * 60_000) / READINGS / ids.length);
      }
      rows[`after ${rounded((minutes * reading) / READINGS)} minutes`] = await megabytes(page);
    }
    await page.close();
    return rows;
  },
};
