// The program that is running in the lab, and the commands that move it.
import { batch, computed, effect, signal } from '@preact/signals';
import { framesPerSecond } from '../../emu/vdp/timing.ts';
import { Pad } from '../kit/scene/pad.ts';
import { onTick } from '../kit/time/clock.ts';
import { Pacer } from '../kit/time/pacer.ts';
import { addressesOf, type Breakpoint } from './debug/breakpoints.ts';
import { Debugger, type DebuggerOptions } from './debug/debugger.ts';
import { type Goal, GOALS } from './debug/goals.ts';
import type { ProgramMap } from './debug/program-map.ts';
import { Rerun } from './debug/rerun.ts';
import { pcOf } from './debug/step.ts';
import type { Watchpoint } from './debug/watchpoints.ts';

export interface Session {
  debug: Debugger;
  rerun: Rerun;
  map: ProgramMap;
}

/** The most that the machine may take of one displayed frame. Past that, it runs slow. */
const SLICE_MS = 10;
const INSTRUMENT_MS = 250;
const MARKED_FRAMES = 2;
/** A program's first frames are run as fast as they can be, so that an edit shows at once. */
export const OPENING_FRAMES = 12;

export const session = signal<Session | undefined>(undefined);
export const running = signal(false);
/** These count up when the machine has moved: the first each time, the second a few times a second. */
export const moves = signal(0);
export const readings = signal(0);
export const breakpoints = signal<readonly Breakpoint[]>([]);
export const watchpoints = signal<readonly Watchpoint[]>([]);
/** Where the program last came to a halt that the reader should be shown. */
export const arrival = signal<{ address: number } | undefined>(undefined);
/** The registers and RAM before the last command, for marking what it changed. */
export const earlier = signal<{ registers: number[]; sr: number; ram: Uint8Array } | undefined>(
  undefined,
);
export const pad = new Pad();

export const stop = computed(() => (moves.value, session.value?.debug.stop));
export const atRest = computed(() => (moves.value, running.value && !!session.value?.debug.atRest));

/** The instruction to mark: the one to blame for a stop, or else the next to run. */
export const currentAddress = computed(() => {
  const now = session.value;
  if (!now || running.value) return undefined;
  return (moves.value, stop.value?.address ?? pcOf(now.debug.machine));
});

const breakAddresses = computed(() => {
  const map = session.value?.map;
  return new Set(map && breakpoints.value.flatMap((point) => addressesOf(point, map)));
});

let goal: Goal | undefined;
let showsArrival = true;
let readAt = 0;
let startFrame = 0;

function publish(): void {
  const now = performance.now();
  batch(() => {
    moves.value++;
    if (running.peek() && !atRest.peek() && now - readAt < INSTRUMENT_MS) return;
    readAt = now;
    readings.value++;
  });
}

function halt(show = true): void {
  goal = undefined;
  batch(() => {
    running.value = false;
    publish();
    const address = currentAddress.peek();
    if (show && address !== undefined) arrival.value = { address };
  });
}

function runSlice(frames: number): void {
  const debug = session.peek()?.debug;
  if (!debug) return;
  debug.breakpoints = breakAddresses.peek();
  debug.watchpoints = watchpoints.peek();
  const deadline = performance.now() + SLICE_MS;
  const isLate = () => performance.now() > deadline;
  const isOpening = () => debug.history.lastFrame < OPENING_FRAMES;
  for (let frame = 0; (frame < frames || isOpening()) && !isLate(); frame++) {
    debug.press(pad.poll() ?? 0);
    const outcome = debug.run(goal, isLate);
    if (outcome === 'stop' || outcome === 'goal') return halt(outcome === 'stop' || showsArrival);
  }
  batch(() => {
    running.value = true;
    // After a longer run, nearly everything would be marked as changed.
    if (debug.machine.frame > startFrame + MARKED_FRAMES) earlier.value = undefined;
    if (frames > 0) publish();
  });
}

/** Notes the state, so that what the next move changes can be marked. */
export function remember(): void {
  const machine = session.peek()?.debug.machine;
  earlier.value = machine && {
    registers: [...machine.cpu.d, ...machine.cpu.a],
    sr: machine.cpu.sr,
    ram: machine.ram.slice(),
  };
}

/** Runs until a goal is met, or for good. One that is met at once never shows as running. */
export function runTo(next?: Goal, { show = true } = {}): void {
  [goal, showsArrival] = [next, show];
  startFrame = session.peek()?.debug.machine.frame ?? 0;
  batch(() => {
    remember();
    runSlice(next ? 3 : 1);
  });
}

export const pause = (): void => halt();
export const togglePlay = (): void => (running.peek() ? pause() : runTo());

export function step(how: keyof typeof GOALS): void {
  const machine = session.peek()?.debug.machine;
  if (machine) runTo(GOALS[how](machine));
}

/** Moves back in time, or to another frame. */
export function travel(move: (debug: Debugger) => void, { show = true } = {}): void {
  const debug = session.peek()?.debug;
  if (!debug) return;
  batch(() => {
    remember();
    move(debug);
    halt(show);
  });
}

/** Puts a program into a new console. It is not yet running. */
export function load(map: ProgramMap, options: DebuggerOptions): Session {
  const debug = new Debugger(map.program.rom, options);
  const loaded = { debug, map, rerun: new Rerun(debug) };
  session.value = loaded;
  return loaded;
}

export function unload(): void {
  session.value = undefined;
  halt();
}

/** A paused or finished program leaves the page's clock, and then nothing runs at all. */
export function keepTime(): void {
  effect(() => {
    if (!running.value || atRest.value) return;
    const pacer = new Pacer();
    const rate = framesPerSecond(session.value?.debug.machine.pal ?? false);
    return onTick((elapsedMs) => runSlice(pacer.stepsDue(elapsedMs, rate)));
  });
}
