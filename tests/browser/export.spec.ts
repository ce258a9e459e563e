import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { choose, openChapter, openFigure, patchSource, press } from './figures.ts';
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
