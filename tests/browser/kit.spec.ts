// What every figure does, tried on those of one chapter.
import { expect } from '@playwright/test';
import {
  openChapter,
  openFigure,
  patchSource,
  patchTable,
  pixelsOf,
  press,
  readout,
  slide,
} from './figures.ts';
import { test } from './site.ts';

const CHAPTER = 'bit-pattern-animation';
const frameOf = async (figure) => Number(await readout(figure, 'Frame').textContent());
const someFrames = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
  });

async function expectStill(figure) {
  await someFrames(figure.page());
  const frame = await frameOf(figure);
  await someFrames(figure.page());
  expect(await frameOf(figure)).toBe(frame);
}

async function expectRunning(figure) {
  const frame = await frameOf(figure);
  await expect.poll(() => frameOf(figure)).toBeGreaterThan(frame);
}

test('a console runs only while it is in view and nothing has paused it', async ({ page }) => {
  await openChapter(page, CHAPTER, { paused: false });
  const figure = await openFigure(page, 'four-speeds');
  await expectRunning(figure);
  await page.keyboard.press('End');
  await expect(figure).not.toBeInViewport();
  await expectStill(figure);
  await openFigure(page, 'four-speeds');
  await expectRunning(figure);
  await page.locator('[data-pause-all]').dispatchEvent('click');
  await expectStill(figure);
  await press(figure, 'Play');
  await expectRunning(figure);
});

test('stepping, scrubbing and reset return to the same picture', async ({ page }) => {
  await openChapter(page, CHAPTER);
  const figure = await openFigure(page, 'four-speeds');
  const [frame, opening] = [await frameOf(figure), await pixelsOf(figure)];
  await press(figure, 'Next frame');
  expect(await pixelsOf(figure)).not.toBe(opening);
  await slide(figure, 'Frame', frame);
  expect(await pixelsOf(figure)).toBe(opening);
  await press(figure, 'Previous frame');
  await expect(readout(figure, 'Frame')).toHaveText(`${frame - 1}`);
  await press(figure, 'Reset');
  await expect.poll(() => pixelsOf(figure)).toBe(opening);
});

test('a console takes the keys while it has focus, and gives them back', async ({ page }) => {
  await openChapter(page, CHAPTER);
  const figure = await openFigure(page, 'four-speeds');
  await figure.getByRole('application').click();
  await expect(figure.getByText('Esc', { exact: true })).toBeVisible();
  const scrolled = () => page.evaluate(() => scrollY);
  const top = await scrolled();
  await page.keyboard.press('ArrowDown');
  await expectRunning(figure);
  await someFrames(page);
  expect(await scrolled()).toBe(top);
  await page.keyboard.press('Escape');
  await page.keyboard.press('ArrowDown');
  await expect.poll(scrolled).toBeGreaterThan(top);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test('the touch pad and a gamepad reach the ROM', async ({ page }) => {
    await openChapter(page, CHAPTER);
    const figure = await openFigure(page, 'four-speeds');
    // C leaves the scene for the menu, whose top left corner has no title in it.
    const titleIsShowing = () =>
      figure.locator('canvas').evaluate((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(16, 8, 24, 8);
        return data.filter((byte, index) => index % 4 === 0 && byte > 200).length > 30;
      });
    expect(await titleIsShowing()).toBe(true);
    await figure.locator('.touch-c').tap();
    await expect.poll(titleIsShowing).toBe(false);

    await press(figure, 'Reset');
    await expect.poll(titleIsShowing).toBe(true);
    await page.evaluate(() => {
      navigator.getGamepads = () => [{ axes: [], buttons: [{}, { pressed: true }] }];
    });
    await press(figure, 'Play');
    await expect.poll(titleIsShowing).toBe(false);
  });
});

test('settings can be set from outside, before the figure has loaded', async ({ page }) => {
  await openChapter(page, CHAPTER);
  await openFigure(page, 'four-speeds');
  await page.evaluate(() => (window.trickbook.figureSettings('solver').value = { wanted: 900 }));
  const figure = await openFigure(page, 'solver');
  await expect(readout(figure, 'Pattern')).toHaveText('$0001');
  await slide(figure, 'Wanted', 30);
  const settings = () => page.evaluate(() => window.trickbook.figureSettings('solver').value);
  expect(await settings()).toEqual({ wanted: 30 });
  await press(figure, 'Reset');
  await expect(readout(figure, 'Pattern')).toHaveText('$0014');
  expect(await settings()).toEqual({});
});

test('bad code stays in its figure, and the figure recovers', async ({ page }) => {
  await openChapter(page, CHAPTER);
  const figure = await openFigure(page, 'instructions');
  const errors = await patchSource(page, 'tricks/anim.asm', /^AnimStep:/m, 'AnimStep: nonsense');
  expect(errors).toMatchObject([{ file: 'tricks/anim.asm' }]);
  await expect(figure.getByRole('alert')).toHaveCount(0);

  await patchSource(page, 'tricks/anim.asm', /^AnimStep:/m, 'AnimStep: divu #0,d0');
  await expect(figure.getByRole('alert')).toContainText(
    /In AnimStep \(tricks\/anim.asm, line \d+\): This divides by zero/,
  );
  const timelines = await openFigure(page, 'timelines');
  await expect(timelines.getByRole('alert')).toContainText('divides by zero');
  await page.evaluate(() => window.trickbook.setEdits({}));
  await expect(readout(timelines, 'Beats 2')).toHaveText('20');
  await expect(readout(await openFigure(page, 'instructions'), 'Cycles')).toBeVisible();
});

test('a patched table shows in a paused console', async ({ page }) => {
  await openChapter(page, CHAPTER);
  const figure = await openFigure(page, 'timer');
  const before = await pixelsOf(figure);
  await patchTable(page, { ArtToyPalette: Array(16).fill(0x00e) });
  await expect.poll(() => pixelsOf(figure)).not.toBe(before);
});

test('pointing at a term marks its part in the figures', async ({ page }) => {
  await openChapter(page, CHAPTER);
  const figure = await openFigure(page, 'shifting');
  await page.locator('.term[data-part=bits]').first().hover();
  await expect(figure.locator('[data-marked]')).toHaveText([/bits before/, /bits after/]);
});
