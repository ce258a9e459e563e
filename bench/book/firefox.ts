/** The heaviest page in Firefox, scrolled from end to end at full speed. */
import { launch } from 'puppeteer-core';
import { firefoxPath } from '../../tests/browser/browsers.ts';
import type { Benchmark } from '../main.ts';
import { scrollThrough } from './in-page.ts';
import { framesASecond, PIXELS_PER_SECOND } from './scrolling.ts';
import { heaviestPage, rounded, urlOf } from './site.ts';

export const firefox: Benchmark = {
  title: 'Scrolling in Firefox, which cannot be slowed.',
  async run(_chromium, { pages }) {
    const name = heaviestPage(pages);
    const browser = await launch({ browser: 'firefox', executablePath: firefoxPath() });
    try {
      const page = await browser.newPage();
      await page.goto(await urlOf(name));
      await page.evaluate(() => document.querySelector('figure')?.scrollIntoView());
      await page.waitForSelector('[data-live]');
      const gaps = await page.evaluate(scrollThrough, PIXELS_PER_SECOND);
      const row = {
        'frames a second': framesASecond(gaps),
        'longest frame, ms': rounded(Math.max(...gaps), 0),
        'figures woken': (await page.$$('[data-live]')).length,
        'figures stopped': (await page.$$('.fault')).length,
      };
      return { [name]: row };
    } finally {
      await browser.close();
    }
  },
};
