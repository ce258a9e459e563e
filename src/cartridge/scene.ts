/** Takes a console straight to one scene of the demo ROM, for figures, stills and tests alike. */
import { Machine, type MachineOptions } from '../emu/machine.ts';
import { symbol, type Cartridge } from './cartridge.ts';

export interface SceneOptions extends MachineOptions {
  /** Runs after the scene has set its knobs and before its first update: the moment to change them. */
  setUp?: (machine: Machine) => void;
}

/** The slowest scene needs under a dozen. */
const LOADING_FRAME_LIMIT = 120;

/**
 * Powers on a new console and runs it until it has drawn the first picture of a scene, named by
 * its constant, such as `SCENE_ANIMATION`. The menu is skipped.
 */
export function bootScene(
  cartridge: Cartridge,
  scene: string,
  options: SceneOptions = {},
): Machine {
  const machine = new Machine(cartridge.rom, options);
  if (!machine.runUntil(symbol(cartridge, 'MainLoop'))) throw new Error('The ROM did not boot.');
  enterScene(machine, cartridge, scene, options.setUp);
  return machine;
}

/** Starts a scene afresh on a console that has booted, and runs until its first picture is drawn. */
export function enterScene(
  machine: Machine,
  cartridge: Cartridge,
  scene: string,
  setUp?: SceneOptions['setUp'],
): void {
  const at = (name: string) => symbol(cartridge, name);
  const [request, pictureOff, update] = ['SceneRequest', 'PictureOff', 'MainLoop.update'].map(at);
  machine.poke16(request, at(scene));
  if (machine.runUntil(() => machine.cpu.pc === update && machine.peek16(request) === 0)) {
    setUp?.(machine);
    for (let frame = 0; frame < LOADING_FRAME_LIMIT; frame++) {
      machine.runFrame();
      if (!machine.peek8(pictureOff)) return;
    }
  }
  throw new Error(`${scene} did not start.`);
}

/** The names of the `SCENE_` constants that pick a scene. */
export const scenesOf = (scenesSource: string): string[] =>
  [...scenesSource.matchAll(/^\s+scene\s+(\w+),/gm)].map(([, name]) => name);
