import { expect } from '@playwright/test';
import { choose, drag, flip, nudge, numberIn, openChapter, openFigure } from '../figures.ts';
import { patchSource, patchTable, press, readout, slide } from '../figures.ts';
import { test } from '../site.ts';

const DEGREE = Math.PI / 180;
const degreesOf = (dx, dy) => String((Math.round(Math.atan2(dy, dx) / DEGREE) + 360) % 360);

test('every figure agrees with trigonometry', async ({ page }) => {
  await openChapter(page, 'vector-to-angle');

  let figure = await openFigure(page, 'search-aiming');
  await drag(figure, 'Enemy', 60, -90);
  await nudge(figure, 'Player', 'Shift+ArrowLeft');
  const vector = (await readout(figure, 'Vector').textContent()).replaceAll('−', '-').split(',');
  await expect(readout(figure, 'Angle')).toHaveText(degreesOf(...vector.map(Number)));

  figure = await openFigure(page, 'search-backwards');
  await expect(readout(figure, 'Nearest row')).toHaveText('30');
  await nudge(figure, 'Sine', 'Shift+ArrowUp', 4);
  const wanted = (await numberIn(figure, 'Wanted')) / 16384;
  expect(wanted).toBeGreaterThan(0.75);
  await expect(readout(figure, 'Nearest row')).toHaveText((Math.asin(wanted) / DEGREE).toFixed(0));

  figure = await openFigure(page, 'search-normalise');
  await nudge(figure, 'Enemy', 'Shift+ArrowDown', 5); // (240, 180) is a 3, 4, 5 triangle
  await expect(readout(figure, 'Length')).toHaveText('300');
  await expect(readout(figure, 'Sine')).toHaveText('9,830');
  await expect(readout(figure, 'Angle')).toHaveText('37');

  figure = await openFigure(page, 'search-root');
  await press(figure, 'Next step');
  await expect(figure).toContainText('114,725. Adding 128 gives 384, whose square is larger');
  await slide(figure, 'Step', 8);
  await nudge(figure, 'Enemy', 'Shift+ArrowRight');
  await expect(readout(figure, 'Length so far')).toHaveText(`${Math.floor(Math.hypot(300, 175))}`);

  figure = await openFigure(page, 'search-probes');
  for (const row of [45, 22, 33, 27, 30, 28, 29]) {
    await expect(readout(figure, 'Probe')).toHaveText(String(row));
    const branch = row > 28 ? 'move.w  d3,d2' : 'move.w  d3,d0';
    await expect(figure.locator('.line[data-marked]', { hasText: branch })).toHaveCount(1);
    await press(figure, 'Next step');
  }
  await expect(readout(figure, 'Answer')).toHaveText('28'); // 7803 is the sine of 28.4°
  await nudge(figure, 'Sine', 'Shift+ArrowUp', 11);
  await expect(readout(figure, 'Wanted')).toHaveText('16,384');

  figure = await openFigure(page, 'search-flat-top');
  await expect(readout(figure, 'Could be')).toHaveText('14 to 15');
  await nudge(figure, 'Sine', 'Shift+ArrowUp', 11);
  await expect(readout(figure, 'Could be')).toHaveText('80 to 90'); // 63/64 is the sine of 79.9°

  figure = await openFigure(page, 'search-components');
  await expect(readout(figure, 'Smaller component')).toHaveText('0.5');
  await slide(figure, 'Fraction bits', 6);
  await expect.poll(() => numberIn(figure, 'Larger component')).toBeGreaterThan(5);
  expect(await numberIn(figure, 'Smaller component')).toBeLessThan(2);

  figure = await openFigure(page, 'search-octants');
  const angles = figure.locator('tbody td:last-child');
  await expect(angles).toHaveText(['360−115=245', '180−65=115', '90−25=65', '25']);
  await nudge(figure, 'Enemy', 'Shift+ArrowDown', 3);
  await expect(angles.first()).toHaveText(degreesOf(-55, 30));

  figure = await openFigure(page, 'search-short');
  await expect(readout(figure, 'Angle')).toHaveText('90');
  await nudge(figure, 'Vector', 'ArrowRight');
  await expect(readout(figure, 'Division')).toHaveText('1 / 2');
  await expect(readout(figure, 'Angle')).toHaveText('30');
  await flip(figure, 'Scale it up first');
  await expect(readout(figure, 'Angle')).toHaveText(degreesOf(2, 1));
  await expect(figure.locator('text[data-tone=bad]')).toHaveCount(0);

  figure = await openFigure(page, 'search-division');
  await nudge(figure, 'Vector', 'Shift+ArrowLeft');
  await expect(figure).toContainText('Nothing was divided');
  await choose(figure, '32,768');
  await expect(figure).toContainText('Nothing was divided');
  await choose(figure, '16,384');
  await expect(readout(figure, 'Sine')).toHaveText('16,384');
  await nudge(figure, 'Vector', 'Shift+ArrowUp');
  await expect(figure).toContainText(/by zero/i);

  figure = await openFigure(page, 'search-cycles');
  expect(await numberIn(figure, 'Length')).toBeGreaterThan(2 * (await numberIn(figure, 'Search')));
  const scaling = await numberIn(figure, 'Scale');
  await nudge(figure, 'Enemy', 'Shift+ArrowLeft', 2);
  // Half as long is one more doubling: two adds, a compare and a branch.
  await expect(readout(figure, 'Scale')).toHaveText(String(scaling + 4 + 4 + 8 + 10));

  figure = await openFigure(page, 'search-crowd');
  await expect(readout(figure, 'Too late')).toHaveText('0');
  await slide(figure, 'Enemies', 64);
  await expect.poll(() => numberIn(figure, 'Too late')).toBeGreaterThan(12);
  expect(await numberIn(figure, 'Of a frame')).toBeGreaterThan(120);
});

test('figures follow a patched table and a patched routine', async ({ page }) => {
  await openChapter(page, 'vector-to-angle');

  let figure = await openFigure(page, 'search-backwards');
  await patchTable(page, { 'SearchTable+60': [8000, 8192] });
  await expect(readout(figure, 'Nearest row')).toHaveText('31');

  figure = await openFigure(page, 'search-octants');
  await patchSource(page, 'tricks/search.asm', '#SINE_TURN,d0', '#SINE_TURN+5,d0');
  await expect(figure.locator('tbody td:last-child').first()).toHaveText('250');
});
