/** From asking for a page to its first emulated frame, with nothing cached: ours beside EmulatorJS. */
import { globSync, readFileSync, statSync } from 'node:fs';
import { type Files, launchBrowser, openPage } from '../browser.ts';
import { peerFiles, PEERS } from '../frame-rate/peers.ts';
import type { Benchmark } from '../main.ts';
import { median, pagesWithFigures, rounded } from './site.ts';

const TRIES = 3;

declare global {
  interface Window {
    firstFrameAt?: number;
  }
}

/** Runs in the page. Our console says that it has drawn; a peer hands a picture to WebGL. */
function noteFirstFrame(): void {
  const note = () => (window.firstFrameAt ??= performance.now());
  new MutationObserver(note).observe(document, {
    subtree: true,
    attributeFilter: ['data-running'],
  });
  addEventListener('DOMContentLoaded', () =>
    document.querySelector('.console')?.scrollIntoView({ block: 'nearest', behavior: 'instant' }),
  );
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    const upload = prototype.texSubImage2D;
    Reflect.set(prototype, 'texSubImage2D', function (this: unknown, ...args: number[]) {
      if (args[5] >= 224 && args[5] <= 240) note();
      Reflect.apply(upload, this, args);
    });
  }
}

function builtFiles(): Files {
  const paths = globSync('**', { cwd: 'dist' }).filter((path) => statSync(`dist/${path}`).isFile());
  return Object.fromEntries(paths.map((path) => [`/${path}`, readFileSync(`dist/${path}`)]));
}

export const coldStart: Benchmark = {
  title: 'Milliseconds from a cold start to the first emulated frame',
  async run(_, { pages }) {
    const book = builtFiles();
    const rom = readFileSync('dist/trickbook.bin');
    const sites: [string, Files][] = [['EmulatorJS', peerFiles(PEERS.PicoDrive, rom)]];
    for (const name of pagesWithFigures(pages)) {
      sites.push([name, { ...book, '/index.html': book[`/${name}.html`] }]);
    }

    // The other benchmarks' browser optimises all WebAssembly first, which would delay the peer.
    const browser = await launchBrowser({ optimiseWasm: false });
    const times = sites.map((): number[] => []);
    for (let turn = 0; turn < TRIES; turn++) {
      for (const [i, [, files]] of sites.entries()) {
        const page = await openPage(browser, files, noteFirstFrame);
        const found = await page.waitForFunction(() => window.firstFrameAt, null, { polling: 250 });
        times[i].push(Number(await found.jsonValue()));
        await page.close();
      }
    }
    await browser.close();

    const row = (ms: number) => ({
      ms: rounded(ms, 0),
      '× sooner': rounded(median(times[0]) / ms),
    });
    return Object.fromEntries(sites.map(([name], i) => [name, row(median(times[i]))]));
  },
};
