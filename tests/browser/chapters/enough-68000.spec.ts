import { expect } from '@playwright/test';
import { choose, flip, openChapter, openFigure, patchSource, patchTable } from '../figures.ts';
import { nudge, press, readout, slide } from '../figures.ts';
import { test } from '../site.ts';

const SLUG = 'enough-68000';

const pressBit = (figure, bit, row = 0) =>
  figure
    .getByRole('button', { name: new RegExp(`^Bit ${bit}:`) })
    .nth(row)
    .click();
const toEnd = (figure) => figure.getByRole('slider', { name: 'Step', exact: true }).press('End');
const expectHex = (figure, name, text) =>
  expect(figure.locator(`[data-register=${name}]`)).toHaveAttribute('aria-label', text);
const bytesIn = async (figure) => (await figure.locator('[data-byte]').allTextContents()).join('');

test('the figures on bytes agree with arithmetic', async ({ page }) => {
  await openChapter(page, SLUG);

  // The pattern 101 is a beat, a rest and a beat. Only a beat runs the addq.
  const running = await openFigure(page, 'machine-code');
  const add = running.locator('tr', { hasText: 'addq.w #1,d0' });
  await expect(add).toContainText('5240');
  const beats = [];
  for (let frame = 3; frame < 6; frame++) {
    await press(running, 'Next frame');
    await expect(readout(running, 'Frame')).toHaveText(String(frame));
    beats.push(await add.locator('td').last().textContent());
  }
  expect(beats).toEqual(['4', '–', '4']);

  const binary = await openFigure(page, 'binary');
  await pressBit(binary, 7);
  await expect(readout(binary, 'Decimal')).toHaveText('173');
  await expect(readout(binary, 'A byte')).toHaveText('$AD');

  const wheel = await openFigure(page, 'twos-complement');
  for (let tens = 0; tens < 4; tens++) {
    await wheel.getByRole('slider', { name: 'Byte' }).press('Shift+ArrowLeft');
  }
  await expect(readout(wheel, 'Unsigned')).toHaveText('236');
  await expect(readout(wheel, 'Signed')).toHaveText('−20');
  await expect(readout(wheel, 'After neg.b')).toHaveText('20');

  const shifts = await openFigure(page, 'shifts');
  await expect(readout(shifts, 'After')).toHaveText('44');
  await pressBit(shifts, 7);
  await slide(shifts, 'Places', 2);
  await choose(shifts, 'lsr');
  await expect(readout(shifts, 'After')).toHaveText('37');
  await choose(shifts, 'asr');
  await expect(readout(shifts, 'After')).toHaveText('−27');

  const masks = await openFigure(page, 'masks');
  await pressBit(masks, 7, 1);
  for (const [kind, result] of Object.entries({ and: '$85', or: '$BF', eor: '$3A' })) {
    await choose(masks, kind);
    await expect(readout(masks, 'd0 afterwards')).toHaveText(result);
  }

  // 130 is higher than 80, but as a signed byte it is -126, and -126 - 80 overflows.
  const compare = await openFigure(page, 'compare');
  for (let tens = 0; tens < 10; tens++) {
    await compare.getByRole('slider', { name: 'd0' }).press('Shift+ArrowRight');
  }
  for (const [label, text] of Object.entries({ lower: 'no', less: 'yes', V: '1', C: '0' })) {
    await expect(readout(compare, label)).toHaveText(text);
  }

  // Moving d1 from 80 to 140 puts both past the middle, where the two readings agree again.
  await nudge(compare, 'd1', 'Shift+ArrowRight', 6);
  await expect(readout(compare, 'lower')).toHaveText('yes');
  await expect(readout(compare, 'less')).toHaveText('yes');

  const lookup = await openFigure(page, 'lookup');
  await expect(readout(lookup, 'Answer')).toHaveText('36');
  await flip(lookup, 'Double it first');
  await expect(readout(lookup, 'Answer')).toHaveText('9');
  await slide(lookup, 'Square of', 5);
  await expect(lookup.locator('.figure-note')).toContainText('odd');
  await flip(lookup, 'Double it first');
  await patchTable(page, { 'SmallSquares+10': 99 });
  await expect(readout(lookup, 'Answer')).toHaveText('99');
});

test('stepping shows the registers, flags and memory, and follows an edit', async ({ page }) => {
  await openChapter(page, SLUG);

  const sizes = await openFigure(page, 'sizes');
  for (const value of ['$12345678', '$1234ABCD', '$1234ABFE', '$1234FFFE', '$FFFE1234']) {
    await press(sizes, 'Next step');
    await expectHex(sizes, 'd0', value);
  }
  await expect(sizes.locator('.line[data-marked]')).toContainText('moveq');

  const divide = await openFigure(page, 'divide');
  await slide(divide, 'Frames', 1000);
  await toEnd(divide);
  await expect(readout(divide, 'd0')).toHaveText('16');
  await expect(readout(divide, 'd1')).toHaveText('40');

  const branches = await openFigure(page, 'branches');
  await press(branches, 'Next step');
  await expect(readout(branches, 'N')).toHaveText('1');
  await toEnd(branches);
  await expect(readout(branches, 'd0')).toHaveText('20');
  await slide(branches, 'Velocity', -12);
  await expect(readout(branches, 'd0')).toHaveText('12');

  const reads = await openFigure(page, 'addressing');
  for (const value of ['$1122', '$7788', '$7744', '$7744', '$5566', '$1122']) {
    await press(reads, 'Next step');
    await expectHex(reads, 'd0', value);
  }

  const stack = await openFigure(page, 'stack');
  await press(stack, 'Next step');
  await expect.poll(() => bytesIn(stack)).toMatch(/^1234\w{8}$/);
  await toEnd(stack);
  await expect(readout(stack, 'd0')).toHaveText('300');
  await expectHex(stack, 'd1', '$1234');

  const real = await openFigure(page, 'real-routine');
  await slide(real, 'Working bits', 1);
  await toEnd(real);
  await expect.poll(() => bytesIn(real)).toBe('0005000500030008');

  const loop = await openFigure(page, 'loop');
  await toEnd(loop);
  await expect(readout(loop, 'd0')).toHaveText('24');
  await patchSource(page, 'tricks/primer/memory.asm', '#4-1', '#4');
  await expect(loop.getByRole('slider', { name: 'Step' })).toHaveAttribute('max', '13');
  await toEnd(loop);
  await expect(readout(loop, 'd0')).toHaveText('280');

  const ten = await openFigure(page, 'times-ten');
  await toEnd(ten);
  await slide(ten, 'd0 starts as', 4000);
  await expect(readout(ten, 'd0')).toHaveText('−25,536');
  await patchSource(page, 'tricks/primer/registers.asm', 'add.w   d1,d0', 'sub.w   d1,d0');
  await expect(readout(ten, 'd0')).toHaveText('24,000');

  await patchSource(page, 'tricks/primer/registers.asm', 'add.w   d1,d0', 'bra.s   TimesTen');
  await expect(ten.getByRole('slider', { name: 'Step' })).not.toHaveAttribute('max', '6');
  await toEnd(ten);
  await expect(ten.locator('.figure-note')).toContainText('still running');
});
