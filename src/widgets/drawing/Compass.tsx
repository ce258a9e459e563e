// A dial that counts a turn in any number of steps.
import type { ComponentChildren } from 'preact';
import { look, onCircle, Stage } from '../kit/index.ts';
import { type ArcProps, Wedge } from './shapes.tsx';

export const RADIUS = 84;

interface Props {
  label: string;
  /** Steps in a whole turn. */
  turn?: number;
  radius?: number;
  children: ComponentChildren;
}

export function Compass({ label, turn = 256, radius = RADIUS, children }: Props) {
  const [across, down] = [radius + 40, radius + 30];
  return (
    <Stage label={label} x={-across} y={-down} width={2 * across} height={2 * down} scale={1.35}>
      <circle class="guide" r={radius} />
      {[0, 1, 2, 3].map((quarter) => {
        const { x, y } = onCircle(quarter, radius + (quarter % 2 ? 18 : 24), 4);
        return (
          <text key={quarter} x={x} y={y + 3.5} text-anchor="middle" data-tone="muted">
            {(quarter * turn) / 4}
            {turn === 360 && '°'}
          </text>
        );
      })}
      {children}
    </Stage>
  );
}

/** An outlined slice of the dial. */
export function Sector(props: Omit<ArcProps, 'radius'> & { radius?: number }) {
  const { from, to, turn = 256, radius = RADIUS } = props;
  const slice = { from, to, turn, radius };
  return (
    <g {...look(props)}>
      <Wedge {...slice} />
      <Wedge {...slice} kind="guide" />
    </g>
  );
}
