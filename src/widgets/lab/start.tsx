import { effect, untracked } from '@preact/signals';
import { render } from 'preact';
import { scenesOf } from '../../cartridge/scene.ts';
import { bookSources, followEdits } from '../editor/edits.ts';
import { FigureContext, FigureState } from '../kit/figure/context.ts';
import '../kit/figure/figure.tsx';
import { loadBook } from '../kit/rom/edition.ts';
import { allPaused } from '../kit/time/clock.ts';
import { arrived } from '../store/page.tsx';
import { Lab } from './Lab.tsx';
import { openKept, openLink } from './opening.ts';
import { listProjects } from './project/library.ts';
import { arrival, keepTime, pause, readings, running, runTo, session } from './session.ts';
import { showAddress, typing } from './view.ts';
import { project, scene } from './workspace.ts';

function followHalts(): void {
  effect(() => {
    const address = arrival.value?.address;
    const isEditing = typing.peek() && document.activeElement?.closest('.cm-editor');
    if (address !== undefined && !isEditing) showAddress(address);
  });
}

/** The ROM's own menu changes the scene too, and a rebuild should come back to it. */
function followScene(): void {
  const scenes = scenesOf(bookSources.peek()['scenes/scenes.asm']);
  readings.subscribe(() => {
    const { debug, map } = session.peek() ?? {};
    if (!debug || !map || project.peek()) return;
    const { symbols } = map.program;
    const current = debug.machine.peek16(symbols.CurrentScene);
    scene.value = scenes.find((name) => symbols[name] === current) ?? scene.peek();
  });
}

function followMasterSwitch(): void {
  let wasPaused = allPaused.peek();
  allPaused.subscribe((paused) => {
    if (paused !== wasPaused && paused === running.peek()) (paused ? pause : runTo)();
    wasPaused = paused;
  });
}

async function openFirstProgram(): Promise<void> {
  const { program } = (history.state ?? {}) as { program?: string };
  const link = arrived.peek();
  await (link && !program ? openLink(link) : openKept(program));
  effect(() => {
    const next = arrived.value;
    if (next && next !== link) untracked(() => void openLink(next));
  });
}

export async function startLab(home: HTMLElement): Promise<void> {
  void listProjects();
  const [book] = await Promise.all([loadBook(), followEdits()]);
  keepTime();
  followHalts();
  followScene();
  followMasterSwitch();
  await openFirstProgram();

  // The kit's pictures and controls expect to be in a figure.
  const figure = new FigureState(home.id, { scenes: [], measured: {} }, book);
  figure.hydrated.value = true;
  home.replaceChildren();
  render(
    <FigureContext.Provider value={figure}>
      <Lab />
    </FigureContext.Provider>,
    home,
  );
}
