/** Every figure: the main thread's time to wake it, to play a frame, and to answer each control. */
import type { Browser, Page } from '@playwright/test';
import { cpuClock } from '../browser.ts';
import type { Benchmark } from '../main.ts';
import { displayFrames, figureIds, togglePause, wake } from './in-page.ts';
import { median, pagesWithFigures, percentile, rounded, visit } from './site.ts';

const PLAYED_FRAMES = 10;
const SLOWEST_SHOWN = 8;
/** One control of each group, and none of the transport's. */
const CONTROLS =
  '.slider input, .toggle input, .choice, .bits.editable .bit:last-child, .handle[tabindex]';

interface Timing {
  what: string;
  ms: number;
}

type Timings = Record<'wake' | 'frame' | 'control', Timing[]>;

/** Runs in the page. Moves a control as its reader would, and waits for that to be displayed. */
async function operate(control: Element): Promise<void> {
  if (control instanceof HTMLInputElement && control.type === 'range') {
    const [min, max, step] = [control.min, control.max, control.step].map(Number);
    const next = control.valueAsNumber + (step || (max - min) / 100);
    control.valueAsNumber = next > max ? min : next;
    control.dispatchEvent(new Event('input', { bubbles: true }));
  } else if (control instanceof HTMLElement) {
    (control.querySelector<HTMLElement>('input:not(:checked)') ?? control).click();
  } else {
    control.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight', bubbles: true }));
  }
  await new Promise(requestAnimationFrame);
  await new Promise((resume) => setTimeout(resume));
}

/** Runs in the page. */
function nameOf(control: Element): string {
  const named = control.closest('.bits, .toggle')?.querySelector('.control-label');
  return named?.textContent ?? control.getAttribute('aria-label') ?? '';
}

async function stopwatch(page: Page) {
  const clock = await cpuClock(page);
  return async (act: () => Promise<unknown>) => {
    const start = await clock();
    await act();
    return 1000 * ((await clock()) - start);
  };
}

async function timeFigures(browser: Browser, name: string, timings: Timings): Promise<void> {
  const page = await visit(browser, name, { reducedMotion: 'reduce' });
  const time = await stopwatch(page);
  for (const id of await page.evaluate(figureIds)) {
    const what = `${name}#${id}`;
    const figure = page.locator(`figure[id="${id}"]`);
    timings.wake.push({ what, ms: await time(() => page.evaluate(wake, id)) });

    await page.evaluate(togglePause);
    if (await figure.locator('[aria-label=Pause], .console').count()) {
      const ms = await time(() => page.evaluate(displayFrames, PLAYED_FRAMES));
      timings.frame.push({ what, ms: ms / PLAYED_FRAMES });
    }
    await page.evaluate(togglePause);

    // The pointer's approach loads whatever the controls will need.
    await figure.dispatchEvent('pointermove');
    for (const control of await figure.locator(CONTROLS).elementHandles()) {
      const element = control as Awaited<ReturnType<typeof figure.elementHandle>>;
      const move = () => element.evaluate(operate);
      await move();
      const ms = await time(move);
      timings.control.push({ what: `${what}: ${await element.evaluate(nameOf)}`, ms });
    }
  }
  await page.close();
}

export const figures: Benchmark = {
  title: "Figures: the main thread's CPU milliseconds, with layout and paint.",
  async run(browser, { pages }) {
    const timings: Timings = { wake: [], frame: [], control: [] };
    for (const name of pagesWithFigures(pages)) await timeFigures(browser, name, timings);

    const rows: Record<string, Record<string, number>> = {};
    for (const [kind, list] of Object.entries(timings)) {
      const times = list.map(({ ms }) => ms);
      rows[`${kind}: median of ${list.length}`] = { ms: rounded(median(times)) };
      rows[`${kind}: 9 in 10 are within`] = { ms: rounded(percentile(times, 0.9)) };
      const slowest = list.sort((a, b) => b.ms - a.ms).slice(0, SLOWEST_SHOWN);
      for (const { what, ms } of slowest) rows[`${kind}: ${what}`] = { ms: rounded(ms) };
    }
    return rows;
  },
};
