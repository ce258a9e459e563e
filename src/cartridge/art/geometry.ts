/**
 * Shapes as depth functions: how many pixels inside the shape a point is, or negative outside.
 * The painter gets a shape's outline, bevel and slope from this one number.
 */
import { ArtError, keyword, type Line } from './source.ts';

export type Depth = (x: number, y: number) => number;

export interface Shape {
  depth: Depth;
  /** Points whose hull holds the shape, once grown by `margin`. */
  hull: Point[];
  margin: number;
}

export type Point = [x: number, y: number];

const length = (x: number, y: number) => Math.sqrt(x * x + y * y);

export const clamp = (value: number, low: number, high: number) =>
  Math.min(high, Math.max(low, value));

function pairs(numbers: number[]): Point[] {
  return Array.from({ length: numbers.length / 2 }, (_, i) => [numbers[2 * i], numbers[2 * i + 1]]);
}

function corners(x: number, y: number, reachX: number, reachY: number): Point[] {
  const [left, right, top, bottom] = [x - reachX, x + reachX, y - reachY, y + reachY];
  return pairs([left, top, right, top, right, bottom, left, bottom]);
}

function distanceToPath(points: Point[], x: number, y: number): number {
  let nearest = Infinity;
  for (let i = 1; i < points.length; i++) {
    const fromX = x - points[i - 1][0];
    const fromY = y - points[i - 1][1];
    const runX = points[i][0] - points[i - 1][0];
    const runY = points[i][1] - points[i - 1][1];
    const along = clamp((fromX * runX + fromY * runY) / (runX * runX + runY * runY || 1), 0, 1);
    nearest = Math.min(nearest, length(fromX - along * runX, fromY - along * runY));
  }
  return nearest;
}

/** A point is inside if a ray from it crosses the outline an odd number of times. */
function encloses(loop: Point[], x: number, y: number): boolean {
  let inside = false;
  for (let i = 1; i < loop.length; i++) {
    const from = loop[i - 1];
    const to = loop[i];
    if (from[1] > y === to[1] > y) continue;
    if (x < from[0] + ((y - from[1]) / (to[1] - from[1])) * (to[0] - from[0])) inside = !inside;
  }
  return inside;
}

function polygon(points: Point[]): Shape {
  const loop = [...points, points[0]];
  const depth: Depth = (x, y) => distanceToPath(loop, x, y) * (encloses(loop, x, y) ? 1 : -1);
  return { depth, hull: points, margin: 0 };
}

function oval([centreX, centreY, radiusX, radiusY = radiusX]: number[]): Shape {
  const shorter = Math.min(radiusX, radiusY);
  const depth: Depth = (x, y) =>
    (1 - length((x - centreX) / radiusX, (y - centreY) / radiusY)) * shorter;
  return { depth, hull: corners(centreX, centreY, radiusX, radiusY), margin: 0 };
}

function stroke([radius, ...path]: number[]): Shape {
  const hull = pairs(path);
  return { depth: (x, y) => radius - distanceToPath(hull, x, y), hull, margin: radius };
}

export function shapeOf(line: Line, numbers: number[]): Shape {
  const count = numbers.length;
  const need = (enough: boolean, what: string) => {
    if (!enough) throw new ArtError(line, `${keyword(line)} takes a ramp, then ${what}`);
  };
  switch (keyword(line)) {
    case 'oval':
      need(count === 3 || count === 4, 'x, y and one or two radii');
      return oval(numbers);
    case 'box':
      need(count === 4, 'x, y, half its width and half its height');
      return polygon(corners(numbers[0], numbers[1], numbers[2], numbers[3]));
    case 'poly':
      need(count >= 6 && count % 2 === 0, 'x and y of three or more corners');
      return polygon(pairs(numbers));
    case 'line':
      need(count >= 5 && count % 2 === 1, 'a radius, then x and y of two or more points');
      return stroke(numbers);
    default:
      throw new ArtError(
        line,
        `"${line.words[0] ?? ''}" is not a row of pixels, oval, box, poly, line, stamp or use`,
      );
  }
}

function hash(x: number, y: number): number {
  const mixed = Math.imul(x + 17, 0x9e3779b1) ^ Math.imul(y + 5, 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 31 - 1;
}

/** Smooth noise from -1 to 1, with one bump to each unit. */
export function noise(x: number, y: number): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const corner = (dx: number, dy: number) => hash(left + dx, top + dy);
  return blend([corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)], x - left, y - top);
}

/** Interpolates between four corner values, given in reading order. */
export function blend(values: readonly number[], x: number, y: number): number {
  const upper = values[0] + (values[1] - values[0]) * x;
  const lower = values[2] + (values[3] - values[2]) * x;
  return upper + (lower - upper) * y;
}
