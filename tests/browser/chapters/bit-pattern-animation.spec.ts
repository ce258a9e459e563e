import { expect } from '@playwright/test';
import {
  choose,
  flip,
  openChapter,
  openFigure,
  patchSource,
  pixelsOf,
  press,
  readout,
  slide,
} from '../figures.ts';
import { test } from '../site.ts';

test.beforeEach(({ page }) => openChapter(page, 'bit-pattern-animation'));

const bit = (figure, index) => figure.getByRole('button', { name: `Bit ${index}:` });
const beats = (figure) => figure.locator('[data-readout^=Beats]');
const column = (figure, index) => figure.locator(`tbody td:nth-child(${index})`);

test('the first figures build the idea', async ({ page }) => {
  let figure = await openFigure(page, 'four-speeds');
  const opening = await pixelsOf(figure);
  await press(figure, 'Next frame');
  await expect.poll(() => pixelsOf(figure)).not.toBe(opening);

  figure = await openFigure(page, 'timer');
  await slide(figure, 'Frames to wait', 2);
  await expect(readout(figure, 'Pictures a second')).toHaveText('30.0');

  figure = await openFigure(page, 'bit-editor');
  await bit(figure, 3).click();
  await expect(readout(figure, 'Pictures a second')).toHaveText('15.0');
  await bit(figure, 15).click();
  await expect(readout(figure, 'Pictures a second')).toHaveText('11.2');

  figure = await openFigure(page, 'shifting');
  await slide(figure, 'Frame', 16);
  await expect(readout(figure, 'Working bits before')).toHaveText('$0001');
  await expect(readout(figure, 'Working bits after')).toHaveText('$9184');

  // The table in Cartier's article.
  figure = await openFigure(page, 'eight-rows');
  const round = ['1010', '0101', '0010', '0001'].map((bits) => `%000000000000${bits}`);
  await expect(column(figure, 2)).toHaveText([...round, ...round]);
  await expect(column(figure, 3)).toHaveText([...'00112233']);
  await expect(column(figure, 4)).toHaveText([...'01122334']);
  await choose(figure, '%100');
  await expect(column(figure, 4)).toHaveText([...'00111222']);

  figure = await openFigure(page, 'instructions');
  await choose(figure, '%1');
  await slide(figure, 'Step', 7);
  await expect(figure.locator('.line[data-marked]')).toContainText('lsr.w');
  await expect(readout(figure, 'Zero flag')).toHaveText('set');
  await slide(figure, 'Step', 9);
  await expect(readout(figure, 'Working bits')).toHaveText('$000A');
});

test('speed is ones over length', async ({ page }) => {
  let figure = await openFigure(page, 'timelines');
  await expect(beats(figure)).toHaveText(['60', '20', '12', '40']);
  await figure.locator('.timeline').click();
  await expect(readout(figure, 'Frame')).toHaveText(/^3[01]$/);

  figure = await openFigure(page, 'same-speed');
  await expect(beats(figure)).toHaveText(['16', '16', '16']);
  await slide(figure, 'Frame', 2);
  await expect(readout(figure, 'Working bits of $AAAA')).toHaveText('$2AAA');

  figure = await openFigure(page, 'rate-map');
  await expect(readout(figure, 'Pictures a second')).toHaveText('7.5');
  await press(figure, 'Nudge up');
  await expect(readout(figure, 'Pictures a second')).toHaveText('25.7');

  figure = await openFigure(page, 'rates');
  await expect(readout(figure, 'Different speeds')).toHaveText('80');
  await slide(figure, 'Bits', 4);
  await expect(figure.locator('.chart-wide circle')).toHaveCount(6);

  figure = await openFigure(page, 'evenness');
  await slide(figure, 'Beats in 16 frames', 8);
  await expect(readout(figure, 'Longest wait, bunched')).toHaveText('9');
  await expect(readout(figure, 'Longest wait, spread')).toHaveText('2');

  figure = await openFigure(page, 'solver');
  await slide(figure, 'Wanted', 45);
  await expect(readout(figure, 'Pattern')).toHaveText('$000E');
  await expect(readout(figure, 'Beats 1')).toHaveText('48');
});

test('each trap springs, and can be avoided', async ({ page }) => {
  let figure = await openFigure(page, 'zero');
  await expect(beats(figure)).toHaveText(['0']);
  await bit(figure, 1).click();
  await expect(beats(figure)).toHaveText(['24']);

  figure = await openFigure(page, 'shift-first');
  await choose(figure, '%1');
  await expect(beats(figure)).toHaveText(['48', '0']);

  figure = await openFigure(page, 'signed-shift');
  await expect(beats(figure)).toHaveText(['12', '36']);
  await choose(figure, '$0888');
  await expect(beats(figure)).toHaveText(['12', '12']);

  figure = await openFigure(page, 'no-reload');
  await choose(figure, '$00FF');
  await expect(beats(figure)).toHaveText(['8', '14']);
  await flip(figure, 'Reload on change');
  await expect(beats(figure)).toHaveText(['8', '8']);

  figure = await openFigure(page, 'pal');
  await slide(figure, 'Frame', 240);
  await expect(readout(figure, 'Pictures on NTSC')).toHaveText('40');
  await expect(readout(figure, 'Pictures on PAL')).toHaveText('33');
  await flip(figure, 'Give PAL its own pattern');
  await expect(readout(figure, 'Pictures on PAL')).toHaveText('39');
});

test('the three methods are compared by running them', async ({ page }) => {
  let figure = await openFigure(page, 'three-ways');
  await expect(beats(figure)).toHaveText(['30', '42', '42']);
  await slide(figure, 'Wanted', 1);
  await expect(beats(figure)).toHaveText(['1', '3', '1']);

  figure = await openFigure(page, 'sandbox');
  await bit(figure, 4).click();
  await expect(beats(figure)).toHaveText(['28']);
  const bird = await pixelsOf(figure);
  await choose(figure, 'coin');
  await expect.poll(() => pixelsOf(figure)).not.toBe(bird);

  // A nop is two bytes and four cycles.
  figure = await openFigure(page, 'costs');
  await slide(figure, 'Frames a picture', 1);
  const cells = figure.getByRole('row', { name: 'Pattern' }).getByRole('cell');
  const [, mean, worst, bytes] = (await cells.allTextContents()).map(Number);
  await patchSource(page, 'tricks/anim.asm', /^AnimStep:/m, 'AnimStep: nop');
  await expect(cells).toHaveText([
    'Pattern',
    (mean + 4).toFixed(1),
    `${worst + 4}`,
    `${bytes + 2}`,
  ]);
});

test('figures follow the ROM', async ({ page }) => {
  const timelines = await openFigure(page, 'timelines');
  await patchSource(page, 'tricks/anim.asm', /beq\.s(\s+\.shift)/, 'bne.s$1');
  await expect(beats(timelines)).toHaveText(['0', '40', '48', '20']);
  await expect(readout(await openFigure(page, 'rate-map'), 'Pictures a second')).toHaveText('52.4');
});
