import { expect } from '@playwright/test';
import { choose, drag, openChapter, openFigure, patchSource, patchTable } from '../figures.ts';
import { expectReadouts, pixelsOf, press, readout, slide } from '../figures.ts';
import { test } from '../site.ts';

const SLUG = 'quadrant-sine-table';
/** Positions of the Rows slider. */
const ROWS = { 2: 0, 8: 2, 64: 5 };

const numberIn = async (figure, label) =>
  Number((await readout(figure, label).innerText()).replace('−', '-').replaceAll(',', ''));
const expectNumber = (figure, label) => expect.poll(() => numberIn(figure, label));

/** Moves an angle's handle by tens of degrees. */
async function turn(figure, tens) {
  const handle = figure.getByRole('slider', { name: 'Angle', exact: true });
  for (let step = 0; step < Math.abs(tens); step++) {
    await handle.press(tens > 0 ? 'Shift+ArrowRight' : 'Shift+ArrowLeft');
  }
}

test('the figures on the circle give the right values', async ({ page }) => {
  await openChapter(page, SLUG);

  const orbit = await openFigure(page, 'sine-orbit');
  const before = await pixelsOf(orbit);
  await press(orbit, 'Next frame');
  await expect(readout(orbit, 'Frame')).toHaveText('101');
  expect(await pixelsOf(orbit)).not.toBe(before);

  const heading = await openFigure(page, 'sine-heading');
  await turn(heading, 3);
  await expectReadouts(heading, { 'Across: cosine': '0.500', 'Down: sine': '0.866' });

  const places = await openFigure(page, 'place-values');
  await places.getByRole('button', { name: /Bit 15/ }).click();
  await expectNumber(places, 'SinCos gives').toBe(11585 - 32768);

  const multiply = await openFigure(page, 'sine-multiply');
  await slide(multiply, 'Speed', 3);
  await slide(multiply, 'Angle', 120);
  await expectReadouts(multiply, { 'Across, each frame': '−1.500' });

  const waves = await openFigure(page, 'sine-waves');
  await turn(waves, 1);
  await expectReadouts(waves, { Cosine: '14,189', Sine: '8,192' });

  const negated = await openFigure(page, 'negate-only');
  await turn(negated, 1);
  await expectReadouts(negated, { 'Asked for': '120', Got: '150' });

  const mirror = await openFigure(page, 'sine-mirror');
  await expectReadouts(mirror, { Got: '110', Length: '1.00' });
  await turn(mirror, -2);
  await expect(mirror.locator('tr[aria-current=true]')).toContainText('90?');
  await expect(readout(mirror, 'Got')).not.toHaveText('90');

  const fold = await openFigure(page, 'sine-fold');
  await turn(fold, 9);
  await expectReadouts(fold, {
    Fold: '210° − 180° = row 30',
    'x = −cosine': '−14,189',
    'y = −sine': '−8,192',
  });

  const route = await openFigure(page, 'sine-route');
  await slide(route, 'Angle', 0);
  // lea, two comparisons that fall through, two doublings, adda, two reads and rts.
  await expectNumber(route, 'Cycles').toBe(8 + 2 * 16 + 2 * 4 + 8 + 2 * 8 + 16);
  await expect(route.locator('[data-line][data-marked]')).toHaveCount(11);
  await slide(route, 'Angle', -1);
  await expectReadouts(route, { d0: '0', d1: '0' });

  const grid = await openFigure(page, 'sine-grid');
  await slide(grid, 'Fraction bits', 6);
  await expectReadouts(grid, { '1.0 is stored as': '64', 'Different sines': '63' });

  await openFigure(page, 'sine-heading');
  await patchTable(page, { 'SineTable+240': [4096, -4096] });
  await expectReadouts(heading, { 'Across: cosine': '0.250', 'Down: sine': '−0.250' });

  await openFigure(page, 'sine-fold');
  await patchSource(page, 'tricks/sine.asm', /neg\.w +d0 +; x = -cos/, 'nop');
  await expectReadouts(fold, { 'x = cosine': '14,189' });
});

test('the flights follow their routine and their table', async ({ page }) => {
  await openChapter(page, SLUG);

  const lap = await openFigure(page, 'sine-lap');
  const radii = async () => {
    const path = await lap.locator('.picture path.guide').getAttribute('d');
    const numbers = path.slice(1).split(' ').map(Number);
    return numbers.flatMap((x, at) => (at % 2 ? [] : Math.hypot(x - 160, numbers[at + 1] - 112)));
  };
  expect(Math.min(...(await radii()))).toBeLessThan(35);
  await choose(lap, 'Mended');
  await expect.poll(async () => Math.min(...(await radii()))).toBeGreaterThan(70);

  const squares = await openFigure(page, 'sine-squares');
  const creep = 6 * 144 * Math.cos((89 * Math.PI) / 180);
  await expectNumber(squares, 'Drift in three laps').toBeCloseTo(creep, 1);
  await choose(squares, 'Exact');
  await expectReadouts(squares, { 'Drift in three laps': '0.0' });

  const fan = await openFigure(page, 'sine-fan');
  await slide(fan, 'Rows', ROWS[2]);
  await expectReadouts(fan, { 'One step': '45.00', Table: '8' });
  const chord = 2 * Math.hypot(270, 128) * Math.sin((Math.PI / 4 - Math.atan2(128, 270)) / 2);
  await expectNumber(fan, 'Miss').toBeCloseTo(chord, 0);
  await drag(fan, 'Target', 0, -300);
  await expectReadouts(fan, { Miss: '0.0' });

  const errors = await openFigure(page, 'sine-errors');
  await slide(errors, 'Rows', ROWS[8]);
  await expectNumber(errors, 'Worst between rows').toBeCloseTo(200 * Math.sin(Math.PI / 64), 1);
  await slide(errors, 'Fraction bits', 2);
  await expectNumber(errors, 'Worst on a row').toBeGreaterThan(5);

  const drift = await openFigure(page, 'sine-drift');
  await expectNumber(drift, 'Worst drift').toBeLessThan(2);
  await slide(drift, 'Fraction bits', 2);
  await expectNumber(drift, 'Worst drift').toBeGreaterThan(10);

  const sandbox = await openFigure(page, 'sine-sandbox');
  await slide(sandbox, 'Rows', ROWS[64]);
  await slide(sandbox, 'Fraction bits', 8);
  await expectReadouts(sandbox, { '1.0 is stored as': '256' });
  const sound = await pixelsOf(sandbox);
  await choose(sandbox, 'Negate only');
  await expect.poll(() => pixelsOf(sandbox)).not.toBe(sound);
});
