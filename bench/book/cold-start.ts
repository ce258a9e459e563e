/** From the first request to the first frame, with an empty cache: each page, and EmulatorJS. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Browser } from '@playwright/test';
import { demoCartridge } from '../../src/cartridge/node.ts';
import { serve } from '../../src/cli/serve.ts';
import { launchBrowser } from '../browser.ts';
import { peerFiles, PEERS } from '../frame-rate/peers.ts';
import type { Benchmark } from '../main.ts';
import { htmlOf, newTab, pagesWithFigures, rounded, typical, urlOf } from './site.ts';

const TRIES = 3;
/** Tall enough that each page's first console is in view. */
const VIEWPORT = { width: 1280, height: 1400 };

declare const firstFrame: Promise<number>;

/** Runs in the page. Our first frame goes to a 2D canvas, and the peer's to a WebGL texture. */
function noteFirstFrame(): void {
  const drawn = new Promise<number>((resolve) => {
    new MutationObserver(() => resolve(performance.now())).observe(document, {
      subtree: true,
      attributeFilter: ['data-running'],
    });
    for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
      const upload = prototype.texSubImage2D;
      prototype.texSubImage2D = function (this: unknown, ...args: unknown[]) {
        if (args[5] === 224 || args[5] === 240) resolve(performance.now());
        Reflect.apply(upload, this, args);
      };
    }
  });
  Object.assign(window, { firstFrame: drawn });
}

const timeStart = (browser: Browser, url: string) =>
  typical(TRIES, async () => {
    const page = await newTab(browser, { viewport: VIEWPORT });
    await page.addInitScript(noteFirstFrame);
    await page.goto(url, { waitUntil: 'domcontentloaded' });
    const ms = await page.evaluate(() => {
      document.querySelector('.console')?.scrollIntoView({ block: 'nearest' });
      return firstFrame;
    });
    await page.close();
    return ms;
  });

async function timePeer(browser: Browser): Promise<number> {
  const directory = mkdtempSync(join(tmpdir(), 'trickbook-'));
  for (const [path, content] of Object.entries(peerFiles(PEERS.PicoDrive, demoCartridge().rom))) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), content);
  }
  const { server, url } = await serve({ port: 0, directory });
  const ms = await timeStart(browser, url);
  server.close();
  rmSync(directory, { recursive: true });
  return ms;
}

export const coldStart: Benchmark = {
  title: 'Cold start to the first frame, from the same local server.',
  async run(_shared, { pages }) {
    // Optimising all of its WebAssembly first would delay the peer's first frame.
    const browser = await launchBrowser({ optimiseWasm: false });
    const peer = await timePeer(browser);
    const rows: Record<string, Record<string, number>> = { EmulatorJS: { ms: rounded(peer, 0) } };
    for (const name of pagesWithFigures(pages)) {
      if (!htmlOf(name).includes('class="console"')) continue;
      const ms = await timeStart(browser, await urlOf(name));
      rows[name] = { ms: rounded(ms, 0), '× sooner': rounded(peer / ms) };
    }
    await browser.close();
    return rows;
  },
};
