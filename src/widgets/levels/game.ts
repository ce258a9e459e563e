// Working the game from a figure.
import { Button } from '../../emu/pads.ts';
import type { Pokes, Scene } from '../kit/index.ts';

/** Turns the title screen into a game that flies itself, with no words over it. */
export const SELF_PLAY: Pokes = { Attract: 0, Autopilot: 1, Invincible: 1, HideBanner: 1 };

/** Long enough for a level to load and fade in. */
export const LOADING_FRAMES = 20;

/** A paused figure would stop on the dark screen, so it is run on until there is a picture. */
function runOn(scene: Scene, frames: number): void {
  if (!scene.playing.peek()) scene.advance(frames);
}

export function pressStart(scene: Scene): void {
  scene.pad.hold('figure', Button.start);
  scene.advance(1);
  scene.pad.hold('figure', 0);
  runOn(scene, LOADING_FRAMES);
}

const WRECK_TICKS = 40;

/** Puts an enemy bullet on a plane with one plate of armour, and lets the game do the rest. */
export function shootPlayerDown(scene: Scene): void {
  const bullet = { 'Bullets.l': [0, 0, 0, 0], 'Bullets+PARTICLE_LIFE': 9 };
  scene.poke({ ...bullet, Armour: 1, Invincible: 0, PlayerShield: 0 });
  scene.advance(4);
  scene.poke({ Invincible: 1, ModeTicks: WRECK_TICKS });
  runOn(scene, WRECK_TICKS + LOADING_FRAMES);
}

export const canLoseLife = (scene: Scene) =>
  scene.read('GameMode') === scene.symbol('MODE_PLAY') && scene.read('Lives') > 1;
