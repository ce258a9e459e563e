import { expect } from '@playwright/test';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { assemble } from '../../src/asm/index.ts';
import { writeLink } from '../../src/widgets/store/link.ts';
import { cartridgeSource, SHOW } from '../support/lab.ts';
import { axeViolations, sidewaysScroll, test } from './site.ts';

const status = (page) => page.locator('.lab-status');
const marked = (page) => page.locator('.editor-marked');
const register = (page, name) => page.locator(`[data-register=${name}] dd`);
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const tab = (page, name) => page.getByRole('tab', { name }).click();
const panel = (page) => page.getByRole('tabpanel');
const picture = (page) => page.locator('.lab-screen .lab-picture');
const frameOf = async (page) => Number(await picture(page).getAttribute('data-frame'));
const pixels = (page) =>
  picture(page)
    .locator('canvas')
    .evaluate((canvas) => canvas.toDataURL());

async function openLab(page, url = 'lab.html') {
  await page.goto(url);
  await expect(picture(page)).toBeVisible({ timeout: 20_000 });
}

const openFile = (page, name, content) =>
  page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name, mimeType: '', buffer: Buffer.from(content) });

async function submit(page, label, text) {
  await page.getByRole('textbox', { name: label, exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

async function typeAtEnd(page, text) {
  await page.locator('.cm-content').focus();
  await page.keyboard.press('Control+End');
  await page.keyboard.insertText(text);
}

test('stops at a breakpoint, steps both ways, watches, rewinds, and rests when paused', async ({
  page,
}) => {
  await openLab(page);
  await page.getByLabel('Scene', { exact: true }).selectOption('SCENE_ANIMATION');
  await tab(page, 'Stops');
  await submit(page, 'Break at', 'waitframe');
  await expect(status(page)).toContainText('Breakpoint at system/frame.asm');
  await expect(marked(page)).toContainText('move.w  #$2700,sr');

  await page.keyboard.press('F11');
  await expect(marked(page)).toContainText('st      (Waiting).w');
  await tab(page, 'Memory');
  await page.keyboard.press('F10');
  await expect(
    panel(page)
      .getByRole('row', { name: /^Waiting/ })
      .locator('mark'),
  ).toContainText('$FF');
  await page.keyboard.press('F7');
  await expect(panel(page).getByRole('row', { name: /^Waiting/ })).toContainText('$00');

  await page.locator('.editor-breakpoints .cm-gutterElement > span:visible').last().click();
  await page.getByRole('checkbox', { name: 'Stop when SceneTicks changes' }).check();
  await page.keyboard.press('F8');
  await expect(status(page)).toContainText(/Watchpoint at .* to SceneTicks/);
  await expect(marked(page)).toContainText('addq.l  #1,(SceneTicks).w');
  await page.getByRole('checkbox', { name: 'Stop when SceneTicks changes' }).uncheck();

  await press(page, 'Step Frame');
  const [frame, then] = [await frameOf(page), await pixels(page)];
  await press(page, 'Run');
  await expect.poll(() => frameOf(page)).toBeGreaterThan(frame + 20);
  await press(page, 'Pause');
  expect(await pixels(page)).not.toBe(then);
  await page.getByRole('slider', { name: 'Rewind' }).fill(String(frame));
  expect(await pixels(page)).toBe(then);

  const framesAskedFor = await page.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve, 200));
    let count = 0;
    window.requestAnimationFrame = () => ++count;
    await new Promise((resolve) => setTimeout(resolve, 200));
    return count;
  });
  expect(framesAskedFor).toBe(0);
});

test('each instrument shows the machine, accessibly and at a phone’s width', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openLab(page, writeLink({ page: 'lab', scene: 'SCENE_ANIMATION' }));
  await expect.poll(() => frameOf(page)).toBeGreaterThan(8);
  await page.keyboard.press('Shift+F6');
  await page.getByRole('tab', { name: 'Memory' }).focus();
  for (const shown of [
    /breakpoint/,
    /AnimStep4/,
    /Pixel \(160, 112\) is colour/,
    /Tile 1, at \$0020/,
    /Palette 0, colour 1/,
    /Cell \(0, 0\), at \$E000/,
    /32×32/,
    /320 pixels wide/,
  ]) {
    await page.keyboard.press('ArrowRight');
    await expect(panel(page)).toContainText(shown);
    expect(await sidewaysScroll(page)).toBe(0);
    if (/Pixel|32|Anim/.test(shown.source)) expect(await axeViolations(page)).toEqual([]);
  }

  await tab(page, 'Pixel');
  await panel(page).getByRole('slider').focus();
  for (const key of ['Up', 'Up', 'Up', 'Up', 'Left', 'Left', 'Left'])
    await page.keyboard.press(`Shift+Arrow${key}`);
  await expect(panel(page).locator('[aria-current=true]')).toContainText('Sprite');
  const whole = await pixels(page);
  await page.getByRole('switch', { name: 'Sprites' }).uncheck();
  await expect.poll(() => pixels(page)).not.toBe(whole);
});

test('a mistake in the book’s code stops at its line, and is still there after a reload', async ({
  page,
}) => {
  await openLab(page, writeLink({ page: 'lab', open: { file: 'system/pad.asm', line: 1 } }));
  await page.locator('.cm-line', { hasText: /^ReadPad:/ }).click();
  await page.keyboard.press('End');
  await page.keyboard.insertText('\n divu #0,d0');
  await expect(status(page)).toContainText('Division by zero at system/pad.asm');
  await openLab(page);
  await expect(marked(page)).toContainText('divu #0,d0');
});

test('a folder builds, keeps its edits over a reload, and downloads', async ({ page }, info) => {
  const folder = info.outputPath('game');
  mkdirSync(`${folder}/Code`, { recursive: true });
  writeFileSync(`${folder}/start.asm`, cartridgeSource(' include "code\\play.asm"'));
  writeFileSync(`${folder}/Code/Play.asm`, `\ufeff${SHOW}\r\n moveq #1,d3\r\n`);
  await openLab(page);
  await page.locator('input[webkitdirectory]').setInputFiles(folder);
  await expect(page.getByLabel('Main file')).toHaveValue('start.asm');
  await expect(status(page)).toContainText('Illegal instruction at start.asm');

  await page.getByLabel('File', { exact: true }).selectOption('Code/Play.asm');
  await typeAtEnd(page, ' include "lost.asm"');
  await expect(page.locator('.editor-status')).toContainText(
    /Code\/Play.asm, line 3: cannot find the file "lost.asm"/,
  );
  await page.keyboard.press('Shift+Home');
  await page.keyboard.insertText('Spin: addq.l #1,d0\n bra.s Spin');
  await expect(status(page)).toContainText('Running');
  await page.reload();
  await expect(status(page)).toContainText('Endless loop at Code/Play.asm, line 4', {
    timeout: 20_000,
  });

  const [saved] = await Promise.all([page.waitForEvent('download'), press(page, 'Download ROM')]);
  expect(readFileSync(await saved.path()).toString('hex')).toMatch(/7601528060fcffff$/);
});

test('a dropped folder builds with its includes', async ({ page }, info) => {
  const folder = info.outputPath('dropped');
  mkdirSync(`${folder}/code`, { recursive: true });
  writeFileSync(`${folder}/main.asm`, cartridgeSource(' include "code/sums.asm"'));
  writeFileSync(`${folder}/code/sums.asm`, ' moveq #0,d1\n divu d1,d0\n');
  await openLab(page);
  // A script cannot put a folder in a DataTransfer, so the browser itself does the dragging.
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devtools.send('Input.dispatchDragEvent', { type, x: 400, y: 400, data });
  }
  await expect(status(page)).toContainText('at code/sums.asm, line 2');
});

test('a dropped ROM is disassembled, and what is no ROM is refused', async ({ page }) => {
  await openLab(page);
  const { bytes } = assemble(cartridgeSource(' lea $FF0001,a0\n clr.w (a0)'));
  await page.evaluate(
    (rom) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(rom)], 'odd.gen'));
      document
        .querySelector('.cm-content')
        .dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    [...bytes],
  );
  await expect(status(page)).toContainText(/Address error at \$0001\w\w\. .*\$FF0001 is odd/);
  await expect(marked(page)).toContainText('clr.w   (a0)');

  await openFile(page, 'game.zip', 'PK\x03\x04\0\0');
  await expect(page.locator('.lab-notice')).toContainText('zip archive');
  await expect(page.getByLabel('Program', { exact: true })).toHaveValue('odd.gen');
});

test('an exercise’s input opens paused at its routine', async ({ page }) => {
  const source = cartridgeSource(' moveq #21,d0\n bsr.w Twice\n bra.s *\nTwice: add.w d0,d0\n rts');
  await openLab(page, writeLink({ page: 'lab', program: { source, stopAt: 'Twice' } }));
  await expect(marked(page)).toContainText('add.w d0,d0');
  await expect(register(page, 'd0')).toContainText('00000015');
  await press(page, 'Step Instruction');
  await expect(register(page, 'd0').locator('mark')).toContainText('0000002A');
});

test('a chapter’s listing and a failed exercise both lead here', async ({ page }) => {
  await page.goto('bit-pattern-animation.html');
  const listing = page.locator('[data-listing=AnimStep]').first();
  await listing.getByRole('button', { name: /^Edit/ }).click();
  await press(page, 'Open in the lab');
  await expect(page.getByLabel('File', { exact: true })).toHaveValue('tricks/anim.asm');

  await page.goto('bit-pattern-animation.html');
  await page.locator('#exercise-mend-the-step [data-work]').click();
  await page.locator('#exercise-mend-the-step .editor').waitFor();
  await page.locator('#exercise-mend-the-step .exercise-check').click();
  await press(page, 'Open this input in the lab');
  await expect(status(page)).toContainText('Paused at source.asm');
  await expect(register(page, 'pc')).toHaveText(/AnimStep$/);
  await press(page, 'Step Out');
  await expect(marked(page)).toContainText('bra.s   TrialEnd');
});
