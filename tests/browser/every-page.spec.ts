/** What holds for every built page. A new page is tested without being named here. */
import { expect } from '@playwright/test';
import { existsSync } from 'node:fs';
import {
  axeViolations,
  builtPage,
  isDraft,
  PAGES,
  sidewaysScroll,
  test,
  wakeFigures,
} from './site.ts';

const CONSOLE_BUDGET = 150_000;
const FONT_BUDGET = 25_000;
const PHONE = { width: 360, height: 740 };
/** The rules whose verdict a theme or a width can change. */
const VISUAL_RULES = ['color-contrast', 'scrollable-region-focusable', 'button-name', 'link-name'];

/** Runs in the page, before anything else does. */
function takeNotes() {
  window.notes = { shift: 0 };
  new MutationObserver(() => (window.notes.running ??= performance.now())).observe(document, {
    subtree: true,
    attributeFilter: ['data-running'],
  });
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.notes.shift += value;
  }).observe({ type: 'layout-shift' });
}

/** Runs in the page: compressed sizes of all that was asked for before the first console ran. */
function earlyDownloads() {
  return [
    ...performance.getEntriesByType('navigation'),
    ...performance.getEntriesByType('resource'),
  ]
    .filter(({ startTime }) => startTime < (window.notes.running ?? Infinity))
    .map(({ name, encodedBodySize }) => ({ name, bytes: encodedBodySize }));
}

const total = (downloads) => downloads.reduce((sum, { bytes }) => sum + bytes, 0);

for (const file of PAGES) {
  test.describe(file, () => {
    test('is light, steady and accessible, on a desk and on a phone', async ({ page }) => {
      await page.addInitScript(takeNotes);
      await page.goto(file);
      const firstConsole = page.locator('.console').first();
      const hasConsole = (await firstConsole.count()) > 0;
      if (hasConsole) {
        await firstConsole.evaluate((element) => element.scrollIntoView({ block: 'nearest' }));
        await expect(firstConsole).toHaveAttribute('data-running');
      }
      await wakeFigures(page);

      const downloads = await page.evaluate(earlyDownloads);
      expect
        .soft(total(downloads.filter(({ name }) => name.endsWith('.woff2'))))
        .toBeLessThan(FONT_BUDGET);
      if (hasConsole) {
        console.log(`${file}: ${total(downloads)} bytes until its first console runs`);
        const list = downloads.map(({ name, bytes }) => `${bytes} ${name}`).join('\n');
        expect.soft(total(downloads), list).toBeLessThanOrEqual(CONSOLE_BUDGET);
      }
      expect.soft(await page.evaluate(() => window.notes.shift), 'layout shift').toBeLessThan(0.01);

      await page.evaluate(() => document.querySelector('[data-pause-all]').click());
      expect.soft(await axeViolations(page)).toEqual([]);

      await page.setViewportSize(PHONE);
      await page.emulateMedia({ colorScheme: 'dark' });
      await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
      expect.soft(await sidewaysScroll(page), 'sideways scroll').toBe(0);
      expect.soft(await axeViolations(page, VISUAL_RULES)).toEqual([]);
    });

    test('has no broken link, missing file or repeated id', () => {
      const document = builtPage(file);
      const ids = [...document.querySelectorAll('[id]')].map(({ id }) => id);
      expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);

      const urls = [...document.querySelectorAll('[href], [src]')]
        .map((element) => element.getAttribute('href') ?? element.getAttribute('src'))
        .filter((url) => !/^(https?|data):/.test(url));
      const isBroken = (url) => {
        const [path, fragment] = url.split('#');
        const target = path || file;
        if (path.startsWith('/')) return true;
        if (!existsSync(`dist/${target}`)) return !(isDraft && /\.(html|zip)$/.test(target));
        // A fragment with "=" in it carries settings, and is not an anchor.
        if (!fragment || fragment.includes('=')) return false;
        return !builtPage(target).getElementById(decodeURIComponent(fragment));
      };
      expect([...new Set(urls)].filter(isBroken)).toEqual([]);
    });

    test.describe('with JavaScript off', () => {
      test.use({ javaScriptEnabled: false, viewport: PHONE });

      test('shows its text, and a still of each console', async ({ page }) => {
        await page.goto(file);
        await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
        await expect(page.getByRole('button', { name: 'Search' })).toBeHidden();
        const blank = await page
          .locator('.console')
          .evaluateAll((consoles) =>
            consoles
              .filter((each) => !each.querySelector('img[src]')?.checkVisibility())
              .map((each) => each.closest('[id]').id),
          );
        expect(blank).toEqual([]);
        expect(await sidewaysScroll(page)).toBe(0);
      });
    });
  });
}
