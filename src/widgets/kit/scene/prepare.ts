import type { Cartridge } from '../../../cartridge/cartridge.ts';
import { cartridgeFor, type Edition } from '../rom/edition.ts';
import { finishInSlices, nextTask } from '../time/slices.ts';
import type { SceneDescription } from './description.ts';
import { SceneRun } from './run.ts';

/** Scenes that were opened a slice at a time, waiting for their figures to hydrate or to leave a starter. */
const prepared: SceneRun[] = [];

async function prepareScene(edition: Edition, description: SceneDescription): Promise<void> {
  const cartridge = cartridgeFor(edition, description);
  if (!cartridge) return;
  const run = new SceneRun(cartridge, description);
  await finishInSlices(run.open());
  prepared.push(run);
}

/** Prepares each in a task of its own, and leaves a fresh task for what follows. */
export async function prepareScenes(edition: Edition, scenes: SceneDescription[]): Promise<void> {
  for (const description of scenes) {
    await nextTask();
    await prepareScene(edition, description);
  }
  await nextTask();
}

export function takePrepared(cartridge: Cartridge, description: SceneDescription) {
  const wanted = JSON.stringify(description);
  const index = prepared.findIndex(
    (run) => run.cartridge === cartridge && JSON.stringify(run.description) === wanted,
  );
  return index < 0 ? undefined : prepared.splice(index, 1)[0];
}
