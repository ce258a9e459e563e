import type { Cartridge } from '../../../cartridge/cartridge.ts';
import { cartridgeFor, type Edition } from '../rom/edition.ts';
import { finishInSlices, nextTask } from '../time/slices.ts';
import type { SceneDescription } from './description.ts';
import { runScene, SceneRun } from './run.ts';

/** Scenes that were opened a slice at a time, waiting for their figures to hydrate. */
const prepared: SceneRun[] = [];

export async function prepareScene(edition: Edition, description: SceneDescription): Promise<void> {
  const cartridge = cartridgeFor(edition, description);
  if (!cartridge) return;
  const run = new SceneRun(cartridge, description);
  await finishInSlices(run.open());
  prepared.push(run);
}

/** Opens scenes in slices and drops them, so that opening them again has nothing left to boot. */
export async function rehearse(edition: Edition, descriptions: SceneDescription[]): Promise<void> {
  for (const description of descriptions) {
    await nextTask();
    const cartridge = cartridgeFor(edition, description);
    if (cartridge) await finishInSlices(new SceneRun(cartridge, description).open());
  }
  await nextTask();
}

export function takeScene(cartridge: Cartridge, description: SceneDescription): SceneRun {
  const wanted = JSON.stringify(description);
  const index = prepared.findIndex(
    (run) => run.cartridge === cartridge && JSON.stringify(run.description) === wanted,
  );
  return index < 0 ? runScene(cartridge, description) : prepared.splice(index, 1)[0];
}
