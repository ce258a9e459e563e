// Pointing at one cell or pixel among many: by hovering, tapping, arrow keys or nudge buttons.
import { useContext } from 'preact/hooks';
import { IconButton } from '../controls/Button.tsx';
import type { Binding } from '../figure/useSetting.ts';
import { clamp, type Point, range } from '../numbers.ts';
import { type Bitmap, cssColour } from './bitmap.ts';
import { type Box, onArrows, StageBox, stagePoint } from './Stage.tsx';

export const cellWithin = (box: Box, { x, y }: Point): Point => ({
  x: clamp(Math.floor(x), box.x, box.x + box.width - 1),
  y: clamp(Math.floor(y), box.y, box.y + box.height - 1),
});

interface PointerProps {
  label: string;
  bind: Binding<Point>;
  /** Called for each cell that is clicked, dragged over or given the space bar, as when painting. */
  onPress?: (cell: Point) => void;
}

/** Covers a picture, console or stage, and keeps `bind` at the cell that is pointed at. */
export function Pointer({ label, bind, onPress }: PointerProps) {
  const box = useContext(StageBox);
  const { x, y } = bind.value;
  const point = (event: PointerEvent) => {
    const cell = cellWithin(box, stagePoint(event));
    if (cell.x !== x || cell.y !== y) bind.value = cell;
    if (event.buttons) onPress?.(cell);
  };
  const nudge = onArrows((by) => (bind.value = cellWithin(box, { x: x + by.x, y: y + by.y })));
  const pressKey = (event: KeyboardEvent) => {
    if (event.key !== ' ' || !onPress) return nudge(event);
    event.preventDefault();
    onPress(bind.value);
  };
  const sights =
    `M${box.x} ${y + 0.5}H${x}m1 0H${box.x + box.width}` +
    `M${x + 0.5} ${box.y}V${y}m0 1V${box.y + box.height}`;
  const cell = `M${x} ${y}h1v1h-1z`;
  return (
    <g class="pointer">
      <path class="pointer-sights" d={sights} />
      <path class="pointer-shadow" d={cell} />
      <path class="pointer-cell" d={cell} />
      <rect
        {...box}
        role="slider"
        tabindex={0}
        aria-label={label}
        aria-valuenow={x}
        aria-valuemin={box.x}
        aria-valuemax={box.x + box.width - 1}
        aria-valuetext={`column ${x}, row ${y}`}
        onPointerDown={point}
        onPointerMove={point}
        onTouchStart={onPress && ((event) => event.preventDefault())}
        onKeyDown={pressKey}
      />
    </g>
  );
}

const REACH = 4;
const DIRECTIONS = [
  { icon: 'left', x: -1, y: 0 },
  { icon: 'up', x: 0, y: -1 },
  { icon: 'down', x: 0, y: 1 },
  { icon: 'right', x: 1, y: 0 },
] as const;

/** The cells around the pointed one, enlarged, with buttons that move by a single cell. */
export function Magnifier({ bitmap, bind }: { bitmap: Bitmap; bind: Binding<Point> }) {
  const box = { x: 0, y: 0, width: bitmap.width, height: bitmap.height };
  const at = bind.value;
  const side = 2 * REACH + 1;
  const fill = (x: number, y: number) => {
    const inside = x >= 0 && x < box.width && y >= 0 && y < box.height;
    return inside ? cssColour(bitmap.pixels[y * box.width + x] ?? 0) : 'none';
  };
  return (
    <div class="magnifier">
      <svg viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
        {range(side * side).map((index) => {
          const [x, y] = [index % side, Math.floor(index / side)];
          const colour = fill(at.x + x - REACH, at.y + y - REACH);
          return <path key={index} d={`M${x} ${y}h1v1h-1z`} fill={colour} />;
        })}
        <path class="pointer-shadow" d={`M${REACH} ${REACH}h1v1h-1z`} />
        <path class="pointer-cell" d={`M${REACH} ${REACH}h1v1h-1z`} />
      </svg>
      <div class="nudges">
        {DIRECTIONS.map(({ icon, x, y }) => (
          <IconButton
            key={icon}
            icon={icon}
            label={`Nudge ${icon}`}
            onClick={() => (bind.value = cellWithin(box, { x: at.x + x, y: at.y + y }))}
          />
        ))}
      </div>
    </div>
  );
}
