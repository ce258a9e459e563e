import { expect } from '@playwright/test';
import { choose, expectReadouts, nudge, numberIn, openChapter } from '../figures.ts';
import { openFigure, patchSource, patchTable, pixelsOf, press, slide } from '../figures.ts';
import { test } from '../site.ts';
import { expectAutopilotToSteer } from './autopilot.ts';

test('the radar figures give the right values', async ({ page }) => {
  await openChapter(page, 'radar');

  const opening = await openFigure(page, 'radar-opening');
  const before = await pixelsOf(opening);
  await press(opening, 'Next frame');
  await expect.poll(() => pixelsOf(opening)).not.toBe(before);

  // With Shift, an arrow key moves the enemy 80 pixels. It starts at (400, 240).
  const world = await openFigure(page, 'radar-world');
  await expectReadouts(world, { Angle: '22', Distance: '471', 'The ROM draws': 'a marker' });
  await nudge(world, 'Enemy', 'Shift+ArrowRight');
  await expectReadouts(world, { 'The ROM draws': 'nothing' });
  await nudge(world, 'Enemy', 'Shift+ArrowUp', 3);
  await nudge(world, 'Enemy', 'Shift+ArrowLeft', 5);
  await expectReadouts(world, { 'The ROM draws': 'the plane' });

  const range = await openFigure(page, 'radar-range');
  const markers = range.locator('tbody td:last-child');
  await expect(markers).toHaveText(['large', 'medium', 'small', 'none', 'none']);
  await slide(range, 'Range', 640);
  await expect(markers).toHaveText(['large', 'large', 'medium', 'none', 'small']);

  // At (400, 40) the line meets the edge 40 × 152 ÷ 400 = 15 pixels below the middle.
  const clamp = await openFigure(page, 'radar-clamp');
  await nudge(clamp, 'Enemy', 'Shift+ArrowUp');
  await expectReadouts(clamp, { Marker: '312, 152', 'Off course by': '9.0' });
  const divide = await openFigure(page, 'radar-divide');
  await nudge(divide, 'Enemy', 'Shift+ArrowUp');
  await expectReadouts(divide, { Marker: '312, 127' });

  const rim = await openFigure(page, 'radar-rim');
  await nudge(rim, 'Angle', 'Shift+ArrowRight');
  await expect(rim.locator('tr[aria-current=true] td')).toHaveText(['32', '264', '216']);

  const lookup = await openFigure(page, 'radar-lookup');
  await slide(lookup, 'd0', -64);
  await expectReadouts(lookup, { 'Doubled twice': 'byte 768', x: '160', y: '8' });

  const inset = await openFigure(page, 'radar-inset');
  await slide(inset, 'Inset', 40);
  await expectReadouts(inset, { 'Right-hand marker x': '280' });

  const wrap = await openFigure(page, 'radar-wrap');
  await slide(wrap, 'Turn by', -6);
  await expectReadouts(wrap, { Degrees: '225 − 270 = 315', Steps: '160 − 192 = 224' });

  const rows = await openFigure(page, 'radar-rows');
  await choose(rows, '32');
  await expectReadouts(rows, { 'Degrees a row': '11 or 12', 'Steps a row': '8' });
  await expectReadouts(rows, { 'Steps: cycles': String(6 + 2 * 3 + 16) });

  const stairs = await openFigure(page, 'radar-stairs');
  const near = await numberIn(stairs, 'Widest gap');
  await slide(stairs, 'Enemy below by', 440);
  await expect.poll(() => numberIn(stairs, 'Widest gap')).toBeLessThan(near);

  const game = await openFigure(page, 'radar-game');
  expect(await numberIn(game, 'Marked')).toBeGreaterThan(0);
  await expectAutopilotToSteer(game);
});

test('the radar figures follow the ROM', async ({ page }) => {
  await openChapter(page, 'radar');
  const lookup = await openFigure(page, 'radar-lookup');
  await patchSource(page, 'tricks/radar.asm', '#255,d0', '#0,d0');
  await expectReadouts(lookup, { 'After the mask': 'row 0', x: '312', y: '112' });

  const world = await openFigure(page, 'radar-world');
  const before = await pixelsOf(world);
  await patchTable(page, { RadarTable: [100, 50] });
  await expect.poll(() => pixelsOf(world)).not.toBe(before);
  await expectReadouts(await openFigure(page, 'radar-lookup'), { x: '100', y: '50' });
});
