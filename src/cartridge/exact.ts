// The exact maths that routines are measured against. It never stands in for them.

import type { TrickParameters } from './parameters.ts';
import type { RoutineKind } from './routines.ts';
import { FLIP_X, FLIP_Y } from './tables/direction.ts';

const DEGREE = Math.PI / 180;

/** Degrees clockwise from the right, from 0 up to 360. */
export const exactAngle = (dx: number, dy: number): number =>
  (Math.atan2(dy, dx) / DEGREE + 360) % 360;

export const exactDistance = (dx: number, dy: number): number => Math.sqrt(dx * dx + dy * dy);

export const exactVector = (degrees: number): { x: number; y: number } => ({
  x: Math.cos(degrees * DEGREE),
  y: Math.sin(degrees * DEGREE),
});

export const byteAngleToDegrees = (byteAngle: number): number => (byteAngle * 360) / 256;

/** Degrees of clockwise turn from one angle to another, the short way round: -180 to 180. */
export function angleBetween(from: number, to: number): number {
  const turn = to - from;
  return turn - 360 * Math.round(turn / 360);
}

/** The degrees at which one of `FacingFrame`'s pictures points, once flipped. */
export function facingAngle(picture: number, flips: number, facingFrames: number): number {
  const stored = (picture * 360) / facingFrames;
  const across = flips & FLIP_X ? 180 - stored : stored;
  return ((flips & FLIP_Y ? -across : across) + 360) % 360;
}

/** How far one call's outputs are from the truth, as a size: never negative. */
export type ErrorFunction = (inD0: number, inD1: number, outD0: number, outD1: number) => number;

export interface ErrorMeasure {
  /** A `unit` is the last bit of a fixed-point result. */
  unit: 'units' | 'degrees' | 'pixels';
  of: ErrorFunction;
}

/** The zero vector has no true angle, so its error is NaN, which measurements leave out. */
const offsetAngleError = (stepsInTurn: number): ErrorMeasure => ({
  unit: 'degrees',
  of: (dx, dy, angle) =>
    dx === 0 && dy === 0
      ? NaN
      : Math.abs(angleBetween(exactAngle(dx, dy), (angle * 360) / stepsInTurn)),
});

export const DISTANCE_ERROR: ErrorMeasure = {
  unit: 'pixels',
  of: (dx, dy, _angle, distance) => Math.abs(distance - exactDistance(dx, dy)),
};

/** How to judge a kind of routine, or nothing for one that works on memory. */
export function errorMeasure(
  kind: RoutineKind,
  parameters: TrickParameters,
): ErrorMeasure | undefined {
  const { sineEntries, sineFractionBits, radarWidth, radarHeight, facingFrames } = parameters;
  const shownError = (byteAngle: number, degrees: number) =>
    Math.abs(angleBetween(byteAngleToDegrees(byteAngle), degrees));
  switch (kind) {
    case 'sine':
      return {
        unit: 'units',
        of: (angle, _, cosine, sine) => {
          const { x, y } = exactVector((angle * 90) / sineEntries);
          const one = 2 ** sineFractionBits;
          return Math.max(Math.abs(cosine - x * one), Math.abs(sine - y * one));
        },
      };
    case 'search':
      return offsetAngleError(4 * sineEntries);
    case 'map':
    case 'arctangent':
      return offsetAngleError(256);
    case 'radar':
      return {
        unit: 'degrees',
        of: (angle, _, x, y) =>
          shownError(angle, exactAngle(x - radarWidth / 2, y - radarHeight / 2)),
      };
    case 'facing':
      return {
        unit: 'degrees',
        of: (angle, _, picture, flips) =>
          shownError(angle, facingAngle(picture, flips, facingFrames)),
      };
    default:
      return undefined;
  }
}
