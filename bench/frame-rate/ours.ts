/** Our emulator in a page, bundled and minified by the same tool as the site. */
import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { build } from 'vite';
import { openPage } from '../browser.ts';

async function bundle(): Promise<string> {
  const result = await build({
    configFile: false,
    logLevel: 'silent',
    publicDir: false,
    build: { write: false, rolldownOptions: { input: join(import.meta.dirname, 'our-page.ts') } },
  });
  if (!('output' in result)) throw new Error('Expected one bundle from Vite.');
  return result.output[0].code;
}

let script: string | undefined;

export async function openOurs(browser: Browser, rom: Uint8Array): Promise<Page> {
  const page = await openPage(browser, {
    '/index.html': '<!doctype html><script type="module" src="/main.js"></script>',
    '/main.js': (script ??= await bundle()),
    '/rom.bin': Buffer.from(rom),
  });
  await page.waitForFunction(() => 'player' in window);
  return page;
}
