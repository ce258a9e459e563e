// What the kit does once for the whole page, when its first figure loads.
import { effect } from '@preact/signals';
import { server } from 'virtual:trickbook/server';
import { starters } from 'virtual:trickbook/starters';
import { followPointer } from '../marks.ts';
import {
  type Edition,
  edition,
  editionOf,
  loadBook,
  loadBuilder,
  patchRom,
  setEdits,
} from '../rom/edition.ts';
import { unpack } from '../rom/unpack.ts';
import { prepareScenes } from '../scene/prepare.ts';
import { allPaused } from '../time/clock.ts';
import type { Handover } from './context.ts';
import { figureSettings } from './registry.ts';

export function readHandover(id: string): Handover {
  const note = server ? null : document.getElementById(id)?.querySelector('[data-handover]');
  const json = note?.getAttribute('data-handover');
  return json ? (JSON.parse(json) as Handover) : { scenes: [], measured: {} };
}

/** The ROM that each figure was prepared on. */
const openings = new Map<string, Edition>();

export function openingEdition(id: string): Edition {
  const opening = server ? edition.peek() : openings.get(id);
  if (!opening) throw new Error(`Figure "${id}" needs the directive client:figure.`);
  return opening;
}

/** Loads a ROM and opens a figure's scenes in slices, so that its first render has little to do. */
async function prepareFigure(id: string): Promise<void> {
  const { scenes, needsBuilder, starter } = readHandover(id);
  const [opening] = await Promise.all([
    starter && !edition.peek() ? starters[starter]().then(unpack).then(editionOf) : loadBook(),
    needsBuilder && loadBuilder(),
  ]);
  openings.set(id, opening);
  await prepareScenes(opening, scenes);
}

function wirePauseAll(): void {
  allPaused.value = matchMedia('(prefers-reduced-motion: reduce)').matches;
  for (const button of document.querySelectorAll<HTMLElement>('[data-pause-all]')) {
    button.hidden = false;
    button.addEventListener('click', () => (allPaused.value = !allPaused.value));
    effect(() => button.setAttribute('aria-pressed', String(allPaused.value)));
  }
}

const trickbook = { prepareFigure, figureSettings, edition, setEdits, patchRom };

declare global {
  interface Window {
    /** For the `client:figure` directive, the browser tests, and the curious reader's console. */
    trickbook?: typeof trickbook;
  }
}

export function setUpPage(): void {
  window.trickbook = trickbook;
  wirePauseAll();
  followPointer();
}
