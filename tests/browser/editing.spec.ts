/** Editing, exercises, and keeping and sharing both, in the chapter on bit patterns. */
import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { buildCartridge } from '../../src/cartridge/build.ts';
import { readSources } from '../../src/cartridge/node.ts';
import { openChapter, openFigure, press, readout } from './figures.ts';
import { axeViolations, sidewaysScroll, test } from './site.ts';

const CHAPTER = 'bit-pattern-animation';
const FILE = 'tricks/anim.asm';
const SOURCE = readSources()[FILE];
/** Beats become rests, and rests beats. */
const INVERTED = SOURCE.replace('beq.s   .shift', 'bne.s   .shift');
const lineOf = (text) => SOURCE.split('\n').findIndex((line) => line.includes(text)) + 1;

async function openEditor(page) {
  const listing = page.locator('[data-listing=AnimStep]').last();
  await press(listing, 'Edit');
  await expect(listing.getByRole('textbox')).toBeFocused();
  return listing;
}

async function type(editor, text) {
  await editor.getByRole('textbox').press('ControlOrMeta+a');
  await editor.page().keyboard.insertText(text);
}

/** The pattern %100 has 20 beats in 60 frames, and 40 rests. */
async function expectBeats(page, beats) {
  await expect(readout(await openFigure(page, 'timelines'), 'Beats 2')).toHaveText(String(beats));
}

async function linkFrom(place) {
  await press(place, 'Share');
  const dialog = place.page().getByRole('dialog', { name: 'Share' });
  const link = await dialog.getByRole('textbox').inputValue();
  await press(dialog, 'Close');
  return link;
}

async function openWork(page) {
  await press(page, 'Contents');
  await press(page, 'Your work');
  return page.getByRole('dialog', { name: 'Your work' });
}

async function downloaded(page, start) {
  const [download] = await Promise.all([page.waitForEvent('download'), start()]);
  return readFileSync(await download.path());
}

const notices = (page) => page.locator('.notices');

test('an edit runs in the figures, the game and the ROM, and survives mistakes', async ({
  page,
}) => {
  await openChapter(page, CHAPTER);
  const listing = await openEditor(page);
  // The manual gives `beq.s` 2 bytes, and 8 cycles or 10 if it branches.
  await expect(listing.locator('.editor-costs')).toContainText('28–10');
  await type(listing, INVERTED);
  await expect(listing).toContainText('Your version is running.');
  await expect(page.locator('[data-listing=AnimStep] .code').first()).toContainText(
    'bne.s   .shift',
  );
  await expectBeats(page, 40);

  const { rom } = buildCartridge({ ...readSources(), [FILE]: INVERTED });
  expect((await downloaded(page, () => press(listing, 'Download ROM'))).equals(rom)).toBe(true);
  await press(listing, 'Try in the game');
  await expect(listing.locator('.console')).toHaveAttribute('data-running');
  await press(listing, 'Try in the game');

  await type(listing, INVERTED.replace('addq.w  #1,d0', 'addq.w  #9,d0'));
  await expect(listing.getByRole('status')).toContainText(`Line ${lineOf('addq.w')}:`);
  await listing.getByRole('textbox').press('Tab');
  await expect(listing.getByRole('button', { name: /^Line/ })).toBeFocused();
  expect(await axeViolations(page)).toEqual([]);
  await page.reload();
  await expect(notices(page)).toContainText('does not assemble');
  await expectBeats(page, 40);

  await type(await openEditor(page), SOURCE.replace('ANIM_FRAME(a0),d0', 'ANIM_FRAME+1(a0),d0'));
  const line = lineOf('ANIM_FRAME(a0),d0');
  await expect(listing.getByRole('status')).toContainText(new RegExp(`Line ${line}: .* is odd`));
  await expect(await openFigure(page, 'timelines')).toContainText(`${FILE}, line ${line}`);

  await press(notices(page), 'Reset');
  await expectBeats(page, 20);
  await expect(notices(page)).toBeEmpty();
});

test('exercises are judged, stepped through and remembered, on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openChapter(page, CHAPTER);
  const guess = page.locator('#exercise-count-the-beats');
  await guess.getByRole('textbox').fill('6');
  await press(guess, 'Check');
  await expect(guess.getByRole('status')).toContainText('two whole rounds');
  await guess.getByRole('textbox').fill('%111');
  await guess.getByRole('textbox').press('Enter');
  await expect(guess.getByText('Solved')).toBeVisible();

  const mend = page.locator('#exercise-mend-the-step');
  const solution = await mend.locator('details .code').textContent();
  await press(mend, 'Edit the code');
  await press(mend, 'Check');
  await expect(mend.getByRole('status')).toContainText('d0.w should be 0 ($0000), but it is 8');
  await press(mend, 'Next step');
  await expect(readout(mend, 'd0')).toHaveText(/0007$/);
  expect(await sidewaysScroll(page)).toBe(0);
  expect(await axeViolations(page)).toEqual([]);

  await type(mend, 'AnimStep:\n nop\n.again: bra.s .again');
  await press(mend, 'Check');
  await expect(mend.getByRole('status')).toContainText(/Line 3: .*still running/);
  await type(mend, `${solution} ; mine`);
  await mend.getByRole('textbox').press('Control+Enter');
  await expect(mend.getByRole('status')).toContainText('Right for all');

  await page.reload();
  await mend.scrollIntoViewIfNeeded();
  await expect(mend.getByText('Solved')).toBeVisible();
  await expect(mend.getByRole('textbox')).toContainText('; mine');
  await expect(guess.getByRole('textbox')).toHaveValue('%111');
});

test("a link carries settings and code, and leaves the reader's own alone", async ({ page }) => {
  await openChapter(page, CHAPTER);
  const listing = await openEditor(page);
  await type(listing, INVERTED);
  await expectBeats(page, 40);
  const sandbox = await openFigure(page, 'sandbox');
  await sandbox.locator('.bits button').first().click();
  const pattern = await readout(sandbox, 'Pattern').textContent();
  const link = await linkFrom(sandbox);
  await type(listing, `; my own\n${SOURCE}`);

  await page.reload();
  const work = await openWork(page);
  await work.getByRole('textbox').fill(link.slice(0, -40));
  await press(work, 'Open');
  await expect(work.getByRole('status')).toContainText('cut short');
  await work.getByRole('textbox').fill(link.replace(/^.*\//, 'https://another.example/copy/'));
  await press(work, 'Open');
  await expect(readout(sandbox, 'Pattern')).toHaveText(pattern);
  await expect(sandbox).toBeInViewport();
  await expectBeats(page, 40);

  await type(await openEditor(page), `; on top of the link\n${INVERTED}`);
  await press(notices(page), 'Back to mine');
  await expectBeats(page, 20);
  const saved = await downloaded(page, async () => press(await openWork(page), 'Save to a file'));
  expect(JSON.parse(String(saved)).entries[`edit:${FILE}`].text).toBe(`; my own\n${SOURCE}`);
  expect(String(saved)).toContain('; on top of the link');
});

test("an edit of an older book is merged into this one's file, and goes on", async ({ page }) => {
  const older = (text) => text.replace('; Bit-pattern animation', '; An older first line');
  const entry = { text: older(INVERTED), base: older(SOURCE), time: 0 };
  const key = `trickbook:1:edit:${FILE}`;
  await page.addInitScript((item) => localStorage.setItem(...item), [key, JSON.stringify(entry)]);
  await openChapter(page, CHAPTER);
  await expectBeats(page, 40);
  await expect(await openEditor(page)).toContainText('Both sets of changes are here.');
  await page.keyboard.press('End');
  await page.keyboard.insertText('\n nop');
  const stored = await page.evaluate((name) => localStorage.getItem(name), key);
  expect(JSON.parse(stored).text).toBe(INVERTED.replace('AnimStep:', 'AnimStep:\n nop'));
});

test('a second tab follows the first', async ({ page, context }) => {
  const other = await context.newPage();
  await openChapter(other, CHAPTER);
  await openChapter(page, CHAPTER);
  await type(await openEditor(page), INVERTED);
  await other.bringToFront();
  await expect(notices(other)).toContainText('Figures run your edit');
  await expectBeats(other, 40);
});

test('with storage blocked, edits still run and travel by file', async ({ page, context }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await openChapter(page, CHAPTER);
  await type(await openEditor(page), INVERTED);
  await expectBeats(page, 40);
  const buffer = await downloaded(page, () => press(notices(page), 'Save to a file'));

  const other = await context.newPage();
  await openChapter(other, CHAPTER);
  const work = await openWork(other);
  const file = { name: 'work.json', mimeType: 'application/json', buffer };
  await work.getByLabel('Load from a file').setInputFiles(file);
  await expect(work.getByRole('status')).toContainText('1 added');
  expect(await axeViolations(other)).toEqual([]);
  await press(work, 'Close');
  await expectBeats(other, 40);
});
