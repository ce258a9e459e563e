// What the kit does once for the whole page, when its first figure loads.
import { effect } from '@preact/signals';
import { server } from 'virtual:trickbook/server';
import { followPointer } from '../marks.ts';
import { edition, loadBuilder, patchRom, setEdits } from '../rom/edition.ts';
import { prepareScene } from '../scene/prepare.ts';
import { allPaused } from '../time/clock.ts';
import type { Handover } from './context.ts';
import { figureSettings } from './registry.ts';

export function readHandover(id: string): Handover {
  const note = server ? null : document.getElementById(id)?.querySelector('[data-handover]');
  const json = note?.getAttribute('data-handover');
  return json ? (JSON.parse(json) as Handover) : { scenes: [], measured: {} };
}

/** Does a figure's slow work in slices, so that its first render has little left to do. */
async function prepareFigure(id: string): Promise<void> {
  const { scenes, needsBuilder } = readHandover(id);
  if (needsBuilder) await loadBuilder();
  for (const description of scenes) await prepareScene(description);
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
