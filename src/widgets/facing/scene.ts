// The chapter's way into rom/scenes/facing.asm.
import type { Box, Point, Pokes, Scene } from '../kit/index.ts';

export const TURRET: Point = { x: 160, y: 112 };
/** The screen without its text. */
export const FIELD: Box = { x: 0, y: 24, width: 320, height: 168 };
/** Close up on the turret: narrow enough for a phone to show at twice the size. */
export const EMPLACEMENT: Box = { x: 80, y: 32, width: 160, height: 160 };

/** A turn rate that reaches any angle in one frame. */
export const AT_ONCE = 128;

/** The turret alone, with a player who stays at one place. */
export const duel = ({ x, y }: Point, turnRate: number): Pokes => ({
  AutoPlay: 0,
  FaceNoFighter: 1,
  FacePlayerX: x,
  FacePlayerY: y,
  FaceTurnRate: turnRate,
});

export const turretOf = (scene: Scene) => ({
  angle: scene.read('FaceTurret+MOVER_ANGLE'),
  wanted: scene.read('FaceTurret+FACER_WANTED'),
  picture: scene.read('FaceTurret+FACER_FRAME'),
  flips: scene.read('FaceTurret+FACER_FLIPS'),
});
