// The one frame of the game that the chapter takes apart.
import { useMemo } from 'preact/hooks';
import { Easel } from '../../emu/inspect/easel.ts';
import { Machine } from '../../emu/machine.ts';
import type { VideoMemory } from '../../emu/vdp/memory.ts';
import { type Scene, type SceneDescription, useScene } from '../kit/index.ts';

const SELF_PLAY = { Autopilot: 1, Invincible: 1, HideBanner: 1 };

/** For the chapter's first console, which should not have to run far before it shows. */
export const OPENING: SceneDescription = { scene: 'SCENE_GAME', setup: SELF_PLAY, start: 10 };

/** The game flies itself to here: an island, clouds, fighters and an explosion. */
export const MOMENT: SceneDescription = {
  scene: 'SCENE_GAME',
  setup: { ...SELF_PLAY, GameRequest: 'GAME_NEW' },
  start: 400,
};

export const useMoment = () => useScene({ ...MOMENT, paused: true });

/** A second console in the same state, to run on while the first stays where it is. */
export function twinOf({ machine }: Pick<Scene, 'machine'>): Machine {
  const twin = new Machine(machine.rom);
  twin.restore(machine.snapshot());
  return twin;
}

/** The scene's picture, drawn again by the VDP after `alter` has changed a copy of its memory. */
export function useAltered(scene: Scene, alter: (memory: VideoMemory) => void, deps: unknown[]) {
  const easel = useMemo(() => new Easel(), []);
  return useMemo(() => {
    alter(easel.copy(scene.machine).memory);
    // A new object, because a picture whose props are the same is not painted again.
    return { memory: easel.memory, screen: { ...easel.draw() } };
  }, [scene.version, ...deps]);
}
