// The marks that go in a `Field`. Angles are in degrees, clockwise from the right.
import type { ComponentChildren } from 'preact';
import { exactAngle } from '../../cartridge/exact.ts';
import { pathOf } from '../drawing/shapes.tsx';
import { type Box, look, type Look, type Point, range } from '../kit/index.ts';
import { PLAYER } from './terms.ts';

export const ORIGIN: Point = { x: 0, y: 0 };

const tidy = (value: number) => Number(value.toFixed(2));
export const xy = ({ x, y }: Point) => `${tidy(x)} ${tidy(y)}`;
/** A point for a reader: `−403, 243`. */
export const pair = ({ x, y }: Point) => `${x}, ${y}`.replaceAll('-', '−');
export const boxPath = ({ x, y, width, height }: Box) => `M${x} ${y}h${width}v${height}h${-width}z`;

interface Stroke extends Look {
  /** Classes: `line` or `guide`, with `dashed`, `faint` or `thick`. */
  kind?: string;
}

export function Line({ through, kind = 'line', ...props }: Stroke & { through: Point[] }) {
  return <path class={kind} d={pathOf(through)} {...look(props)} />;
}

interface GlyphProps extends Look {
  at: Point;
  degrees?: number;
}

function Glyph({ at, degrees = 0, d, kind, ...props }: GlyphProps & { d: string; kind: string }) {
  return (
    <g transform={`translate(${xy(at)}) rotate(${tidy(degrees)})`} {...look(props)}>
      <path class={`glyph ${kind}`} d={d} />
    </g>
  );
}

export const Dot = (props: GlyphProps) => (
  <Glyph {...props} kind="solid" d="M-4 0a4 4 0 0 0 8 0 4 4 0 0 0-8 0" />
);

/** Where a routine believes something to be. */
export const Crosshair = (props: GlyphProps) => (
  <Glyph
    {...props}
    kind="line"
    d="M-12 0a12 12 0 0 0 24 0 12 12 0 0 0-24 0h-6M12 0h6M0 12v6M0-12v-6"
  />
);

/** The player at the origin, turned to an angle. */
export const Plane = ({ degrees }: { degrees?: number }) => (
  <Glyph
    at={ORIGIN}
    degrees={degrees}
    {...PLAYER}
    kind="solid"
    d="M13 0L9 2H4L-1 12H-4L-3 2H-8L-10 6H-12L-11 0-12-6H-10L-8-2H-3L-4-12H-1L4-2H9z"
  />
);

export function Ray({ from = ORIGIN, to, ...props }: Stroke & { from?: Point; to: Point }) {
  const degrees = exactAngle(to.x - from.x, to.y - from.y);
  return (
    <>
      <Line through={[from, to]} {...props} />
      <Glyph at={to} degrees={degrees} tone={props.tone} kind="solid" d="M2 0l-11 4.5v-9z" />
    </>
  );
}

interface TagProps extends Look {
  at: Point;
  /** Pixels of the page to move it by. */
  above?: number;
  right?: number;
  anchor?: 'start' | 'middle' | 'end';
  children: ComponentChildren;
}

const FONT_PIXELS = 12;

export function Tag({ at, above = 0, right = 0, anchor = 'middle', children, ...props }: TagProps) {
  return (
    <text
      x={tidy(at.x)}
      y={tidy(at.y)}
      dx={`${tidy(right / FONT_PIXELS)}em`}
      dy={`${tidy(0.35 - above / FONT_PIXELS)}em`}
      text-anchor={anchor}
      {...look(props)}
    >
      {children}
    </text>
  );
}

/** Square cells, starting from the origin. */
export function Grid({ columns, rows, size }: { columns: number; rows: number; size: number }) {
  const down = range(columns + 1).map((column) => `M${column * size} 0v${rows * size}`);
  const across = range(rows + 1).map((row) => `M0 ${row * size}h${columns * size}`);
  return <path class="guide faint" d={[...down, ...across].join('')} />;
}
