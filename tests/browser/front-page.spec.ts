import { expect } from '@playwright/test';
import { openFigure, pixelsOf } from './figures.ts';
import { test } from './site.ts';

/** Runs in the page: how many pixels of the logo's gold are in the band where it floats. */
function goldPixels(canvas) {
  const { data } = canvas.getContext('2d').getImageData(60, 24, 200, 48);
  return data.filter(
    (red, at) => at % 4 === 0 && red > 200 && data[at + 1] > 100 && data[at + 2] < 60,
  ).length;
}

test('the game runs in the first screen, and Enter takes over from its logo', async ({ page }) => {
  await page.goto('index.html');
  const canvas = page.locator('#game canvas');
  await expect(canvas).toBeInViewport({ ratio: 1 });
  const game = await openFigure(page, 'game');
  const opening = await pixelsOf(game);
  await expect.poll(() => pixelsOf(game)).not.toBe(opening);
  expect(await canvas.evaluate(goldPixels)).toBeGreaterThan(1000);

  await game.getByRole('application').click();
  await page.keyboard.press('Enter', { delay: 100 });
  await expect.poll(() => canvas.evaluate(goldPixels)).toBeLessThan(200);
});
