// The game, as the radar and facing chapters watch it.
import { range, type Scene, type SceneDescription } from '../kit/index.ts';

export const GAME_PAD = 'With the autopilot off, left and right turn, and A fires.';

/** The first level, with the first fight under way. The player cannot be hurt. */
export const flownGame = (autopilot: boolean): SceneDescription => ({
  scene: 'SCENE_GAME',
  setup: { GameRequest: 'GAME_NEW', Invincible: 1, HideBanner: 1 },
  pokes: { Autopilot: autopilot },
  start: 240,
});

export function liveEnemies(scene: Scene) {
  const [first, size] = [scene.symbol('Enemies'), scene.symbol('ENEMY_SIZE')];
  const alive = scene.symbol('ENEMY_ALIVE');
  return range(scene.symbol('ENEMY_LIMIT')).flatMap((index) => {
    const field = (place: string) => scene.read(`Enemies+${index}*ENEMY_SIZE+${place}`);
    if (field('ENEMY_STATE') !== alive) return [];
    return {
      /** As the game's lists hold it: one word. */
      address: (first + index * size) & 0xffff,
      offset: { x: field('ENEMY_DX.sw'), y: field('ENEMY_DY.sw') },
      seen: field('ENEMY_SEEN') !== 0,
      field,
    };
  });
}
