/** What the tests of the whole site share. */
import AxeBuilder from '@axe-core/playwright';
import { expect, test as base } from '@playwright/test';
import { parseHTML } from 'linkedom';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { DOWNLOADS } from '../../src/site/book.ts';

export const PAGES = readdirSync('dist').filter((file) => /^(?!404).*\.html$/.test(file));
export const ZIP = `dist/${DOWNLOADS.offline}`;

/** A build of named chapters has no zip or service worker, and links to pages that it lacks. */
export const isDraft = !existsSync(ZIP);

const parsed = {};
export const builtPage = (file) =>
  (parsed[file] ??= parseHTML(readFileSync(`dist/${file}`, 'utf8')).document);

/** Collects console errors, uncaught errors, and requests for anything not under `root`. */
export function watchForProblems(page, root) {
  const problems: string[] = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') problems.push(`${message.text()} ${message.location().url}`);
  });
  page.on('request', (request) => {
    const url = request.url();
    if (!url.startsWith(root) && !/^(blob|data):/.test(url)) problems.push(`Asked for ${url}`);
  });
  return problems;
}

/** Playwright's `test`, but any problem on the page fails it. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const problems = watchForProblems(page, baseURL);
    await use(page);
    expect(problems).toEqual([]);
  },
});

/** Scrolls to each figure in turn, and waits for it to come to life. */
export async function wakeFigures(page) {
  const stillAsleep = await page.evaluate(async () => {
    for (const island of document.querySelectorAll('astro-island')) {
      const figure = island.querySelector('figure') ?? island.firstElementChild;
      if (!figure?.checkVisibility()) continue;
      figure.scrollIntoView({ block: 'center' });
      const deadline = Date.now() + 15_000;
      while (island.hasAttribute('ssr')) {
        if (Date.now() > deadline) return figure.id || island.getAttribute('component-url');
        await new Promise(requestAnimationFrame);
      }
    }
    return null;
  });
  expect(stillAsleep).toBeNull();
}

export async function axeViolations(page, rules?) {
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await (rules ? axe.withRules(rules) : axe).analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 5).map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}

export const sidewaysScroll = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

/** Searches from the keyboard, and opens the first result. */
export async function searchFor(page, query) {
  await page.keyboard.press('/');
  await page.keyboard.type(query);
  await page.waitForSelector('#search [role=option]');
  await page.keyboard.press('Enter');
}
