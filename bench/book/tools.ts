/** What a reader waits for: an edit, a sweep, the search and an export. */
import type { Browser, Page } from '@playwright/test';
import type { Benchmark } from '../main.ts';
import { wake } from './in-page.ts';
import { htmlOf, median, pagesWithFigures, rounded, visit } from './site.ts';

const TRIES = 5;
const STILL = { reducedMotion: 'reduce' } as const;

/** Runs in the page: the time from the next `event` to the first change that brings `selector`. */
function timeFrom([event, selector]: string[]): void {
  const waited = new Promise<number>((resolve) => {
    const start = ({ timeStamp }: Event) =>
      new MutationObserver((_changes, observer) => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        resolve(performance.now() - timeStamp);
      }).observe(document, { subtree: true, childList: true, attributes: true });
    addEventListener(event, start, { capture: true, once: true });
  });
  Object.assign(window, { waited });
}

/** Runs in the page: the time from the next keystroke to the frame that shows its new ROM. */
function timeEdit(): void {
  const waited = new Promise<number>((resolve) => {
    const start = ({ timeStamp }: Event) => {
      const before = window.trickbook?.edition.peek();
      const stop = window.trickbook?.edition.subscribe((edition) => {
        if (edition === before) return;
        stop?.();
        requestAnimationFrame(() => resolve(performance.now() - timeStamp));
      });
    };
    addEventListener('beforeinput', start, { capture: true, once: true });
  });
  Object.assign(window, { waited });
}

/** Runs in the page: the time from when one selector first matches until the other does. */
function timeBetween([from, to]: string[]): void {
  const waited = new Promise<number>((resolve) => {
    let start: number | undefined;
    new MutationObserver((_changes, observer) => {
      if (document.querySelector(from)) start ??= performance.now();
      if (start === undefined || !document.querySelector(to)) return;
      observer.disconnect();
      resolve(performance.now() - start);
    }).observe(document, { subtree: true, attributes: true });
  });
  Object.assign(window, { waited });
}

async function waitOn(page: Page, act: () => Promise<unknown>): Promise<number> {
  await act();
  return page.evaluate<number>('waited');
}

async function firstAndLater(tries: number, measure: (turn: number) => Promise<number>) {
  const times = [];
  for (let turn = 0; turn < tries; turn++) times.push(await measure(turn));
  return { 'first, ms': rounded(times[0], 0), 'later, ms': rounded(median(times.slice(1)), 0) };
}

async function edit(browser: Browser) {
  const page = await visit(browser, 'bit-pattern-animation', STILL);
  await page.evaluate(wake, 'instructions');
  const listing = page.locator('#instructions .listing');
  await listing.getByRole('button', { name: 'Edit' }).click();
  await listing.getByRole('textbox').press('End');
  await page.waitForTimeout(700);
  return firstAndLater(2 * TRIES, async () => {
    await page.waitForTimeout(300);
    await page.evaluate(timeEdit);
    return waitOn(page, () => page.keyboard.insertText('\n nop'));
  }).finally(() => page.close());
}

async function sweep(browser: Browser) {
  const page = await visit(browser, 'angle-map', STILL);
  const painted = '#map-every-pixel:has(progress[value="286720"]) [data-painted]';
  const sampling = page.locator('#map-every-pixel .choice', { hasText: 'centre' });
  return firstAndLater(TRIES + 1, async (turn) => {
    if (turn === 0) {
      await page.evaluate(timeBetween, ['#map-every-pixel[data-live]', painted]);
      return waitOn(page, () => page.evaluate(wake, 'map-every-pixel'));
    }
    await page.waitForTimeout(300);
    await page.evaluate(timeFrom, ['click', painted]);
    return waitOn(page, () => sampling.locator('input:not(:checked)').first().click());
  }).finally(() => page.close());
}

async function search(browser: Browser) {
  const page = await visit(browser, 'glossary');
  await page.keyboard.press('/');
  return firstAndLater(TRIES, async () => {
    await page.locator('#search input').fill('');
    await page.evaluate(timeFrom, ['input', '#search [role=option]']);
    return waitOn(page, () => page.keyboard.insertText('sprite angle'));
  }).finally(() => page.close());
}

async function preview(browser: Browser, name: string) {
  const page = await visit(browser, name, STILL);
  const id = await page.locator('figure[id$=export]').evaluate(({ id }) => id);
  await page.evaluate(wake, id);
  await page.evaluate(timeFrom, ['click', `#${id} [role=region]`]);
  const ms = await waitOn(page, () => page.locator(`#${id} button:text-is("Preview")`).click());
  await page.close();
  return { 'first, ms': rounded(ms, 0) };
}

export const tools: Benchmark = {
  title: 'Waits, by the wall clock. The first includes loading and compiling.',
  async run(browser, { pages }) {
    const rows: Record<string, Record<string, number>> = {
      'a keystroke, until it runs': await edit(browser),
      'MapAngle over a quadrant, painted': await sweep(browser),
      'a search': await search(browser),
    };
    const exporting = pagesWithFigures(pages).filter((name) =>
      /id="[\w-]*export"/.test(htmlOf(name)),
    );
    for (const name of exporting) rows[`export from ${name}`] = await preview(browser, name);
    return rows;
  },
};
