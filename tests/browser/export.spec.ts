import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { choose, openChapter, openFigure, patchSource, press, slide } from './figures.ts';
import { test } from './site.ts';

test("a chapter's routine is previewed and downloaded with the reader's edit", async ({ page }) => {
  await openChapter(page, 'bit-pattern-animation');
  const figure = await openFigure(page, 'export');
  await press(figure, 'Preview');
  await expect(figure.getByRole('region')).toContainText('s16 TB_animStep(TB_Animation *record);');

  await choose(figure, 'GNU as');
  await patchSource(page, 'tricks/anim.asm', 'addq.w  #1,d0', 'addq.w  #2,d0');
  await expect(figure.getByRole('region')).toContainText('addq.w  #2,%d0');

  const [saved] = await Promise.all([page.waitForEvent('download'), press(figure, 'Download zip')]);
  const files = unzipSync(readFileSync(await saved.path()));
  expect(saved.suggestedFilename()).toBe('trickbook-AnimStep-gas.zip');
  expect(strFromU8(files['trickbook_anim.s'])).toContain('addq.w  #2,%d0');

  await patchSource(page, 'tricks/anim.asm', '.done:', '.done: bra.s *');
  await expect(figure.getByRole('status')).toContainText('still running');
});

test('an export copies what the reader set in a figure', async ({ page }) => {
  await openChapter(page, 'quadrant-sine-table');
  const grid = await openFigure(page, 'sine-grid');
  const figure = await openFigure(page, 'sine-export');
  const offers = figure.getByRole('button', { name: /^Copy from figure/ });
  await expect(offers).toHaveCount(0);

  await openFigure(page, 'sine-grid');
  await slide(grid, 'Fraction bits', 8);
  await openFigure(page, 'sine-export');
  await offers.click();
  await choose(figure, 'Raw tables');
  const table = await downloadedTable(figure, /\.bin$/);
  expect([table.readInt16BE(0), table.readInt16BE(30 * 4 + 2)]).toEqual([256, 128]);
});

test("a shading routine is exported in the reader's colour", async ({ page }) => {
  await openChapter(page, 'shadow-subtraction');
  await slide(await openFigure(page, 'ramp'), 'Blue', 0);
  const figure = await openFigure(page, 'export');
  await figure.getByRole('button', { name: /^Copy from figure/ }).click();
  await expect(figure).toContainText('$0AE');

  await figure.locator('input[type=color]').fill('#0005fa');
  await choose(figure, 'Raw tables');
  const ramp = await downloadedTable(figure, /ramp.*\.bin$/i);
  expect([ramp.readUInt16BE(12), ramp.readUInt16BE(14)]).toEqual([0xc00, 0xe00]);
});

async function downloadedTable(figure, name) {
  const download = figure.page().waitForEvent('download');
  await press(figure, 'Download zip');
  const files = unzipSync(readFileSync(await (await download).path()));
  return Buffer.from(Object.entries(files).find(([path]) => name.test(path))[1]);
}
