/** What rebuilds the ROM, by CPU time: an edit, and the sliders of parameters. */
import type { Browser, Page } from '@playwright/test';
import type { Benchmark } from '../main.ts';
import { wake } from './in-page.ts';
import { median, pagesWithFigures, rounded, visit } from './site.ts';
import { threadTimes } from './threads.ts';

const STILL = { reducedMotion: 'reduce' } as const;
const TRIES = 4;
/** About as long as a reader takes between reaching for a control and using it. */
const REACH_MS = 1500;
const SETTLE_MS = 600;

/** The heaviest of each kind: a chart, a clip, a sweep and a scene. */
const SLIDERS = [
  ['quadrant-sine-table', 'sine-errors'],
  ['quadrant-sine-table', 'sine-drift'],
  ['angle-map', 'map-cell-size'],
  ['angle-map', 'map-bit-split'],
  ['angle-map', 'map-sandbox'],
  ['radar', 'radar-inset'],
  ['vector-to-angle', 'search-components'],
];

async function firstAndLater(page: Page, act: (turn: number) => Promise<unknown>) {
  await page.waitForTimeout(REACH_MS);
  const times = [];
  for (let turn = 0; turn < TRIES; turn++) {
    times.push(await threadTimes(page, () => act(turn).then(() => page.waitForTimeout(SETTLE_MS))));
  }
  await page.close();
  const [first, ...later] = times;
  const both = (part: keyof typeof first) =>
    [first[part], median(later.map((time) => time[part]))].map((ms) => rounded(ms, 0)).join(', ');
  return { 'longest task': both('longestTask'), page: both('main'), workers: both('workers') };
}

async function edit(browser: Browser, name: string, id?: string) {
  const page = await visit(browser, name, STILL);
  if (id) {
    await page.evaluate(wake, id);
    await page.locator(`#${id} .listing`).getByRole('button', { name: 'Edit' }).click();
  }
  await page.locator('.cm-content').first().press('ControlOrMeta+End');
  return firstAndLater(page, () => page.keyboard.insertText('\n nop'));
}

async function slide(browser: Browser, name: string, id: string) {
  const page = await visit(browser, name, STILL);
  await page.evaluate(wake, id);
  const slider = page.locator(`#${id} .slider input`).first();
  await slider.focus();
  // No value comes twice, as the page keeps its latest builds.
  const { min, max, value } = await slider.evaluate(({ min, max, value }: HTMLInputElement) => ({
    min,
    max,
    value,
  }));
  const others = Array.from({ length: +max - +min + 1 }, (_, step) => +min + step)
    .filter((other) => other !== +value)
    .sort((a, b) => Math.abs(a - +value) - Math.abs(b - +value));
  return firstAndLater(page, (turn) => slider.fill(String(others[turn % others.length])));
}

export const rebuilds: Benchmark = {
  title: 'Rebuilds: CPU milliseconds until all is quiet again, the first time and later.',
  async run(browser, { pages }) {
    const rows: Record<string, Record<string, string>> = {
      'an edit in a chapter': await edit(browser, 'bit-pattern-animation', 'instructions'),
      'an edit in the lab': await edit(browser, 'lab'),
    };
    for (const [name, id] of SLIDERS) {
      if (pagesWithFigures(pages).includes(name)) rows[id] = await slide(browser, name, id);
    }
    return rows;
  },
};
