import { expect } from '@playwright/test';
import { choose, drag, flip, nudge, numberIn, openChapter, openFigure } from '../figures.ts';
import { patchSource, patchTable, pixelsOf, press, readout, slide } from '../figures.ts';
import { test } from '../site.ts';

const byteAngle = (dx, dy) => (Math.round((Math.atan2(dy, dx) * 128) / Math.PI) + 256) % 256;
const centreOf = (offset) => Math.sign(offset) * (8 * Math.floor(Math.abs(offset) / 8) + 3.5);

async function expectAnswer(figure, angle, distance) {
  await expect(readout(figure, 'Byte angle')).toHaveText(String(angle));
  await expect(readout(figure, 'Distance')).toHaveText(String(distance));
}

/** The answer for a point at which the map was sampled. */
const expectSample = (figure, dx, dy) =>
  expectAnswer(figure, byteAngle(dx, dy), Math.round(Math.hypot(dx, dy)));

const registers = (figure, step) =>
  figure.getByRole('row', { name: step }).locator('td:not(.text)');

test('the figures that build the map give the answers of geometry', async ({ page }) => {
  await openChapter(page, 'angle-map');

  let figure = await openFigure(page, 'map-aiming');
  await nudge(figure, 'Enemy', 'Shift+ArrowUp', 4);
  const at = await figure.getByRole('slider', { name: 'Enemy' }).getAttribute('aria-valuetext');
  const [x, y] = at.match(/\d+/g).map(Number);
  await nudge(figure, 'Player', 'Shift+ArrowLeft');
  await expectSample(figure, centreOf(x - 102), centreOf(y - 152));

  figure = await openFigure(page, 'map-written-down');
  await nudge(figure, 'Enemy', 'ArrowRight');
  await expectSample(figure, 56, 32);
  await nudge(figure, 'Enemy', 'ArrowRight');
  await expect(readout(figure, 'Cell')).toHaveText('8, 4');
  await expectSample(figure, 64, 32);

  figure = await openFigure(page, 'map-cells');
  await expect(readout(figure, 'Word')).toHaveText('$7496'); // 466 × 64 + 22
  await expect(readout(figure, 'At byte')).toHaveText('4,900');
  await choose(figure, 'Distance');
  await press(figure, 'Nudge right');
  await expect(readout(figure, 'Distance')).toHaveText(Math.hypot(408, 240).toFixed(0));
  await choose(figure, 'Error');
  await expect(readout(figure, 'Error')).toHaveText('0.9'); // (415, 240) is 30.04°; 22 is 30.94°

  figure = await openFigure(page, 'map-word');
  await press(figure, 'Bit 5: 0');
  await expectAnswer(figure, 22 + 32, 466);
  await press(figure, 'Bit 14: 1');
  await expectAnswer(figure, 22 + 32, 466 - 256);

  figure = await openFigure(page, 'map-distance');
  await nudge(figure, 'Enemy', 'Shift+ArrowRight');
  await expect(readout(figure, 'By the map')).toHaveText(Math.hypot(128, 80).toFixed(0));
  await expect(readout(figure, 'By the root')).toHaveText(`${Math.floor(Math.hypot(128, 86))}`);
  expect(await numberIn(figure, 'Root')).toBeGreaterThan(6 * (await numberIn(figure, 'Map')));

  figure = await openFigure(page, 'map-translate');
  await nudge(figure, 'Player', 'Shift+ArrowLeft');
  await expect(readout(figure, 'Offset')).toHaveText('443, 243');
  await expectSample(figure, 440, 240);
  await drag(figure, 'Enemy', 120, 0);
  await expectAnswer(figure, '−1', '−1');

  figure = await openFigure(page, 'map-mirrors');
  await expectSample(figure, -400, -240);
  await nudge(figure, 'Enemy', 'Shift+ArrowDown', 7);
  await expect(readout(figure, 'Cell read')).toHaveText('50, 4');
  await expectSample(figure, -400, 32);

  figure = await openFigure(page, 'map-folding-cost');
  await expect(readout(figure, 'Saved')).toHaveText('26,880');
  await expect(readout(figure, 'Whole call')).toHaveText('200');
  await drag(figure, 'Enemy', 400, 250);
  await expect(readout(figure, 'Unfold')).toHaveText('24'); // jmp (a1) is 8, and rts 16

  figure = await openFigure(page, 'map-pipeline');
  const steps = {
    Translate: ['−403', '243'],
    Fold: ['403', '243'],
    Shift: ['50', '30'],
    'Look up': ['5,012', '$7496'], // past 112 bytes of row starts
    Unpack: ['22', '466'],
    Unfold: ['106', '466'],
  };
  for (const [step, values] of Object.entries(steps)) {
    await choose(figure, step);
    await expect(figure.locator('[aria-current=true] td:not(.text)')).toHaveText(values);
  }
  await figure.locator('pre').scrollIntoViewIfNeeded();
  await expect(figure.locator('.line[data-marked]', { hasText: 'addi.b' })).toBeInViewport();
  await nudge(figure, 'Enemy', 'Shift+ArrowRight');
  await nudge(figure, 'Player', 'Shift+ArrowDown');
  await expect(registers(figure, 'Shift')).toHaveText(['45', '25']);
});

test('each trap fails in view, and its cure works', async ({ page }) => {
  await openChapter(page, 'angle-map');

  let figure = await openFigure(page, 'map-sixty-four');
  await expectAnswer(figure, 0, 104);
  await expect(readout(figure, 'Cells spoilt')).toHaveText('55');
  await choose(figure, '63');
  await expectAnswer(figure, 63, 104);
  await expect(readout(figure, 'Cells spoilt')).toHaveText('0');
  await choose(figure, 'its low six bits');
  await nudge(figure, 'Enemy', 'Shift+ArrowRight', 2);
  // Out of the blind stripe, the aim is nearly straight down again.
  await expect.poll(() => numberIn(figure, 'Byte angle')).toBeGreaterThan(48);

  figure = await openFigure(page, 'map-shift-first');
  await expect(readout(figure, 'Shift, then fold')).toHaveText('2 ≠ 1');
  await expect(readout(figure, 'Fold, then shift')).toHaveText('1 = 1');
  await nudge(figure, 'Enemy', 'ArrowLeft', 2);
  await expect(readout(figure, 'Shift, then fold')).toHaveText('1 = 1');

  figure = await openFigure(page, 'map-unchecked');
  await expectSample(figure, 736 - 640, 136 + 8);
  await nudge(figure, 'Enemy', 'Shift+ArrowDown', 9);
  await expect(figure).toContainText('past the last row');
  await flip(figure, 'Check the range');
  await expectAnswer(figure, '−1', '−1');

  figure = await openFigure(page, 'map-up-close');
  await nudge(figure, 'Enemy', 'Shift+ArrowLeft', 2);
  await nudge(figure, 'Enemy', 'Shift+ArrowUp');
  await expect(readout(figure, 'Error')).toHaveText('90.0');
  await choose(figure, 'centre');
  await expect(readout(figure, 'Error')).toHaveText('45.0');
});

test('sweeps measure every pixel, for each way of building the map', async ({ page }) => {
  await openChapter(page, 'angle-map');

  let figure = await openFigure(page, 'map-every-pixel');
  const worst = figure.locator('.readout b');
  await expect(readout(figure, 'Calls made')).toHaveText('286,720');
  await expect(worst).toHaveText(['90.0', '12.3', '3.8', '10.4']);
  await choose(figure, 'centre');
  await expect(worst).toHaveText(['45.0', '8.6', '2.9', /^5\.[45]$/]);
  await expect(figure.locator('.heat-map')).toHaveAttribute('data-painted');
  const angles = await pixelsOf(figure);
  await choose(figure, 'Distance');
  await expect.poll(() => pixelsOf(figure)).not.toBe(angles);

  figure = await openFigure(page, 'map-cell-size');
  await slide(figure, 'Cell size', 0);
  await expect(readout(figure, 'The map')).toHaveText('35,840');
  await expect.poll(() => numberIn(figure, 'Worst angle')).toBeLessThan(2.2);
  await flip(figure, 'Keep the index in a word');
  await expect.poll(() => numberIn(figure, 'Worst distance')).toBeGreaterThan(300);

  figure = await openFigure(page, 'map-bit-split');
  await slide(figure, 'Angle bits', 2);
  await expect(readout(figure, 'Cell 50, 30')).toHaveText('$075D'); // 471 × 4 + 1
  await expect(readout(figure, 'Worst angle')).toHaveText('22.5'); // 90° is clamped to 67.5°
  await slide(figure, 'Angle bits', 8);
  await expect(readout(figure, 'Distance unit')).toHaveText('4');
  await expect.poll(() => numberIn(figure, 'Worst distance')).toBeGreaterThan(6);

  figure = await openFigure(page, 'map-sandbox');
  await slide(figure, 'Cell size', 4);
  await slide(figure, 'Angle bits', 2);
  await choose(figure, 'corner');
  await expect(readout(figure, 'Map')).toHaveText('140'); // 10 × 7 words
  await expect.poll(async () => (await numberIn(figure, 'Byte angle')) % 16).toBe(0);
});

test('figures follow a patched table and a patched routine', async ({ page }) => {
  await openChapter(page, 'angle-map');

  let figure = await openFigure(page, 'map-cells');
  await patchTable(page, { 'AngleMap+4900': 100 * 64 + 5 });
  await expect(readout(figure, 'High ten bits')).toHaveText('100');
  figure = await openFigure(page, 'map-mirrors');
  await expectAnswer(figure, 128 + 5, 100);

  await patchSource(page, 'tricks/map.asm', 'addi.b  #128,d0', 'addi.b  #100,d0');
  await expectAnswer(figure, 100 + 22, 466);
  figure = await openFigure(page, 'map-pipeline');
  await expect(registers(figure, 'Unfold')).toHaveText(['78', '466']);
});
