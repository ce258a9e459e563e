// SVG shapes that several chapters draw. Angles run clockwise from the right.
import { look, type Look, onCircle, type Point } from '../kit/index.ts';

export const pathOf = (points: readonly Point[]) =>
  'M' + points.map(({ x, y }) => `${Number(x.toFixed(1))} ${Number(y.toFixed(1))}`).join(' ');

/** An arrow from the origin. */
export function Arrow({ to, dashed, ...props }: Look & { to: Point; dashed?: boolean }) {
  const length = Math.hypot(to.x, to.y);
  const degrees = (Math.atan2(to.y, to.x) * 180) / Math.PI;
  if (length < 1) return null;
  return (
    <g {...look(props)} transform={`rotate(${degrees.toFixed(1)})`}>
      <path class={dashed ? 'line dashed' : 'line'} d={`M0 0H${(length - 8).toFixed(1)}`} />
      <path class="solid" d={`M${length.toFixed(1)} 0l-10 4v-8z`} />
    </g>
  );
}

/** Part of a circle round the origin, of less than a whole turn either way. */
export interface ArcProps extends Look {
  from?: number;
  to: number;
  radius: number;
  /** Steps in a whole turn: 360 unless given. */
  turn?: number;
}

function arcPath({ from = 0, to, radius, turn = 360 }: ArcProps) {
  const [start, end] = [onCircle(from, radius, turn), onCircle(to, radius, turn)];
  const flags = `${Number(Math.abs(to - from) > turn / 2)} ${Number(to > from)}`;
  return `${start.x} ${start.y}A${radius} ${radius} 0 ${flags} ${end.x} ${end.y}`;
}

/** `kind` is its classes, such as `'guide dashed'`. */
export const Arc = (props: ArcProps & { kind?: string }) => (
  <path class={props.kind ?? 'line'} d={`M${arcPath(props)}`} {...look(props)} />
);

export const Wedge = (props: ArcProps & { kind?: string }) => (
  <path class={props.kind ?? 'tint'} d={`M0 0L${arcPath(props)}z`} {...look(props)} />
);
