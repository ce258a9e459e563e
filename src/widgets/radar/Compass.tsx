// A dial that counts a turn in any number of steps.
import type { ComponentChildren } from 'preact';
import { look, type Look, onCircle, Stage } from '../kit/index.ts';

export const RADIUS = 84;

interface Props {
  label: string;
  /** Steps in a whole turn. */
  turn?: number;
  children: ComponentChildren;
}

export function Compass({ label, turn = 256, children }: Props) {
  return (
    <Stage label={label} x={-122} y={-110} width={244} height={220} scale={1.3}>
      <circle class="guide" r={RADIUS} />
      {[0, 1, 2, 3].map((quarter) => {
        const { x, y } = onCircle(quarter, RADIUS + (quarter % 2 ? 18 : 24), 4);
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

interface WedgeProps extends Look {
  from: number;
  to: number;
  turn?: number;
  radius?: number;
}

/** A slice of the dial, of up to half a turn. */
export function Wedge({ from, to, turn = 256, radius = RADIUS, ...props }: WedgeProps) {
  const [start, end] = [onCircle(from, radius, turn), onCircle(to, radius, turn)];
  const d = `M0 0L${start.x} ${start.y}A${radius} ${radius} 0 0 1 ${end.x} ${end.y}z`;
  return (
    <g {...look(props)}>
      <path class="tint" d={d} />
      <path class="guide" d={d} />
    </g>
  );
}
