import { expect } from '@playwright/test';
import { choose, drag, expectReadouts, flip, nudge, numberIn, openChapter } from '../figures.ts';
import { openFigure, patchSource, patchTable, press, readout, slide } from '../figures.ts';
import { test } from '../site.ts';

const SLUG = 'choosing-an-arctangent';
const SWEEPING = { timeout: 40_000 };
const NTSC_FRAME = (262 * 3420) / 7;
const PAL_FRAME = (313 * 3420) / 7;
/** Over all four quadrants, as docs/routines.md lists them. */
const WORST_CYCLES = { Search: 2872, Map: 200, Division: 342, Logs: 176, CORDIC: 1426 };

const degreesOf = (dx, dy) => (Math.atan2(dy, dx) * 180) / Math.PI;
const byteAngleOf = (dx, dy) => String(Math.round((degreesOf(dx, dy) * 256) / 360));
const expectNumber = (figure, label) => expect.poll(() => numberIn(figure, label));
const rowOf = (figure, text) => figure.getByRole('row').filter({ hasText: text });

async function runFrames(figure, frames) {
  const next = figure.getByRole('button', { name: 'Next frame' });
  await next.evaluate((button, times) => {
    for (let count = 0; count < times; count++) button.click();
  }, frames);
}

test('the three new methods can be traced and tuned', async ({ page }) => {
  await openChapter(page, SLUG);

  const slope = await openFigure(page, 'atan-slope');
  await expect(rowOf(slope, 'Divide')).toContainText(String((70 * 128) / 160));
  await nudge(slope, 'Target', 'Shift+ArrowDown', 11);
  await expectReadouts(slope, { 'dx, dy': '160, 180', 'Byte angle': byteAngleOf(160, 180) });
  await expect(rowOf(slope, 'Mirror')).toContainText('64 −');
  await drag(slope, 'Target', -260, -330);
  await expectReadouts(slope, { 'dx, dy': '0, 0', 'Byte angle': '0', Error: '–' });

  // Three bits cannot tell a slope of just under 1/8 from flat.
  const bits = await openFigure(page, 'atan-slope-bits');
  await slide(bits, 'Bits of slope', 0);
  await expectNumber(bits, 'Worst here').toBeCloseTo(degreesOf(8, 1), 0);

  const rule = await openFigure(page, 'atan-slide-rule');
  const log = (offset) => Math.round(52 * Math.log2(offset));
  await press(rule, 'Double both');
  await expectReadouts(rule, {
    'log dy − log dx': `${log(24)} − ${log(80)} = −${log(80) - log(24)}`,
    'Byte angle': byteAngleOf(80, 24),
  });
  for (let times = 0; times < 3; times++) await press(rule, 'Halve both');
  await nudge(rule, 'dy', 'ArrowRight');
  await nudge(rule, 'dx', 'ArrowLeft');
  await expectReadouts(rule, { 'dx, dy': '9, 4', 'Byte angle': byteAngleOf(9, 4) });
  await drag(rule, 'dx', -200, 0);
  await expectReadouts(rule, { 'dx, dy': '1, 4', 'Byte angle': byteAngleOf(1, 4) });

  const steps = await openFigure(page, 'atan-log-steps');
  const cycles = await numberIn(steps, 'Mean cycles');
  await slide(steps, 'Steps a doubling', 0);
  await expectNumber(steps, 'Worst here').toBeGreaterThan(3);
  await expectNumber(steps, 'Mean cycles').toBe(cycles);

  // (70, 130) is scaled by 32, and a turn of 45 degrees makes it (x + y, y − x).
  const cordic = await openFigure(page, 'atan-cordic');
  await slide(cordic, 'Step', 1);
  const turn = cordic.locator('tr[aria-current=true] td');
  await expect(turn).toHaveText(['+45.0°', '6,400', '1,920', '45.0°']);
  await nudge(cordic, 'Target', 'Shift+ArrowUp', 10);
  await press(cordic, 'Next step');
  await expect(turn.first()).toHaveText('−26.6°');
  await expect(readout(cordic, 'Byte angle')).toHaveText(/^1[67]$/);

  // What is left after four turns is at most the fourth one's angle, and the rounding.
  const turns = await openFigure(page, 'atan-cordic-turns');
  await slide(turns, 'Turns', 0);
  await expectNumber(turns, 'Bytes').toBe(144 - 5 * 2);
  expect(Math.abs((await numberIn(turns, 'Worst here')) - degreesOf(8, 1))).toBeLessThan(0.75);

  await patchTable(page, { 'LogArctangents+LOG_DIAGONAL+104.b': 7, CordicTable: 0 });
  await expect(readout(await openFigure(page, 'atan-slide-rule'), 'Byte angle')).toHaveText('7');
  await slide(await openFigure(page, 'atan-cordic'), 'Step', 1);
  await expect(turn.last()).toHaveText('0.0°');
});

test('all five are compared over the quadrant', async ({ page }) => {
  test.setTimeout(120_000);
  await openChapter(page, SLUG);

  const crowd = await openFigure(page, 'atan-crowd');
  await expect(readout(crowd, 'Frames a step')).toHaveText('1');
  await choose(crowd, 'CORDIC');
  await runFrames(crowd, 8);
  await expectNumber(crowd, 'Frames a step').toBe(Math.ceil((200 * 1426) / NTSC_FRAME));

  const race = await openFigure(page, 'atan-race');
  await expect(readout(race, 'Calls made')).toHaveText('1,433,600', SWEEPING);
  await expect(race.locator('.heat-map[data-painted]')).toHaveCount(5);
  await expect(rowOf(race, 'Map')).toContainText('45.00°');
  await press(race, 'Run them again');
  await expectNumber(race, 'Calls made').toBeLessThan(5 * 640 * 448);

  const map = await openFigure(page, 'atan-error-map');
  await choose(map, 'Search');
  await press(map, 'Nudge down');
  const miss = Math.abs(31 - degreesOf(400, 241)).toFixed(2);
  await expect(readout(map, 'Error')).toHaveText(miss, SWEEPING);

  const closeUp = await openFigure(page, 'atan-close-up');
  await expect(readout(closeUp, 'Worst here')).toHaveText('45.0');
  for (const method of ['Search', 'Division', 'Logs', 'CORDIC']) {
    await choose(closeUp, method);
    await expectNumber(closeUp, 'Worst here').toBeLessThan(1.1);
  }

  const tradeOff = await openFigure(page, 'atan-trade-off');
  await choose(tradeOff, 'Error');
  const labels = tradeOff.locator('.chart-wide');
  await expect(labels).toContainText('2,986 B');
  await expect(tradeOff.locator('.chart')).toHaveAccessibleName(/SGDK: 1,043 cycles, 6\.45/);

  const squadrons = await openFigure(page, 'atan-squadrons');
  await slide(squadrons, 'Share of a frame', 25);
  for (const [name, cycles] of Object.entries(WORST_CYCLES)) {
    await expectNumber(squadrons, name).toBe(Math.floor(NTSC_FRAME / 4 / cycles));
  }
  await flip(squadrons, 'PAL');
  await expectNumber(squadrons, 'Logs').toBe(Math.floor(PAL_FRAME / 4 / WORST_CYCLES.Logs));

  const inTurns = await openFigure(page, 'atan-taking-turns');
  await expect(readout(inTurns, 'Frames a step')).toHaveText('5');
  await slide(inTurns, 'Aims a step', 5);
  await runFrames(inTurns, 8);
  await expectReadouts(inTurns, { 'Frames a step': '1', 'An arrow is aimed every': '5' });

  const adviser = await openFigure(page, 'atan-adviser');
  const advice = readout(adviser, 'Advice');
  await expect(advice).toHaveText('Logs');
  for (const [change, expected] of [
    [() => slide(adviser, 'Bytes to spare', 2), 'Division'],
    [() => slide(adviser, 'Bytes to spare', 1), 'CORDIC, taking turns'],
    [() => slide(adviser, 'Enemies', 10), 'CORDIC, taking turns'],
    [() => slide(adviser, 'Share of a frame', 12), 'CORDIC'],
    [() => slide(adviser, 'Bytes to spare', 0), 'None'],
    [() => slide(adviser, 'Bytes to spare', 8), 'Logs'],
    [() => flip(adviser, 'I need the distance'), 'Logs, and a distance routine'],
    [() => slide(adviser, 'Error allowed', 6), 'Logs, and a distance routine'],
    [() => choose(adviser, '112 px'), 'Map'],
  ]) {
    await change();
    await expect(advice).toHaveText(expected);
  }

  // A nop takes four cycles.
  await patchSource(page, 'tricks/log.asm', '.subtract:', '.subtract: nop');
  await expect(rowOf(adviser, 'Logs')).toContainText(`${WORST_CYCLES.Logs + 4}`, SWEEPING);
});
