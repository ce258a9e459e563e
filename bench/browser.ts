/** What every benchmark needs from Chromium: a page made of given files, and its CPU time. */
import { chromium, type Browser, type Page } from '@playwright/test';
import { chromiumOptions } from '../tests/browser/browsers.ts';

export type Files = Record<string, string | Buffer>;

const ORIGIN = 'https://bench.invalid';
const TYPES: Record<string, string> = { html: 'text/html', js: 'text/javascript', css: 'text/css' };

export function launchBrowser({ optimiseWasm = true } = {}): Promise<Browser> {
  return chromium.launch({
    ...chromiumOptions(),
    args: [
      // WebAssembly goes straight to the optimising compiler, so the peers are at their best.
      ...(optimiseWasm ? ['--js-flags=--no-liftoff'] : []),
      '--enable-unsafe-swiftshader',
      '--autoplay-policy=no-user-gesture-required',
      '--disable-background-networking',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
}

/** A page that can reach these files and nothing else. `prepare` runs before its own scripts. */
export async function openPage(browser: Browser, files: Files, prepare?: () => void) {
  const page = await browser.newPage();
  await page.route('**/*', (route) => {
    const { origin, pathname } = new URL(route.request().url());
    const body = origin === ORIGIN ? files[pathname] : undefined;
    if (body === undefined) return route.abort();
    const type = TYPES[pathname.split('.').at(-1) ?? ''] ?? 'application/octet-stream';
    return route.fulfill({ body, contentType: `${type}; charset=utf-8` });
  });
  if (prepare) await page.addInitScript(prepare);
  await page.goto(`${ORIGIN}/index.html`);
  return page;
}

/** Reads the CPU seconds that a page's main thread has used. Other processes do not add to it. */
export async function cpuClock(page: Page): Promise<() => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    const threadTime = metrics.find(({ name }) => name === 'ThreadTime');
    if (!threadTime) throw new Error('Chromium did not report ThreadTime.');
    return threadTime.value;
  };
}
