/** Frames per CPU-second, every frame drawn: our emulator beside the peers, in one Chromium. */
import type { Browser, Page } from '@playwright/test';
import { buttonsAt, parsePadScript } from '../../src/emu/index.ts';
import { cpuClock } from '../browser.ts';
import type { Benchmark } from '../main.ts';
import { openOurs } from './ours.ts';
import { openPeer, PEERS } from './peers.ts';
import { fileWorkload, standardWorkloads, type Workload } from './workloads.ts';

const WARM_UP_FRAMES = 1200;
/** The emulators take turns, so that a busy moment on the machine slows them all alike. */
const ROUNDS = 4;
const FRAMES_PER_ROUND = 500;
const TIMED_FRAMES = ROUNDS * FRAMES_PER_ROUND;

/** As text, because Playwright spends a page's CPU time on unpacking each element of an array. */
const play = (page: Page, pads: number[]) =>
  page.evaluate<number>(`player.play(${JSON.stringify(pads)})`);

/** The frame rate in each page. */
async function race(pages: Page[], { pad = '' }: Workload): Promise<number[]> {
  const script = parsePadScript(pad);
  const pads = Array.from({ length: WARM_UP_FRAMES + TIMED_FRAMES }, (_, frame) =>
    buttonsAt(script, frame + 1),
  );
  for (const page of pages) await play(page, pads.slice(0, WARM_UP_FRAMES));

  const clocks = await Promise.all(pages.map(cpuClock));
  const seconds = pages.map(() => 0);
  for (let from = WARM_UP_FRAMES; from < pads.length; from += FRAMES_PER_ROUND) {
    for (const [i, page] of pages.entries()) {
      const start = await clocks[i]();
      const pictures = await play(page, pads.slice(from, from + FRAMES_PER_ROUND));
      seconds[i] += (await clocks[i]()) - start;
      if (pictures !== FRAMES_PER_ROUND) {
        throw new Error(`${pictures} pictures were drawn in ${FRAMES_PER_ROUND} frames.`);
      }
    }
  }
  return seconds.map((used) => TIMED_FRAMES / used);
}

async function measure(browser: Browser, workload: Workload, peers: [string, string][]) {
  const pages = [await openOurs(browser, workload.rom)];
  for (const [, core] of peers) pages.push(await openPeer(browser, core, workload.rom));
  const [ours, ...theirs] = await race(pages, workload);
  for (const page of pages) await page.close();

  const row: Record<string, number> = { Trickbook: Math.round(ours) };
  peers.forEach(([name], i) => {
    row[name] = Math.round(theirs[i]);
    row[`× ${name}`] = Number((ours / theirs[i]).toFixed(2));
  });
  return row;
}

export const frameRate: Benchmark = {
  title: 'Frames per CPU-second. The peers also emulate the Z80 and sound.',
  async run(browser, { roms, quick }) {
    const workloads = roms.length > 0 ? roms.map(fileWorkload) : standardWorkloads();
    const peers = Object.entries(PEERS).slice(0, quick ? 1 : undefined);
    const rows: Record<string, Record<string, number>> = {};
    for (const workload of workloads) rows[workload.name] = await measure(browser, workload, peers);
    return rows;
  },
};
