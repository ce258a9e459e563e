import type { Cartridge } from '../../../cartridge/cartridge.ts';
import { startScene } from '../../../cartridge/scene.ts';
import type { Machine } from '../../../emu/machine.ts';
import type { Snapshot } from '../../../emu/snapshot.ts';
import type { Job } from '../time/slices.ts';

const booted = new WeakMap<Cartridge, Map<string, Snapshot>>();

/** Each scene is booted once for each ROM, and other figures start from a snapshot of that. */
export function* bootOnce(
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

  machine.reset();
  yield;
  const isShowing = yield* startScene(machine, cartridge, scene, { hasFailed });
  if (isShowing) snapshots.set(key, machine.snapshot());
}
