// Numbers for a chapter's prose. Import this in MDX only: it runs while the site is built.
import * as calls from '../../cartridge/call.ts';
import type { Cartridge } from '../../cartridge/cartridge.ts';
import * as measures from '../../cartridge/measure.ts';
import { cartridgeFor, editionOf, type Variant } from '../../widgets/kit/rom/edition.ts';
import { checked } from '../../widgets/kit/routine/useCall.ts';
import type { SceneDescription } from '../../widgets/kit/scene/description.ts';
import * as scenes from '../../widgets/kit/scene/run.ts';
import { server } from './server.ts';

export { cyclesPerFrame, framesPerSecond } from '../../emu/index.ts';
export { binary, decimal, hex } from '../../widgets/kit/numbers.ts';
export { readRom } from '../../widgets/kit/rom/place.ts';

export const cartridge = server.book;
const edition = editionOf(cartridge);

export const cartridgeWith = (variant: Variant): Cartridge =>
  cartridgeFor(edition, variant) ?? cartridge;

/** A routine's cycles, bytes and error over its domain. */
export function measure(routine: string, options: measures.MeasureOptions = {}) {
  const variant = cartridgeWith(options);
  return checked(variant, measures.measure(variant, routine, options));
}

export function call(routine: string, input: calls.CallInput, options: Variant = {}) {
  const variant = cartridgeWith(options);
  return checked(variant, calls.call(variant, routine, input));
}

/** A scene, run to its `start`, to `read` from. */
export function runScene(description: SceneDescription): scenes.SceneRun {
  const run = scenes.runScene(cartridgeWith(description), description);
  if (run.fault) throw new Error(run.fault);
  return run;
}
