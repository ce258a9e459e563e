import { expect } from '@playwright/test';
import { decode } from 'fast-png';
import { readFileSync } from 'node:fs';
import { axeViolations, builtPage, isDraft, PAGES, test } from './site.ts';

test('the first stop for the keyboard skips to the text', async ({ page }) => {
  await page.goto('glossary.html');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to the text' })).toBeInViewport();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  await expect(page.locator('main :focus')).toHaveText('A');
});

test('a chosen theme is in place before the next page has a body', async ({ page }) => {
  await page.goto('glossary.html');
  await page.getByRole('button', { name: 'Theme' }).click();
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.body) window.firstTheme ??= document.documentElement.dataset.theme ?? 'none';
    }).observe(document, { childList: true, subtree: true });
  });
  await page.getByRole('button', { name: 'Contents' }).click();
  await page.locator('#menu').getByRole('link', { name: 'Credits' }).click();
  await expect(page).toHaveTitle('Credits · Trickbook');
  expect(await page.evaluate(() => window.firstTheme)).toBe('dark');

  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(page.locator('.masthead')).toBeHidden();
});

test('the outline leads to a section, and marks it', async ({ page }) => {
  await page.goto('reference.html');
  await page.locator('.outline').getByRole('link', { name: 'Conditions' }).click();
  await expect(page.getByRole('heading', { name: 'Conditions' })).toBeInViewport();
  await expect(page.locator('.outline [aria-current]')).toHaveText('Conditions');
});

test.describe('search', () => {
  test.beforeEach(({ page }) => page.goto('credits.html'));

  test('finds a term, though it is misspelt, from the keyboard alone', async ({ page }) => {
    await page.keyboard.press('Control+k');
    await page.keyboard.type('hexadecmal');
    await expect(page.getByRole('option').first()).toHaveAttribute('href', /hexadecimal/);
    await page.getByRole('combobox').fill('sprite');
    await expect(page.getByRole('option', { selected: true })).toHaveAttribute(
      'href',
      'glossary.html#sprite',
    );
    expect(await axeViolations(page)).toEqual([]);

    const second = await page
      .getByRole('option')
      .nth(1)
      .evaluate((link) => link.href);
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(second);
  });

  test('finds a routine at its listing', async ({ page }) => {
    test.skip(isDraft);
    await page.keyboard.press('/');
    await page.keyboard.type('animstep');
    await expect(page.getByRole('option').first()).toHaveAttribute(
      'href',
      /#listing-AnimStep(-\d+)?$/,
    );
  });

  test('treats markup as text, and gives the focus back on Escape', async ({ page }) => {
    const button = page.getByRole('button', { name: 'Search' });
    await button.click();
    await page.keyboard.type('<img src=x> (qqqq[');
    await expect(page.getByRole('dialog').getByRole('status')).toHaveText('Nothing found');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(button).toBeFocused();
  });
});

test('every page has its own title, description and preview, and is in the sitemap', () => {
  test.skip(isDraft);
  const sitemap = readFileSync('dist/sitemap.xml', 'utf8');
  for (const selector of ['[property="og:title"]', '[name=description]', '[property="og:image"]']) {
    const values = PAGES.map((file) => builtPage(file).querySelector(selector).content);
    expect(new Set(values.filter(Boolean)).size).toBe(PAGES.length);
  }
  for (const file of PAGES) {
    expect(sitemap).toContain(`/${file}</loc>`);
    const preview = decode(readFileSync(`dist/previews/${file.replace('.html', '.png')}`));
    expect([preview.width, preview.height]).toEqual([1200, 630]);
  }
});

test('the symbols belong to the ROM that is offered', () => {
  const rom = readFileSync('dist/trickbook.bin');
  const symbols = readFileSync('dist/trickbook.sym', 'utf8');
  const resetVector = rom.toString('hex', 4, 8);
  expect(rom.toString('latin1', 0x100, 0x104)).toBe('SEGA');
  expect(symbols).toMatch(new RegExp(`^${resetVector} T \\w+$`, 'm'));
  expect(symbols).toMatch(/^00ff[\da-f]{4} B SceneRequest$/m);
});
