/** The built book, served as a host would serve it, and what its benchmarks share. */
import { readdirSync, readFileSync } from 'node:fs';
import type { Browser, BrowserContextOptions, Page } from '@playwright/test';
import { serve } from '../../src/cli/serve.ts';

export const PHONE = { viewport: { width: 390, height: 800 }, isMobile: true, hasTouch: true };

let serving: ReturnType<typeof serve> | undefined;

export async function urlOf(name: string): Promise<string> {
  const { server, url } = await (serving ??= serve({ port: 0 }));
  server.unref();
  return `${url}${name}.html`;
}

export const htmlOf = (name: string): string => readFileSync(`dist/${name}.html`, 'utf8');

/** The names of the built pages that have figures: all of them, unless some are `wanted`. */
export function pagesWithFigures(wanted: string[] = []): string[] {
  if (wanted.length > 0) return wanted;
  const names = readdirSync('dist').flatMap((file) => /^(.*)\.html$/.exec(file)?.[1] ?? []);
  return names.filter((name) => htmlOf(name).includes('client="figure"'));
}

/** The page that runs the most consoles. */
export function heaviestPage(wanted: string[]): string {
  const consoles = (name: string) => htmlOf(name).split('class="console"').length;
  return pagesWithFigures(wanted).sort((a, b) => consoles(b) - consoles(a))[0];
}

/** A tab with an empty cache. The service worker, which would download the whole book, is off. */
export function newTab(browser: Browser, options: BrowserContextOptions = {}): Promise<Page> {
  return browser.newPage({ serviceWorkers: 'block', ...options });
}

export async function visit(browser: Browser, name: string, options?: BrowserContextOptions) {
  const page = await newTab(browser, options);
  await page.goto(await urlOf(name));
  return page;
}

export const rounded = (value: number, places = 1): number => Number(value.toFixed(places));

export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? NaN;

export const median = (values: number[]): number => percentile(values, 0.5);

/** The median of several tries. */
export async function typical(tries: number, measure: (turn: number) => Promise<number> | number) {
  const results = [];
  for (let turn = 0; turn < tries; turn++) results.push(await measure(turn));
  return median(results);
}
