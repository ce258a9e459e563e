// The chapter's way into rom/scenes/orbit.asm.
import type { Box, Point, Pokes, Sample, SceneDescription } from '../kit/index.ts';

export const PLANET: Point = { x: 160, y: 112 };
export const ORBIT_RADIUS = 72;
/** The screen without its text. */
export const SKY: Box = { x: 32, y: 22, width: 256, height: 176 };

/** Positions are longs with 16 fraction bits. */
const PIXEL = 0x10000;

export const shipAt = ({ x, y }: Sample): Point => ({ x: x / PIXEL, y: y / PIXEL });

/** A clip of the orbit scene that records where the ship goes. */
export const flight = (length: number, more: Partial<SceneDescription> = {}): SceneDescription => ({
  scene: 'SCENE_ORBIT',
  watch: { x: 'ShipX.sl', y: 'ShipY.sl' },
  length,
  start: length,
  ...more,
});

interface Course {
  from: Point;
  pixelsAFrame: number;
  /** It turns by `degrees` once in every `frames`. */
  degrees: number;
  frames: number;
}

/** No gravity: a steady speed and regular turns, starting to the right. */
export const steer = ({ from, pixelsAFrame, degrees, frames }: Course): Pokes => ({
  OrbitMode: 'ORBIT_STEER',
  'ShipX.l': from.x * PIXEL,
  'ShipY.l': from.y * PIXEL,
  ShipAngle: 0,
  OrbitSpeed: pixelsAFrame * 256,
  OrbitTurn: degrees,
  OrbitTurnFrames: frames,
});

/** How far the ship is from its circular orbit, in pixels; outwards is positive. */
export function drift(sample: Sample): number {
  const { x, y } = shipAt(sample);
  return Math.hypot(x - PLANET.x, y - PLANET.y) - ORBIT_RADIUS;
}

export const worstDrift = (trace: readonly Sample[]): number =>
  Math.max(...trace.map((sample) => Math.abs(drift(sample))));

/** Two orbits. */
export const ORBIT_FRAMES = 480;
