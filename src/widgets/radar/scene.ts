// The chapter's way into rom/scenes/radar.asm.
import { type Point, type Pokes, range, type Scene } from '../kit/index.ts';

/** Where the player is on the screen. */
export const CENTRE: Point = { x: 160, y: 112 };
/** Where the player starts in the world. */
const HOME = 1024;

export const fromCentre = ({ x, y }: Point): Point => ({ x: x - CENTRE.x, y: y - CENTRE.y });

/** What the ROM has made of an enemy. */
export interface Blip {
  /** From the player. */
  offset: Point;
  state: 'seen' | 'marked' | 'far';
}

/** Stops everything, and puts enemies at these offsets from the player. */
export const placed = (offsets: readonly Point[]): Pokes => ({
  AutoPlay: 0,
  RadarPlayerX: HOME,
  RadarPlayerY: HOME,
  RadarCount: offsets.length,
  ...Object.fromEntries(
    offsets.flatMap(({ x, y }, index) => [
      [`RadarEnemies+${index}*BLIP_SIZE+MOVER_X`, HOME + x],
      [`RadarEnemies+${index}*BLIP_SIZE+MOVER_Y`, HOME + y],
    ]),
  ),
});

export function blipsOf(scene: Scene) {
  return range(scene.read('RadarCount')).map((index) => {
    const field = (name: string) => scene.read(`RadarEnemies+${index}*BLIP_SIZE+${name}.sw`);
    const isIn = (state: string) => field('BLIP_STATE') === scene.symbol(state);
    const state: Blip['state'] = isIn('BLIP_SEEN') ? 'seen' : isIn('BLIP_FAR') ? 'far' : 'marked';
    return {
      offset: {
        x: field('MOVER_X') - scene.read('RadarPlayerX.sw'),
        y: field('MOVER_Y') - scene.read('RadarPlayerY.sw'),
      },
      state,
      angle: field('BLIP_BEARING'),
      distance: field('BLIP_DISTANCE'),
      marker: { x: field('BLIP_MARKER_X'), y: field('BLIP_MARKER_Y') },
      size: field('BLIP_MARKER'),
    };
  });
}
