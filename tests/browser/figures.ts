// Helpers for testing figures. docs/authoring.md shows them in use.
import { expect, type Locator, type Page } from '@playwright/test';
import { readSources } from '../../src/cartridge/node.ts';

/** Opens a chapter with every figure paused on its opening frame, so that values can be exact. */
export async function openChapter(page: Page, slug: string, { paused = true } = {}) {
  await page.emulateMedia({ reducedMotion: paused ? 'reduce' : 'no-preference' });
  await page.goto(`${slug}.html`);
}

/** Scrolls to a figure and waits until it is live. */
export async function openFigure(page: Page, id: string) {
  const figure = page.locator(`figure#${id}`);
  await figure.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await expect(figure).toHaveAttribute('data-live');
  return figure;
}

/** The value of a `Readout`, of `Bits` (in hex), or of a transport ("Frame" or "Step"). */
export const readout = (figure: Locator, label: string) =>
  figure.locator(`[data-readout="${label}"]`);

/** A readout as a number. */
export async function numberIn(figure: Locator, label: string) {
  const text = await readout(figure, label).innerText();
  return Number(text.replaceAll(',', '').replace('−', '-'));
}

/** Moves a handle with a key, such as `'Shift+ArrowUp'`. */
export async function nudge(figure: Locator, name: string, key: string, times = 1) {
  const handle = figure.getByRole('slider', { name, exact: true });
  for (let count = 0; count < times; count++) await handle.press(key);
}

export const slide = (figure: Locator, name: string, value: number) =>
  figure.getByRole('slider', { name, exact: true }).fill(String(value));

export const choose = (figure: Locator, name: string) =>
  figure.getByRole('radio', { name, exact: true }).check();

export const press = (figure: Locator, name: string) =>
  figure.getByRole('button', { name, exact: true }).click();

export const flip = (figure: Locator, name: string) =>
  figure.getByRole('switch', { name, exact: true }).click();

/** Drags a handle by so many CSS pixels. */
export async function drag(figure: Locator, name: string, dx: number, dy: number) {
  const { mouse } = figure.page();
  const box = await figure.getByRole('slider', { name, exact: true }).boundingBox();
  if (!box) throw new Error(`The handle "${name}" is not on the page.`);
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x + dx, y + dy, { steps: 2 });
  await mouse.up();
}

/** What a figure's canvas shows, as a string to compare. */
export const pixelsOf = (figure: Locator, nth = 0) =>
  figure
    .locator('canvas')
    .nth(nth)
    .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

/** Edits the first match in a file under rom/, as a reader would. Returns the assembler's errors. */
export function patchSource(page: Page, file: string, from: string | RegExp, to: string) {
  const source = readSources()[file];
  const edited = source.replace(from, to);
  if (edited === source) throw new Error(`rom/${file} does not contain ${from}.`);
  return page.evaluate((edits) => window.trickbook?.setEdits(edits), { [file]: edited });
}

/** Overwrites the ROM by symbol: `patchTable(page, { 'SineTable+4': [0, 0] })`. */
export const patchTable = (page: Page, tables: Record<string, number | number[]>) =>
  page.evaluate((patch) => window.trickbook?.patchRom(patch), tables);

/** Checks several readouts, given by label. */
export async function expectReadouts(figure: Locator, values: Record<string, string>) {
  for (const [label, text] of Object.entries(values)) {
    await expect(readout(figure, label)).toHaveText(text);
  }
}
