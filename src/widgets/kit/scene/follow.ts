// How a running scene follows a change to its description or its ROM.
import type { Cartridge } from '../../../cartridge/cartridge.ts';
import type { Pokes } from '../rom/place.ts';
import { finish, finishInSlices } from '../time/slices.ts';
import type { SceneDescription } from './description.ts';
import { romUsedBy } from './reads.ts';
import { SceneRun } from './run.ts';

/** Replaying more frames than this would keep the reader waiting. */
const LONGEST_REPLAY = 300;

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** The parts of a description that cannot change without starting again. */
const fixedParts = ({ scene, setup, script, start, length, watch, pal }: SceneDescription) => [
  scene,
  setup,
  script,
  start,
  length,
  watch,
  pal,
];

const nothingMoved = (a: Cartridge, b: Cartridge) =>
  a.rom.length === b.rom.length &&
  Object.entries(a.symbols).every(([name, value]) => (b.symbols[name] ?? value) === value);

const usedWhileLoading = new WeakMap<SceneRun, Uint8Array>();

const expecting = new WeakSet<SceneRun>();

/** Does the slow part of `canSwap` in advance, a slice at a time. */
export async function expectSwap(run: SceneRun): Promise<void> {
  if (expecting.has(run)) return;
  expecting.add(run);
  const { scene } = run.description;
  const used = await finishInSlices(romUsedBy(run.cartridge, scene));
  if (run.description.scene === scene) usedWhileLoading.set(run, used);
}

/** Whether a new ROM can take the old one's place under a running scene, and be seen. */
function canSwap(run: SceneRun, next: Cartridge): boolean {
  if (!nothingMoved(run.cartridge, next)) return false;
  const { rom } = run.cartridge;
  const used = usedWhileLoading.get(run) ?? finish(romUsedBy(run.cartridge, run.description.scene));
  usedWhileLoading.set(run, used);
  for (let address = 0; address < rom.length; address++) {
    if (used[address] && rom[address] !== next.rom[address]) return false;
  }
  return true;
}

function changedPokes(before: Pokes = {}, after: Pokes = {}): Pokes {
  const entries = Object.entries(after);
  return Object.fromEntries(entries.filter(([place, value]) => !same(value, before[place])));
}

/** The same scene from its beginning. It keeps the machine if it can. */
export function reopen(
  run: SceneRun,
  cartridge: Cartridge,
  description: SceneDescription,
  ...where: Parameters<SceneRun['open']>
): SceneRun {
  const reusable = cartridge === run.cartridge && !description.pal === !run.description.pal;
  const next = reusable ? run : new SceneRun(cartridge, description);
  if (description.scene !== run.description.scene) usedWhileLoading.delete(run);
  next.description = description;
  finish(next.open(...where));
  return next;
}

/** Runs `next`, the same scene on another ROM, up to `run`. False if the reader has interfered. */
export function catchUp(next: SceneRun, run: SceneRun): boolean {
  if (run.frame > next.frame) next.advance(run.frame - next.frame);
  else if (run.frame < next.frame) next.seek(run.frame);
  return next.lastFrame === run.lastFrame && same(next.inputs, run.inputs);
}

/**
 * Brings a run up to date, and returns it or its successor. `drawsSoon` says that another frame is
 * about to run, so that there is no need to run this one again to show a poke.
 */
export function follow(
  run: SceneRun,
  cartridge: Cartridge,
  description: SceneDescription,
  drawsSoon = false,
): SceneRun {
  const before = run.description;
  const restarts = !same(fixedParts(before), fixedParts(description));
  const newRom = cartridge !== run.cartridge;
  const changed = changedPokes(before.pokes, description.pokes);
  if (!restarts && !newRom && Object.keys(changed).length === 0) return run;

  if (description.length) {
    return reopen(run, cartridge, description, run.fault ? undefined : run.frame);
  }
  if (restarts || (newRom && run.fault)) return reopen(run, cartridge, description);

  // In the past, the machine has yet to hear of the pokes that are about to be forgotten.
  const pokes = run.frame < run.lastFrame ? (description.pokes ?? {}) : changed;
  // A table is changed where it stands, if it can be. Other changes to the ROM get a replay.
  const newTables = newRom && !same(before.tables, description.tables) && canSwap(run, cartridge);
  const canReplay = run.firstFrame === 1 && run.frame <= LONGEST_REPLAY;
  if (newRom && !newTables && canReplay) {
    const next = reopen(run, cartridge, description, run.frame, run.inputs);
    if (Object.keys(pokes).length > 0 && !next.fault) next.rewrite(() => next.write(pokes));
    return next;
  }
  if (newRom && !canSwap(run, cartridge)) return reopen(run, cartridge, description);

  run.description = description;
  const change = () => {
    if (newRom) run.patch(cartridge);
    run.write(pokes);
  };
  if (drawsSoon && !run.fault) change();
  else run.rewrite(change);
  return run;
}
