import { expect } from '@playwright/test';
import { choose, expectReadouts, flip, nudge, numberIn, openChapter } from '../figures.ts';
import { openFigure, patchSource, patchTable, pixelsOf, press, slide } from '../figures.ts';
import { test } from '../site.ts';
import { expectAutopilotToSteer } from './autopilot.ts';

test('the figures on pictures and sectors give the right values', async ({ page }) => {
  await openChapter(page, 'facing');

  const opening = await openFigure(page, 'facing-opening');
  const before = await pixelsOf(opening);
  await press(opening, 'Next frame');
  await expect.poll(() => pixelsOf(opening)).not.toBe(before);

  const wheel = await openFigure(page, 'facing-wheel');
  await nudge(wheel, 'Angle', 'Shift+ArrowLeft', 3);
  await expectReadouts(wheel, { Angle: '248', 'Picture points at': '248' });

  const shift = await openFigure(page, 'facing-shift');
  await shift.getByRole('button', { name: /Bit 7/ }).click();
  await expectReadouts(shift, { 'Byte angle': '173', 'Shifted right by 3': '21' });
  await nudge(shift, 'Angle', 'ArrowRight', 3);
  await expectReadouts(shift, { 'Byte angle': '176', 'Shifted right by 3': '22' });

  // The player is at 28 steps, or 39.4 degrees, between pictures at 0 and 45.
  const bias = await openFigure(page, 'facing-bias');
  await expectReadouts(bias, { 'Picture is off by': '−39.4' });
  await flip(bias, 'Add half a sector');
  await expectReadouts(bias, { 'Picture is off by': '5.6' });
  await nudge(bias, 'Player', 'ArrowDown', 5);
  await expectReadouts(bias, { 'Picture is off by': '0.0' });

  const error = await openFigure(page, 'facing-error');
  await choose(error, '8');
  await expectReadouts(error, { 'Worst, alone': '43.6', 'Worst, biased': '22.5' });

  const directions = await openFigure(page, 'facing-directions');
  await choose(directions, '4');
  await expectReadouts(directions, { 'Pictures used': '2', 'Off by at most': '45.0' });

  const flips = await openFigure(page, 'facing-flips');
  await flip(flips, 'Flip across');
  await expectReadouts(flips, { 'Directions served': '17' });
  await flip(flips, 'Flip upside down');
  await expectReadouts(flips, { 'Directions served': '32', 'Pictures stored': '9' });

  // Two sprites of 16 tiles and three of 9 make 59 tiles for each picture.
  const memory = await openFigure(page, 'facing-memory');
  await expectReadouts(memory, { Tiles: '1,888' });
  await flip(memory, 'Use flips');
  await choose(memory, '16');
  await expectReadouts(memory, { 'Pictures each': '5', Tiles: '295' });

  const lookup = await openFigure(page, 'facing-lookup');
  await slide(lookup, 'Angle', 224);
  await expectReadouts(lookup, { Sector: '28', 'd0, the picture': '4', 'd1, the flips': '$1000' });
});

test('the figures on turning give the right values', async ({ page }) => {
  await openChapter(page, 'facing');

  const rate = await openFigure(page, 'facing-rate');
  await slide(rate, 'Steps a frame', 3);
  await press(rate, 'Next frame');
  const angle = await numberIn(rate, 'Angle');
  await press(rate, 'Next frame');
  await expectReadouts(rate, { Angle: String(angle - 8) });
  await nudge(rate, 'Player', 'Shift+ArrowRight', 2);
  await expect.poll(() => numberIn(rate, 'Wanted')).toBe(196);

  // From 16 to 240 at two steps a frame.
  const shortWay = await openFigure(page, 'facing-short-way');
  await expectReadouts(shortWay, { Wanted: '240', 'Frames to aim': '112' });
  await flip(shortWay, 'Read the difference as a signed byte');
  await expectReadouts(shortWay, { 'Frames to aim': '16' });

  // A pixel and a step a frame make a circle of radius 41, and it starts 11 degrees round it.
  const chase = await openFigure(page, 'facing-chase');
  const overshoot = () => numberIn(chase, 'Flies the wrong way for');
  expect(Math.abs((await overshoot()) - 48.7)).toBeLessThan(2);
  await slide(chase, 'Steps a frame', 1);
  await expect.poll(async () => Math.abs((await overshoot()) - 24.3)).toBeLessThan(2);

  const game = await openFigure(page, 'facing-game');
  expect(await numberIn(game, 'Hunters in sight')).toBeGreaterThan(0);
  await expectAutopilotToSteer(game);
});

test('the facing figures follow the ROM', async ({ page }) => {
  await openChapter(page, 'facing');
  const wheel = await openFigure(page, 'facing-wheel');
  const before = await pixelsOf(wheel);
  await patchSource(page, 'tricks/facing.asm', '#128/FACING_FRAMES', '#0');
  await expectReadouts(wheel, { Angle: '22', 'Picture points at': '16' });
  await expect.poll(() => pixelsOf(wheel)).not.toBe(before);

  await patchTable(page, { 'FacingTable+36': 0x0807 });
  const lookup = await openFigure(page, 'facing-lookup');
  await expectReadouts(lookup, { Sector: '18', 'd0, the picture': '7', 'd1, the flips': '$0800' });
});
