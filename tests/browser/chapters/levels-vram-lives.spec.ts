import { expect } from '@playwright/test';
import { demoCartridge } from '../../../src/cartridge/node.ts';
import { choose, flip, openChapter, openFigure, patchSource, patchTable } from '../figures.ts';
import { numberIn, pixelsOf, press, readout } from '../figures.ts';
import { test } from '../site.ts';

// Sizes come from the art compiler, which knows nothing of the allocator or of the figures.
const { symbols } = demoCartridge();
const tiles = (...names) => names.reduce((sum, name) => sum + symbols[`ART_${name}_TILES`], 0);
const TURRET = ['TURRET_BASE', 'TURRET_GUN'];
const ISLANDS = tiles('ISLANDS', 'ISLANDS_SKY', 'FIGHTER', 'GUNBOAT', ...TURRET);
const DESERT = tiles('DESERT', 'DESERT_SKY', 'JET', 'BOMBER', 'TANK', ...TURRET);

const expectNumber = (figure, label) => expect.poll(() => numberIn(figure, label));

test.beforeEach(({ page }) => openChapter(page, 'levels-vram-lives'));

test('the figures about VRAM', async ({ page }) => {
  let figure = await openFigure(page, 'live-map');
  const free = await numberIn(figure, 'Free');
  await press(figure, 'Press Start');
  await expect(readout(figure, 'Level')).toHaveText('Desert');
  await expectNumber(figure, 'Free').toBe(free + ISLANDS - DESERT);
  await press(figure, 'Press Start');
  await expect(readout(figure, 'Level')).toHaveText('Winter');

  figure = await openFigure(page, 'every-tile');
  const sheet = await pixelsOf(figure, 1);
  for (const level of ['Desert', 'Winter', 'Islands']) {
    await press(figure, 'Press Start');
    await expect(readout(figure, 'Level')).toHaveText(level);
    expect(await pixelsOf(figure, 1)).not.toBe(sheet);
  }
  await expectNumber(figure, 'Free').toBe(free);

  figure = await openFigure(page, 'all-at-once');
  await expectNumber(figure, 'To spare').toBe(free);
  await flip(figure, 'Desert');
  await expectNumber(figure, 'To spare').toBe(free - DESERT + tiles(...TURRET));

  figure = await openFigure(page, 'cell-to-tile');
  const tile = await numberIn(figure, 'Tile');
  const word = parseInt((await readout(figure, "The cell's word").innerText()).slice(1), 16);
  expect([word & 0x7ff, (word >> 13) & 3]).toEqual([tile, 2]);
  await figure.getByRole('slider', { name: 'Place on the screen' }).press('Shift+ArrowRight');
  await expectNumber(figure, 'Tile').not.toBe(tile);
  await expectNumber(figure, 'In the art').toBeLessThan(tiles('ISLANDS'));

  figure = await openFigure(page, 'overwritten');
  await expectNumber(figure, 'Overwritten').toBe(0);
  await choose(figure, 'Desert');
  const bomberOverGround = tiles('BOMBER') - tiles('FIGHTER');
  const skyOverGround = Math.min(tiles('DESERT_SKY'), tiles('DESERT') - tiles('ISLANDS'));
  await expectNumber(figure, 'Overwritten').toBe(bomberOverGround + skyOverGround);
  await choose(figure, 'Winter');
  await expectNumber(figure, 'Overwritten').toBe(0);

  figure = await openFigure(page, 'allocated');
  await choose(figure, 'Desert');
  await expect(figure.locator('.vram-span').last()).toContainText('Bomber');
  await expectNumber(figure, 'Overwritten').toBe(0);

  figure = await openFigure(page, 'leak');
  const room = await numberIn(figure, 'Free');
  await press(figure, 'Press Start');
  await expectNumber(figure, 'Free').toBe(room - tiles('DESERT', 'DESERT_SKY', 'BOMBER'));
  const start = figure.getByRole('button', { name: 'Press Start' });
  for (let presses = 0; presses < 6 && (await start.isEnabled()); presses++) await start.click();
  await expect(figure).toContainText('There was no room');
  await flip(figure, 'Free the last level first');
  for (let presses = 0; presses < 6; presses++) await start.click();
  await expectNumber(figure, 'Free').toBe(room);

  figure = await openFigure(page, 'allocator');
  for (const name of ['Set the mark', 'Load ground', 'Free the level', 'Load a bomber']) {
    await press(figure, name);
  }
  await expect(readout(figure, 'Last call')).toContainText(`answered ${tiles('PLAYER')}.`);
  await patchSource(page, 'system/vram.asm', 'move.w  (VramCommonTop).w,(VramTop).w', 'nop');
  await expect(readout(figure, 'Last call')).toContainText(
    `answered ${tiles('PLAYER', 'DESERT')}.`,
  );
});

test('the figures about palettes, code and lives', async ({ page }) => {
  const colourAt = (figure, x, y) =>
    figure
      .locator('canvas')
      .evaluate(
        (canvas, at) => [...canvas.getContext('2d').getImageData(...at, 1, 1).data],
        [x, y],
      );
  const isGrey = ([red, green, blue]) => red === green && green === blue;

  let figure = await openFigure(page, 'four-palettes');
  const [plane, ground] = [await colourAt(figure, 160, 112), await colourAt(figure, 30, 120)];
  await choose(figure, 'PAL0');
  await expect.poll(async () => isGrey(await colourAt(figure, 30, 120))).toBe(true);
  expect([isGrey(ground), await colourAt(figure, 160, 112)]).toEqual([false, plane]);

  figure = await openFigure(page, 'recolour');
  for (const group of ["Enemies' palette", "Ground's palette"]) {
    const before = await pixelsOf(figure);
    await choose(figure.getByRole('radiogroup', { name: group }), 'Winter');
    await expect.poll(() => pixelsOf(figure)).not.toBe(before);
  }
  expect(await colourAt(figure, 160, 112)).toEqual(plane);

  figure = await openFigure(page, 'borrowed-code');
  await expectNumber(figure, 'Wind').toBe(0);
  await choose(figure, 'Desert');
  await expectNumber(figure, 'Wind').toBeGreaterThan(0.3);
  await expectNumber(figure, 'Rockets').toBe(1);

  figure = await openFigure(page, 'death');
  await expectNumber(figure, 'Lives before').toBe(3);
  await press(figure, 'Shoot the player down');
  await expectNumber(figure, 'Lives after').toBe(2);
  await expectNumber(figure, 'LevelTick after').toBeLessThan(3);
  const targets = await numberIn(figure, 'TargetsLeft after');
  expect(targets).toBeLessThan(10);
  expect(targets).toBeLessThanOrEqual(await numberIn(figure, 'TargetsLeft before'));
  expect(await numberIn(figure, 'Score after')).toBeGreaterThan(0);

  figure = await openFigure(page, 'stay-dead');
  const destroyed = await numberIn(figure, 'Destroyed');
  expect(destroyed).toBeGreaterThan(0);
  await press(figure, 'Shoot the player down');
  await expectNumber(figure, 'Lives').toBe(2);
  await expectNumber(figure, 'Destroyed').toBeGreaterThanOrEqual(destroyed);

  figure = await openFigure(page, 'destroyed-bits');
  const flipBit = (row, bit) =>
    figure
      .getByRole('toolbar', { name: row })
      .getByRole('button')
      .nth(7 - bit)
      .click();
  await expect(figure.locator('.stage text', { hasText: /^10$/ })).toHaveCount(1);
  await flipBit('Enemies 15 to 8', 2);
  await expect(figure.locator('.stage text', { hasText: /^10$/ })).toHaveCount(0);
  await flipBit('Enemies 7 to 0', 0);
  await expectNumber(figure, 'Targets left').toBe(9);

  // With the picture off, DMA moves about 200 bytes in a line of 488 cycles.
  figure = await openFigure(page, 'loading-time');
  await choose(figure, 'Desert');
  const dmaCycles = ((DESERT * 32) / 204) * 488;
  await expectNumber(figure, 'Tiles and palettes').toBeGreaterThan(dmaCycles);
  await expectNumber(figure, 'Tiles and palettes').toBeLessThan(1.5 * dmaCycles);
  await patchTable(page, { DesertTileList: 0 });
  await expectNumber(figure, 'Tiles and palettes').toBeLessThan(0.1 * dmaCycles);
});
