/** The zip, unpacked and opened as a reader would: from a path with spaces, with no server. */
import { expect, test } from '@playwright/test';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launch } from 'puppeteer-core';
import { unpackOffline } from '../../src/site/offline/unpack.ts';
import { chromiumOptions, firefoxPath } from './browsers.ts';
import { isDraft, PAGES, searchFor, wakeFigures, watchForProblems, ZIP } from './site.ts';

test.skip(isDraft);

/** Puppeteer drives these, as Playwright needs a Firefox patched for it. */
const BROWSERS = {
  Chromium: () => {
    const { executablePath, args } = chromiumOptions();
    const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
    return launch({ executablePath, args: [...args, ...asRoot] });
  },
  Firefox: () =>
    launch({
      browser: 'firefox',
      executablePath: firefoxPath(),
      // Puppeteer relaxes this rule, and a reader's Firefox does not.
      extraPrefsFirefox: { 'security.fileuri.strict_origin_policy': true },
    }),
};

/** Runs in the page, before anything else does. A worker may start early and be asked nothing. */
function countWorkers() {
  window.workers = { asked: 0, answers: 0 };
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener('message', () => window.workers.answers++);
    }
    postMessage(...given) {
      window.workers.asked++;
      super.postMessage(...given);
    }
  };
}

/** Runs in the page: loads every module, lazy ones too, and says how many there are. */
async function importEverything() {
  const { imports } = JSON.parse(document.querySelector('[type=importmap]').textContent);
  const modules = await Promise.all(Object.values(imports).map((url) => import(url)));
  return new Set(modules).size;
}

let folder;
test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'my books '));
  unpackOffline(ZIP, folder);
});
test.afterAll(() => rmSync(folder, { recursive: true }));

test('the folder has the ROM, its symbols and the licences', () => {
  for (const file of ['trickbook.bin', 'trickbook.sym']) {
    expect(readFileSync(join(folder, file)).equals(readFileSync(`dist/${file}`))).toBe(true);
  }
  const licences = readFileSync(join(folder, 'licences.txt'), 'utf8');
  for (const words of ['MIT License', 'SIL OPEN FONT LICENSE', 'preact', 'minisearch']) {
    expect(licences).toContain(words);
  }
});

for (const [name, start] of Object.entries(BROWSERS)) {
  test(`${name} runs every figure, the fonts and search from the folder`, async () => {
    test.setTimeout(240_000);
    const root = `${pathToFileURL(folder)}/`;
    await using browser = await start();
    const page = await browser.newPage();
    const problems = watchForProblems(page, root);
    await page.evaluateOnNewDocument(countWorkers);

    for (const file of PAGES) {
      await test.step(file, async () => {
        await page.goto(root + file);
        await wakeFigures(page);
        await page.waitForFunction(() => !window.workers.asked || window.workers.answers);
        await page.waitForSelector('.console:not([data-running])', { hidden: true });
        expect(
          await page.$$eval('.fault', (faults) => faults.map((each) => each.textContent)),
        ).toEqual([]);
      });
    }

    await page.goto(`${root}index.html`);
    expect(await page.$('a[href$=".zip"]')).toBeNull();
    const fonts = await page.evaluate(() =>
      Promise.all([...document.fonts].map((font) => font.load().then(() => font.status))),
    );
    expect(fonts).toEqual(['loaded', 'loaded', 'loaded']);
    expect(await page.evaluate(importEverything)).toBe(
      readdirSync('dist/assets').filter((file) => file.endsWith('.js')).length,
    );
    await searchFor(page, 'nibble');
    await expect.poll(() => page.url()).toBe(`${root}glossary.html#nibble`);
    expect(problems).toEqual([]);
  });

  test(`${name} sweeps a whole quadrant from the folder, and again on a patched ROM`, async () => {
    test.setTimeout(120_000);
    const root = `${pathToFileURL(folder)}/`;
    await using browser = await start();
    const page = await browser.newPage();
    const problems = watchForProblems(page, root);
    const textOf = (selector) => page.$eval(`#atan-race ${selector}`, (at) => at.textContent);
    const eventually = (selector) => expect.poll(() => textOf(selector), { timeout: 50_000 });
    const worstOfLogs = '[data-part=LogAngle] td:last-child';

    await page.goto(`${root}choosing-an-arctangent.html`);
    await page.$eval('#atan-race', (figure) => figure.scrollIntoView({ block: 'center' }));
    await eventually('[data-readout="Calls made"]').toBe((5 * 640 * 448).toLocaleString('en'));

    // The build cannot know this answer: the diagonal now points along the x axis.
    await page.evaluate(() => window.trickbook.patchRom({ 'LogArctangents+LOG_DIAGONAL.b': 0 }));
    await eventually(worstOfLogs).toMatch(/^45\.\d\d°$/);
    expect(problems).toEqual([]);
  });

  test(`${name} carries edits and progress from one file of the folder to another`, async () => {
    const root = `${pathToFileURL(folder)}/`;
    await using browser = await start();
    const page = await browser.newPage();
    const problems = watchForProblems(page, root);
    const click = (selector) => page.$eval(selector, (button) => button.click());

    await page.goto(`${root}bit-pattern-animation.html`);
    await click('#exercise-mend-the-step [data-work]');
    await page.waitForSelector('#exercise-mend-the-step .editor');
    await click('#exercise-mend-the-step .exercise-check');
    await page.waitForSelector('.stepper');
    await page.type('#exercise-count-the-beats input', '7');
    await page.keyboard.press('Enter');
    await page.waitForSelector('#exercise-count-the-beats[data-solved]');
    await click('#listing-AnimStart [data-work]');
    await page.waitForSelector('#listing-AnimStart .cm-focused');
    await page.keyboard.press('End');
    await page.keyboard.type(' nop');
    await page.waitForSelector('#listing-AnimStart[data-edited]');

    await page.goto(`${root}lab.html`);
    await page.waitForSelector('.lab-picture');
    const edited = await page.evaluate(() => Object.keys(window.trickbook.edition.value.edits));
    expect(edited).toEqual(['tricks/anim.asm']);
    await page.evaluate((source) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([source], 'mine.asm'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }, ' dc.l 0,8\n divu #0,d0');
    await page.waitForSelector('.lab-status[data-fault]');
    await page.reload();
    await page.waitForSelector('.lab-status[data-fault]');
    await click('[data-work=list]');
    const dialog = await page.waitForSelector('.work-dialog');
    expect(await dialog.evaluate(({ textContent }) => textContent)).toMatch(
      /solved 1 exercise.*rom\/tricks\/anim\.asm/,
    );
    expect(problems).toEqual([]);
  });
}
