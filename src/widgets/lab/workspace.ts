// Which program is in the lab, and keeping it running as its source changes.
import { batch, effect, signal, untracked } from '@preact/signals';
import type { AssemblyError } from '../../asm/index.ts';
import type { TrickParameters } from '../../cartridge/parameters.ts';
import { bookSources } from '../editor/edits.ts';
import { builder, changedParameters, edition } from '../kit/rom/edition.ts';
import { allPaused } from '../kit/time/clock.ts';
import { reach } from './debug/goals.ts';
import { type Program, ProgramMap } from './debug/program-map.ts';
import { demoOptions, FIRST_SCENE, hasLines, updateRoutineOf } from './demo.ts';
import { keepBuilt } from './project/builds.ts';
import { isSourcePath, type Project } from './project/project.ts';
import { breakpoints, load, OPENING_FRAMES, running, runTo, session, stop } from './session.ts';
import { earlier, unload, watchpoints } from './session.ts';
import { disassembled, paths, prefersDisassembly, showAddress, showLine, typing } from './view.ts';

/** Undefined for the demo ROM. */
export const project = signal<Project | undefined>(undefined);
export const projectErrors = signal<AssemblyError[]>([]);
export const scene = signal(FIRST_SCENE);
/** Those of the demo's that a link has changed. */
export const parameters = signal<Partial<TrickParameters>>({});
export const pal = signal(false);
/** Something that the reader should know about what they have opened. */
export const notice = signal<string | undefined>(undefined);

let stopBuilding = () => {};

function start(map: ProgramMap, paused = false): void {
  const own = project.peek();
  const options = own ? { blind: !!own.exercise } : demoOptions(map.program, scene.peek());
  batch(() => {
    const { machine } = load(map, { ...options, pal: pal.peek() }).debug;
    const stopAt = own?.exercise && map.program.symbols[own.exercise.stopAt];
    if (stopAt !== undefined) runTo(reach(machine, stopAt));
    else if (paused) runTo(() => machine.frame >= OPENING_FRAMES, { show: false });
    else runTo();
    earlier.value = undefined;
  });
}

/** Switches the console off and on. */
export function restart(): void {
  const map = session.peek()?.map;
  if (map) start(map);
}

/** A new build starts from power-on. It stays paused if the reader had paused the old one. */
function startBuild(program: Program): void {
  const isFirst = !session.peek();
  const old = session.peek()?.map;
  const map = new ProgramMap(program);
  typing.value = !isFirst;
  // A watchpoint on a name follows it, if the edit has moved it.
  watchpoints.value = watchpoints.peek().map((point) => {
    const [name] = /^[^-+*.]*/.exec(point.name) ?? [''];
    const moved = map.addressOf(name) - (old?.addressOf(name) ?? NaN);
    return moved ? { ...point, address: point.address + moved } : point;
  });
  start(map, isFirst ? allPaused.peek() : !running.peek() && !stop.peek());
}

export function chooseScene(name: string): void {
  scene.value = name;
  const map = session.peek()?.map;
  if (!map) return;
  const routine = updateRoutineOf(map.program, name);
  if (routine !== undefined) showAddress(routine);
  start(map);
}

function clear(next: Project | undefined, files: string[]): void {
  stopBuilding();
  stopBuilding = () => {};
  batch(() => {
    unload();
    project.value = next;
    paths.value = files.sort();
    [breakpoints.value, watchpoints.value, projectErrors.value] = [[], [], []];
    [disassembled.value, prefersDisassembly.value] = [undefined, false];
    showLine(next?.main ?? 'main.asm', 1, { top: true });
  });
  // The entry's state outlasts a reload, but a new visit opens on the demo.
  history.replaceState({ program: next?.name }, '');
}

function demoProgram(): Program | undefined {
  const [{ edits, cartridge } = {}, changed] = [edition.value, changedParameters(parameters.value)];
  if (!edits || !cartridge) return undefined;
  if (hasLines(cartridge) && Object.keys(changed).length === 0) return cartridge;
  const build = builder.peek()?.build(edits, changed);
  const error = build?.errors[0];
  if (!error) return build;
  notice.value = `The code does not assemble with the link’s parameters (${error.file}, line ${error.line}): ${error.message}`;
  return undefined;
}

export function openDemo(): void {
  clear(undefined, Object.keys(bookSources.peek()).filter(isSourcePath));
  stopBuilding = effect(() => {
    const program = demoProgram();
    if (!program) return;
    untracked(() => {
      const routine = session.peek() ? undefined : updateRoutineOf(program, scene.peek());
      startBuild(program);
      if (routine !== undefined && !stop.peek()) showAddress(routine);
    });
  });
}

export function openProject(opened: Project): void {
  const { kind, files, main } = opened;
  const sources = Object.keys(files).filter((path) => path === main || isSourcePath(path));
  clear(opened, kind === 'rom' ? [] : sources);
  if (kind === 'rom') {
    const rom = files[main];
    disassembled.value = {
      address: new DataView(rom.buffer, rom.byteOffset).getUint32(4) & 0xffffff,
    };
    return startBuild({ rom, symbols: {}, labels: [], lines: [] });
  }
  stopBuilding = keepBuilt(opened, (build) =>
    batch(() => {
      // An included file may have any name.
      const used = [...build.lines, ...build.errors].map(({ file }) => file);
      paths.value = [...new Set([...sources, ...used])]
        .filter((path) => Object.hasOwn(files, path))
        .sort();
      projectErrors.value = build.errors;
      if (build.errors.length === 0) startBuild(build);
    }),
  );
}
