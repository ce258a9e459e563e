// How a running scene follows a change to its description or its ROM.
import type { Cartridge } from '../../../cartridge/cartridge.ts';
import type { Pokes } from '../rom/place.ts';
import { finish } from '../time/slices.ts';
import type { SceneDescription } from './description.ts';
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
  next.description = description;
  finish(next.open(...where));
  return next;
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
  const onlyTables = newRom && !same(before.tables, description.tables);
  const canReplay = run.firstFrame === 1 && run.frame <= LONGEST_REPLAY;
  if (newRom && !onlyTables && canReplay) {
    const next = reopen(run, cartridge, description, run.frame, run.inputs);
    if (Object.keys(pokes).length > 0 && !next.fault) next.rewrite(() => next.write(pokes));
    return next;
  }
  if (newRom && !nothingMoved(run.cartridge, cartridge)) return reopen(run, cartridge, description);

  run.description = description;
  const change = () => {
    if (newRom) run.patch(cartridge);
    run.write(pokes);
  };
  if (drawsSoon && !run.fault) change();
  else run.rewrite(change);
  return run;
}
