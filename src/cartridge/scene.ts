/** Takes a console straight to one scene of the demo ROM, for figures, stills and tests alike. */
import { Machine, type MachineOptions } from '../emu/machine.ts';
import { symbol, type Cartridge } from './cartridge.ts';

export interface SceneOptions extends MachineOptions {
  /** Runs after the scene has set its knobs and before its first update: the moment to change them. */
  setUp?: (machine: Machine) => void;
}

/** The slowest scene needs under a dozen. */
const LOADING_FRAME_LIMIT = 120;
const SLICE_CYCLES = 2_000;

/**
 * Starts a scene afresh, and runs to the end of the first frame that shows it. It yields often,
 * as the CPU stops to compile each piece of code that it meets. Returns whether the scene came up.
 */
export function* startScene(
  machine: Machine,
  cartridge: Cartridge,
  scene: string,
  { setUp, hasFailed }: Pick<SceneOptions, 'setUp'> & { hasFailed?: () => boolean } = {},
): Generator<void, boolean, void> {
  const at = (name: string) => symbol(cartridge, name);
  const lastFrame = machine.frame + LOADING_FRAME_LIMIT;
  const givenUp = () => hasFailed?.() || machine.frame >= lastFrame;
  const isTaken = () => machine.peek16(at('SceneRequest')) === 0;
  const isShowing = () =>
    isTaken() && machine.peek32(at('SceneTicks')) > 0 && !machine.peek8(at('PictureOff'));

  // Start-up clears RAM, so after power-on the request has to wait for the main loop.
  if (machine.cycles < SLICE_CYCLES) {
    while (!machine.runUntil(at('MainLoop'), SLICE_CYCLES) && !givenUp()) yield;
  }
  machine.poke16(at('SceneRequest'), at(scene));
  if (setUp) {
    const update = at('MainLoop.update');
    if (machine.runUntil(() => machine.cpu.pc === update && isTaken())) setUp(machine);
  }
  while (!isShowing() && !givenUp()) {
    for (const { frame } = machine; machine.frame === frame; yield) machine.runLine();
  }
  return isShowing();
}

/** `startScene`, all at once. */
export function enterScene(
  machine: Machine,
  cartridge: Cartridge,
  scene: string,
  setUp?: SceneOptions['setUp'],
): void {
  const steps = startScene(machine, cartridge, scene, { setUp });
  let step = steps.next();
  while (!step.done) step = steps.next();
  if (!step.value) throw new Error(`${scene} did not start.`);
}

/** A new console that has drawn the first picture of a scene, such as `SCENE_ANIMATION`. */
export function bootScene(
  cartridge: Cartridge,
  scene: string,
  options: SceneOptions = {},
): Machine {
  const machine = new Machine(cartridge.rom, options);
  enterScene(machine, cartridge, scene, options.setUp);
  return machine;
}

/** The names of the `SCENE_` constants that pick a scene. */
export const scenesOf = (scenesSource: string): string[] =>
  [...scenesSource.matchAll(/^\s+scene\s+(\w+),/gm)].map(([, name]) => name);
