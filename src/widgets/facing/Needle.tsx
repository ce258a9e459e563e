import { Arrow } from '../drawing/shapes.tsx';
import { type Look, onCircle } from '../kit/index.ts';

/** Pixels from a sprite's centre to just outside it. */
const CLEARANCE = 15;

/** An arrow along a byte angle, which leaves the sprite at the origin in view. */
export function Needle(props: Look & { angle: number; reach: number; dashed?: boolean }) {
  const { angle, reach, ...arrow } = props;
  const { x, y } = onCircle(angle, CLEARANCE, 256);
  return (
    <g transform={`translate(${x} ${y})`}>
      <Arrow to={onCircle(angle, reach - CLEARANCE, 256)} {...arrow} />
    </g>
  );
}
