// The two scenes that this chapter's figures look into.
import { LADDER } from '../../emu/vdp/dac.ts';
import { type Bitmap, type Box, type Point, type Pokes, range, type Scene } from '../kit/index.ts';
import { useScene, useSetting } from '../kit/index.ts';
import { channels, cropBitmap } from '../kit/stage/bitmap.ts';
import { SIDE, SPRITE_BYTES, unpack } from './tiles.ts';

/** In the order of the scenes' backdrop knobs. */
export const BACKDROPS = ['Black', 'Islands', 'Desert', 'Snow'] as const;
export type Backdrop = (typeof BACKDROPS)[number];

/** Where in CRAM the station's and the ball's palettes begin. */
export const RAMP_PALETTE = 16;
export const BALL_PALETTE = 48;

export const LIGHTS = 16;
export const TURNS = 32;
export const TOP_LEFT = 10;

/** Time enough for a backdrop to load. */
const LOADED = 6;

export const useLight = () => useSetting('light', TOP_LEFT, { min: 0, max: LIGHTS - 1 });
export const useTurn = (initial = 0) => useSetting('turn', initial, { min: 0, max: TURNS - 1 });
export const useBackdrop = (initial: Backdrop) =>
  useSetting<Backdrop>('backdrop', initial, { choices: BACKDROPS });

interface Staging {
  backdrop?: Backdrop;
  light?: number;
  /** Holds the object still, so many 32nds of the way round. Without it, the object turns. */
  turn?: number;
  setup?: Pokes;
  pokes?: Pokes;
  tables?: Pokes;
}

/** A scene, and its own names for the knobs that both have. */
type Knobs = Record<'scene' | 'backdrop' | 'light' | 'turn', string>;

function useStaged(knobs: Knobs, staging: Staging) {
  const { backdrop = 'Black', light = TOP_LEFT, turn, setup, pokes, tables } = staging;
  const held = turn !== undefined;
  return useScene({
    scene: knobs.scene,
    setup: { [knobs.backdrop]: BACKDROPS.indexOf(backdrop), AutoPlay: !held, ...setup },
    pokes: {
      [knobs.light]: (light * 256) / LIGHTS,
      ...(held && { [knobs.turn]: (turn * 256) / TURNS }),
      ...pokes,
    },
    tables,
    start: LOADED,
    paused: held,
  });
}

export const useShadowScene = (staging: Staging) =>
  useStaged(
    { scene: 'SCENE_SHADOW', backdrop: 'ShadowBackdrop', light: 'ShadowLight', turn: 'ShadowTurn' },
    staging,
  );

export const useHighlightScene = (staging: Staging) =>
  useStaged(
    { scene: 'SCENE_HIGHLIGHT', backdrop: 'LightBackdrop', light: 'LightAngle', turn: 'LightTurn' },
    staging,
  );

/** Pokes that leave the highlight scene's station on its own. */
export const STATION_ALONE: Pokes = { LightSpotKind: 2, LightPlaneX: 40, LightPlaneY: 60 };

/** A square of the screen about one of the sprites, which all stand at the same height. */
export function boxAround(scene: Scene, x: string, size: number): Box {
  const corner = { x: scene.symbol(x) - size / 2, y: scene.symbol('SHADOW_Y') - size / 2 };
  return { ...corner, width: size, height: size };
}

export const viewOf = (scene: Scene, x: string, size = SIDE): Bitmap =>
  cropBitmap(scene.machine.screen, boxAround(scene, x, size));

const spriteAt = (scene: Scene, address: number) =>
  unpack(range(SPRITE_BYTES).map((offset) => scene.machine.peek8(address + offset)));

export const objectOf = (scene: Scene) => spriteAt(scene, scene.read('ShadowObject.l'));
export const greysOf = (scene: Scene) => spriteAt(scene, scene.symbol('ShadowMask'));
export const resultOf = (scene: Scene) => spriteAt(scene, scene.symbol('ShadowResult'));

/** The steps of the VDP's ladder, 0 to 14, that a pixel's red, green and blue stand on. */
export const stepsAt = ({ pixels, width }: Bitmap, { x, y }: Point): number[] =>
  channels(pixels[y * width + x])
    .slice(0, 3)
    .map((byte) => LADDER.indexOf(byte));
