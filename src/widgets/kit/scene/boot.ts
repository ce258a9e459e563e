import { type Cartridge, symbol } from '../../../cartridge/cartridge.ts';
import type { Machine } from '../../../emu/machine.ts';
import type { Snapshot } from '../../../emu/snapshot.ts';
import type { Job } from '../time/slices.ts';

const MOST_FRAMES = 120;
const SLICE_CYCLES = 2_000;

/** Each scene is booted once for each ROM, and other figures start from a snapshot of that. */
const booted = new WeakMap<Cartridge, Map<string, Snapshot>>();

/** Takes a machine from power-on to the end of the first frame in which `scene` is showing. */
export function* bootScene(
  machine: Machine,
  cartridge: Cartridge,
  scene: string,
  hasFailed: () => boolean,
): Job {
  const snapshots = booted.get(cartridge) ?? new Map<string, Snapshot>();
  booted.set(cartridge, snapshots);
  const key = `${scene} ${machine.pal}`;
  const snapshot = snapshots.get(key);
  if (snapshot) return machine.restore(snapshot);

  const at = (name: string) => symbol(cartridge, name);
  const givenUp = () => hasFailed() || machine.frame >= MOST_FRAMES;
  const isShowing = () =>
    machine.peek16(at('CurrentScene')) === at(scene) &&
    machine.peek32(at('SceneTicks')) > 0 &&
    !machine.peek8(at('PictureOff'));

  machine.reset();
  yield;
  // Start-up clears RAM, so the request has to wait for the main loop.
  while (!machine.runUntil(at('MainLoop'), SLICE_CYCLES) && !givenUp()) yield;
  machine.poke16(at('SceneRequest'), at(scene));
  while (!isShowing() && !givenUp()) {
    // A line at a time, because the CPU stops to compile each piece of code that it meets.
    for (const { frame } = machine; machine.frame === frame; yield) machine.runLine();
  }
  if (isShowing()) snapshots.set(key, machine.snapshot());
}
