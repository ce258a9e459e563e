import { expect } from '@playwright/test';
import { choose, drag, flip, openChapter, openFigure, patchSource } from '../figures.ts';
import { nudge, patchTable, pixelsOf, press, readout, slide } from '../figures.ts';
import { test } from '../site.ts';

const CHANNELS = ['Red', 'Green', 'Blue'];

const number = async (figure, label) =>
  Number((await readout(figure, label).textContent()).replaceAll(',', ''));
const numbers = async (figure, label) =>
  (await readout(figure, label).textContent()).split(' ').map(Number);

/** How much brighter a canvas is in its top left quarter than in its bottom right. */
const tilt = (figure, nth) =>
  figure
    .locator('canvas')
    .nth(nth)
    .evaluate((canvas) => {
      const half = canvas.width / 2;
      const sum = (at) =>
        canvas
          .getContext('2d')
          .getImageData(at, at, half, half)
          .data.reduce((total, byte) => total + byte);
      return sum(0) - sum(half);
    });

async function expectClampedSum(figure) {
  for (const channel of CHANNELS) {
    const [before, grey, after] = await Promise.all(
      ['before', 'shadow', 'after'].map((term) => number(figure, `${channel} ${term}`)),
    );
    expect(after).toBe(Math.max(0, before - grey));
  }
}

test.beforeEach(({ page }) => openChapter(page, 'shadow-subtraction'));

test('the light stays put, and the model leaves a halo', async ({ page }) => {
  let figure = await openFigure(page, 'turning-station');
  expect(await tilt(figure, 0)).toBeGreaterThan(0);
  await nudge(figure, 'Light', 'ArrowRight', 8);
  expect(await tilt(figure, 0)).toBeLessThan(0);

  figure = await openFigure(page, 'painted-light');
  await nudge(figure, 'Turn: Shading painted on', 'Shift+ArrowRight');
  expect(await tilt(figure, 0)).toBeLessThan(0);
  expect(await tilt(figure, 1)).toBeGreaterThan(0);

  figure = await openFigure(page, 'model-sum');
  await expect(readout(figure, 'Blue after')).toHaveText('0');
  await expectClampedSum(figure);
  await nudge(figure, 'Pixel of the shadow', 'Shift+ArrowLeft');
  await expect(readout(figure, 'Red shadow')).not.toHaveText('16');
  await expectClampedSum(figure);

  figure = await openFigure(page, 'halo');
  await expect(readout(figure, 'Halo')).toHaveText('0');
  await choose(figure, 'Snow');
  await expect.poll(() => number(figure, 'Halo')).toBeGreaterThan(50);

  figure = await openFigure(page, 'cut-out');
  await expect(readout(figure, 'Halo')).toHaveText('0');
  await slide(figure, 'Turn', 4);
  await expect.poll(() => number(figure, 'Halo')).toBeGreaterThan(10);
  expect(await number(figure, 'Left unshaded')).toBeGreaterThan(10);
  await slide(figure, 'Turn', 8);
  await expect(readout(figure, 'Halo')).toHaveText('0');
});

test('the 68000 subtracts', async ({ page }) => {
  let figure = await openFigure(page, 'indices');
  await slide(figure, 'Subtract', 3);
  await expect(figure.locator('[data-move="14 11"]')).toHaveCount(1);

  figure = await openFigure(page, 'ramp');
  const amber = await pixelsOf(figure);
  await slide(figure, 'Blue', 7);
  await slide(figure, 'Red', 2);
  await expect(readout(figure, 'Colour 15')).toHaveText('257');
  await expect(readout(figure, 'Colour 12')).toHaveText('024');
  expect(await pixelsOf(figure)).not.toBe(amber);

  figure = await openFigure(page, 'pixel-sum');
  for (const key of ['ArrowUp', 'Shift+ArrowLeft', 'Shift+ArrowUp']) {
    await nudge(figure, 'Pixel of the result', key);
    await expectClampedSum(figure);
    const difference = (await number(figure, 'Colour number')) - (await number(figure, 'Grey'));
    expect(await number(figure, 'New number')).toBe(Math.max(8, difference));
  }

  figure = await openFigure(page, 'floor');
  expect(await number(figure, 'Stray colours')).toBeGreaterThan(100);
  await choose(figure, 'Black is 0');
  await expect.poll(() => number(figure, 'Holes')).toBeGreaterThan(50);
  await choose(figure, 'Black is 8');
  await expect(readout(figure, 'Holes')).toHaveText('0');
  await expect(readout(figure, 'Stray colours')).toHaveText('0');

  figure = await openFigure(page, 'eight-at-once');
  await slide(figure, 'Step', 12);
  const pixels = readout(figure, 'd1 pixels').locator('text');
  await expect(pixels).toHaveText(['0', '15', '13', '10', '8', '8', '8', '0']);
  await expect(figure.locator('.line[data-marked]')).toContainText('(a2)+');

  figure = await openFigure(page, 'paint');
  await press(figure, 'Wipe clean');
  const clean = await pixelsOf(figure, 1);
  await slide(figure, 'Brush grey', 0);
  await drag(figure, 'Brush', 10, 0);
  expect(await pixelsOf(figure, 1)).toBe(clean);
  await slide(figure, 'Brush grey', 7);
  await drag(figure, 'Brush', 10, 0);
  const centre = (canvas) => [...canvas.getContext('2d').getImageData(16, 16, 1, 1).data];
  expect(await figure.locator('canvas').nth(1).evaluate(centre)).toEqual([0, 0, 0, 255]);

  // Two long leaps of the pointer still make one unbroken bar.
  await drag(figure, 'Brush', 112, 0);
  const bar = (canvas) => [...canvas.getContext('2d').getImageData(16, 16, 14, 1).data];
  expect(await figure.locator('canvas').first().evaluate(bar)).toEqual(Array(56).fill(255));

  figure = await openFigure(page, 'remap');
  await nudge(figure, 'Pixel of the ball', 'Shift+ArrowLeft');
  await nudge(figure, 'Pixel of the ball', 'Shift+ArrowUp');
  await expect(readout(figure, 'Grey')).toHaveText('0');
  expect(await number(figure, 'Becomes')).toBe(await number(figure, 'Colour'));
});

test('the VDP halves, and the costs add up', async ({ page }) => {
  let figure = await openFigure(page, 'operators');
  const steps = () => numbers(figure, 'Steps under the disc');
  await drag(figure, 'Disc', 240, 70);
  await choose(figure, 'None');
  const normal = await steps();
  await choose(figure, 'Shadow (15)');
  await expect.poll(steps).toEqual(normal.map((step) => step / 2));
  await choose(figure, 'Highlight (14)');
  await expect.poll(steps).toEqual(normal.map((step) => step / 2 + 7));
  await flip(figure, 'Shadow/highlight mode');
  await expect.poll(steps).toEqual([0, 14, 14]);

  figure = await openFigure(page, 'dusk');
  const [day, shaded] = [await pixelsOf(figure), await steps()];
  const station = () =>
    figure
      .locator('canvas')
      .evaluate((canvas) => [...canvas.getContext('2d').getImageData(224, 48, 32, 32).data]);
  const sunlit = await station();
  await slide(figure, 'Low-priority columns', 26);
  await expect.poll(() => pixelsOf(figure)).not.toBe(day);
  expect(await station()).toEqual(sunlit);
  const evening = await pixelsOf(figure);
  await slide(figure, 'Low-priority columns', 40);
  await expect.poll(() => pixelsOf(figure)).not.toBe(evening);
  expect(await steps()).toEqual(shaded);

  figure = await openFigure(page, 'holes');
  const sprite = await pixelsOf(figure, 1);
  expect(await pixelsOf(figure, 0)).not.toBe(sprite);
  await nudge(figure, 'Light', 'ArrowRight', 4);
  expect(await pixelsOf(figure, 1)).not.toBe(sprite);

  figure = await openFigure(page, 'three-ways');
  await choose(figure, 'Black');
  await slide(figure, 'Turn', 4);
  await slide(figure, 'Light', 2);
  for (const nth of [0, 1, 2]) expect(await tilt(figure, nth)).toBeLessThan(0);

  // A row takes about 122 cycles, and a frame has 128,000.
  figure = await openFigure(page, 'budget');
  await expect(readout(figure, 'By ramp')).toHaveText('8');
  await choose(figure, '16×16');
  await expect(readout(figure, 'By ramp')).toHaveText('31');
});

test('figures follow the ROM', async ({ page }) => {
  let figure = await openFigure(page, 'remap');
  await patchTable(page, { 'RemapTable.b': Array(128).fill(9) });
  await expect(readout(figure, 'Becomes')).toHaveText('9');

  figure = await openFigure(page, 'pixel-sum');
  const colour = await number(figure, 'Colour number');
  expect(await number(figure, 'New number')).toBeLessThan(colour);
  await patchSource(page, 'tricks/shade.asm', 'sub.l   (a1)+,d1', 'tst.l   (a1)+');
  await expect(readout(figure, 'New number')).toHaveText(String(colour));
});
