import { expect } from '@playwright/test';
import { choose, drag, flip, openChapter, openFigure, patchSource } from '../figures.ts';
import { pixelsOf, press, readout, slide } from '../figures.ts';
import { test } from '../site.ts';

const SLUG = 'the-machine';

const numberIn = async (figure, label) =>
  Number((await readout(figure, label).textContent()).replaceAll(',', ''));

/** The bytes of one of a figure's canvases, four to a pixel. */
const bytesOf = async (figure, nth = 0) =>
  Buffer.from(
    await figure
      .locator('canvas')
      .nth(nth)
      .evaluate((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(''));
      }),
    'base64',
  );
const pixelAt = (bytes, width, x, y) => bytes.readUInt32BE(4 * (y * width + x));

test('the figures about time agree with the hardware manuals', async ({ page }) => {
  await openChapter(page, SLUG);

  // A line is 3,420 master clocks, and a cycle is 7.
  const beam = await openFigure(page, 'beam');
  const handle = beam.getByRole('slider', { name: 'Beam' });
  await handle.press('Shift+ArrowDown');
  await expect(readout(beam, 'Line')).toHaveText(String(140 - 38));
  expect(await numberIn(beam, 'Cycles gone')).toBeCloseTo((141 * 3420) / 7, -2);
  await expect(readout(beam, 'The 68000 is')).toHaveText('asleep');
  for (let tens = 0; tens < 13; tens++) await handle.press('Shift+ArrowDown');
  await expect(readout(beam, 'Line')).toHaveText('223');
  expect(await numberIn(beam, 'Cycles gone')).toBeCloseTo((262 * 3420) / 7, -2);
  await drag(beam, 'Beam', 0, -480);
  await expect(readout(beam, 'Line')).toHaveText('blank');
  await expect(readout(beam, 'The 68000 is')).toHaveText('thinking');

  // mulu takes 38 cycles, and 2 for each 1 in its source.
  const prices = await openFigure(page, 'prices');
  await expect(readout(prices, 'Add')).toHaveText('4');
  await slide(prices, 'Second number', 65535);
  await expect(readout(prices, 'Multiply')).toHaveText('70');
  await slide(prices, 'First number', 0);
  await expect(readout(prices, 'Divide')).toHaveText('136');

  const budget = await openFigure(page, 'budget');
  const runOn = async () => {
    for (let frame = 0; frame < 5; frame++) await press(budget, 'Next frame');
  };
  await slide(budget, 'How many', 1300);
  await runOn();
  await expect(readout(budget, 'Frames for the last move')).toHaveText('2');
  await choose(budget, 'Adds');
  await runOn();
  await expect(readout(budget, 'Frames for the last move')).toHaveText('1');
  // An add and its `dbra` alone take 14 cycles, so 10,000 of them cannot fit in 128,000.
  await slide(budget, 'How many', 10_000);
  await runOn();
  await expect(readout(budget, 'Frames for the last move')).toHaveText('2');

  // A blank line carries 205 bytes, so 38 of them cannot carry 8 kB.
  const dma = await openFigure(page, 'dma');
  await expect(readout(dma, 'Frames needed')).toHaveText('1');
  await slide(dma, 'Tiles to copy', 256);
  await expect(readout(dma, 'Frames needed')).toHaveText('2');
  await slide(dma, 'Tiles to copy', 512);
  await expect(readout(dma, 'Frames needed')).toHaveText('3');
  const ideal = ((16384 / 205) * 3420) / 7;
  expect((await numberIn(dma, '68000 frozen for')) / ideal).toBeCloseTo(1, 1);

  await openFigure(page, 'prices');
  expect(await patchSource(page, 'tricks/primer/costs.asm', '#3,d2', '#8,d2')).toEqual([]);
  await expect(readout(prices, 'Shift')).toHaveText('22');
});

test('the figures about the picture show what the VDP draws', async ({ page }) => {
  await openChapter(page, SLUG);

  const peel = await openFigure(page, 'peel');
  const sheet = peel.locator('.peel-sheet').first();
  const tilt = await sheet.getAttribute('style');
  await slide(peel, 'Turn', 20);
  await expect(sheet).not.toHaveAttribute('style', tilt);
  await flip(peel, 'Plane A');
  await expect(peel.locator('canvas').nth(2)).toBeHidden();
  await flip(peel, 'Plane A');
  const [ground, hud] = [await bytesOf(peel, 0), await bytesOf(peel, 3)];
  await slide(peel, 'Peel', 0);
  await expect(peel.locator('canvas')).toHaveCount(1);
  const whole = await bytesOf(peel);
  expect(pixelAt(whole, 320, 4, 4)).toBe(pixelAt(hud, 320, 4, 4));
  expect(pixelAt(hud, 320, 40, 200)).toBe(0);
  expect(pixelAt(whole, 320, 40, 200)).toBe(pixelAt(ground, 320, 40, 200));

  const tiles = await openFigure(page, 'tiles');
  const shore = await numberIn(tiles, 'Tile');
  await tiles.getByRole('slider', { name: 'Cell' }).hover({ position: { x: 6, y: 200 } });
  await expect(readout(tiles, 'Tile')).not.toHaveText(String(shore));

  // The cell is 16 pixels across the picture and 8 down. Bit 11 mirrors it.
  const entry = await openFigure(page, 'plane-entry');
  await expect(readout(entry, 'Tile')).toHaveText(String(shore));
  const cell = async () => {
    const bytes = await bytesOf(entry);
    const eight = [0, 1, 2, 3, 4, 5, 6, 7];
    return eight.map((y) => eight.map((x) => pixelAt(bytes, 40, 16 + x, 8 + y)));
  };
  const mirrored = (await cell()).map((row) => row.toReversed());
  expect(await cell()).not.toEqual(mirrored);
  await entry.getByRole('button', { name: /^Bit 11:/ }).click();
  await expect.poll(cell).toEqual(mirrored);

  const scroll = await openFigure(page, 'scroll');
  const unmoved = await bytesOf(scroll, 1);
  const across = await numberIn(scroll, 'Scroll across');
  await scroll.getByRole('slider', { name: 'View' }).press('Shift+ArrowRight');
  await expect(readout(scroll, 'Scroll across')).toHaveText(String((across + 80) % 512));
  const moved = await bytesOf(scroll, 1);
  for (let x = 0; x < 40; x++) {
    expect(pixelAt(moved, 320, x, 190)).toBe(pixelAt(unmoved, 320, x + 80, 190));
  }

  const sprites = await openFigure(page, 'sprite-list');
  await expect(readout(sprites, 'Size')).toHaveText('32×32');
  const player = await pixelsOf(sprites, 1);
  await slide(sprites, 'Place in the list', 10);
  await expect.poll(() => pixelsOf(sprites, 1)).not.toBe(player);

  // Ten sprites of 32 pixels fill a line.
  const squadron = await openFigure(page, 'squadron');
  const withPlanes = async (count) => {
    await slide(squadron, 'Aircraft', count);
    await expect(squadron.locator('text')).toHaveCount(count);
    return pixelsOf(squadron);
  };
  expect(await withPlanes(9)).not.toBe(await withPlanes(10));
  expect(await withPlanes(10)).toBe(await withPlanes(12));
  await slide(squadron, 'Stagger', 32);
  expect(await withPlanes(10)).not.toBe(await withPlanes(12));

  const palettes = await openFigure(page, 'palettes');
  await expect(readout(palettes, 'Its colour')).toHaveText('$0284');
  const painted = await bytesOf(palettes);
  await palettes.getByRole('button', { name: /^Bit 2:/ }).click();
  await expect(readout(palettes, 'Its colour')).toHaveText('$028C');
  const repainted = await bytesOf(palettes);
  expect(pixelAt(repainted, 320, 250, 100) >>> 24).toBeGreaterThan(
    pixelAt(painted, 320, 250, 100) >>> 24,
  );
  await slide(palettes, 'Entry', 38);
  await expect(readout(palettes, 'Its colour')).toHaveText('$0EEE');
});
