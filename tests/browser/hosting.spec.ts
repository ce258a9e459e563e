/** The site on a host of the test's own, under a sub-path, with its service worker. */
import { expect, test } from '@playwright/test';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '../../src/cli/serve.ts';
import { writeServiceWorker } from '../../src/site/offline/service-worker.ts';
import { axeViolations, isDraft, searchFor, wakeFigures, watchForProblems } from './site.ts';

test.skip(isDraft);
test.use({ serviceWorkers: 'allow' });

const SUB_PATH = 'shelf/my-book/';
let host, book, root, server;

test.beforeEach(async () => {
  host = mkdtempSync(join(tmpdir(), 'trickbook-host-'));
  book = join(host, SUB_PATH);
  cpSync('dist', book, { recursive: true });
  cpSync('dist/404.html', join(host, '404.html'));
  writeFileSync(join(host, 'index.html'), 'Another site');
  const served = await serve({ port: 0, directory: host });
  server = served.server;
  root = served.url + SUB_PATH;
});

function stopHost() {
  server.close();
  server.closeAllConnections();
}

test.afterEach(() => {
  stopHost();
  rmSync(host, { recursive: true });
});

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

function edit(file, before, after) {
  const path = join(book, file);
  writeFileSync(path, readFileSync(path, 'utf8').replaceAll(before, after));
}

/** Checks for a new edition, and says how its install ended. */
const update = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    return installing.state;
  });

test('after one visit the book is installable, and works with its host gone', async ({ page }) => {
  const problems = watchForProblems(page, root);
  let hadConsole;
  await page.exposeFunction('noteConsole', (isRunning) => (hadConsole = isRunning));
  await page.addInitScript(() => {
    const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
    navigator.serviceWorker.register = (...given) => {
      window.noteConsole(Boolean(document.querySelector('[data-running]')));
      return register(...given);
    };
  });
  await page.goto(root);
  await isKept(page);
  expect(hadConsole, 'the console runs before the worker starts').toBe(true);

  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  stopHost();
  await page.goto(`${root}bit-pattern-animation.html?from=a-friend`);
  await wakeFigures(page);
  await searchFor(page, 'nibble');
  await expect(page).toHaveURL(`${root}glossary.html#nibble`);
  expect(problems).toEqual([]);
});

test('a new edition arrives whole or not at all, and keeps what the reader stored', async ({
  page,
  context,
}) => {
  await page.goto(`${root}credits.html`);
  await isKept(page);
  await page.evaluate(() => localStorage.setItem('an-edit', 'rts'));

  edit('credits.html', '<h1>Credits', '<h1>New credits');
  edit('glossary.html', '<h1>Glossary', '<h1>New glossary');
  await writeServiceWorker(book);

  // The upload is half done: the new worker is there, but one page is still the old one.
  edit('glossary.html', '<h1>New glossary', '<h1>Glossary');
  expect(await update(page)).toBe('redundant');
  await page.reload();
  await expect(page.locator('h1')).toHaveText('Credits');

  edit('glossary.html', '<h1>Glossary', '<h1>New glossary');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(page.getByText('A new edition')).toBeVisible();
  const otherTab = await context.newPage();
  await otherTab.goto(`${root}glossary.html`);
  await expect(otherTab.locator('h1')).toHaveText('Glossary');

  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(page.locator('h1')).toHaveText('New credits');
  await expect(otherTab.locator('h1')).toHaveText('New glossary');
  await expect(page.getByText('A new edition')).toBeHidden();
  expect(await page.evaluate(() => localStorage.getItem('an-edit'))).toBe('rts');
});

test('a wrong address, however deep, leads back to the front page', async ({ page }) => {
  test.skip(Boolean(process.env.SITE_URL), 'The link then goes to the published site.');
  const response = await page.goto(`${root}no/such/page.html`);
  expect(response.status()).toBe(404);
  await expect(page.getByRole('link')).toHaveAttribute('href', `${root}index.html`);
  expect(await axeViolations(page)).toEqual([]);
});
