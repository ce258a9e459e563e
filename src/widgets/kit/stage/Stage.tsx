import { type ComponentChildren, createContext } from 'preact';
import type { Point } from '../numbers.ts';

export interface Box extends Point {
  width: number;
  height: number;
}

/** The edges of the stage that a handle is on. */
export const StageBox = createContext<Box>({ x: 0, y: 0, width: 0, height: 0 });

interface Props extends Partial<Point> {
  label: string;
  width: number;
  height: number;
  /** The most CSS pixels that a unit may take. */
  scale?: number;
  children: ComponentChildren;
}

/** An SVG drawing in the figure's own units. About 320 across keeps text legible on a phone. */
export function Stage({ label, x = 0, y = 0, width, height, scale = 1.5, children }: Props) {
  return (
    <svg
      class="stage"
      role="group"
      aria-label={label}
      viewBox={`${x} ${y} ${width} ${height}`}
      style={{ maxWidth: `${width * scale}px`, aspectRatio: `${width} / ${height}` }}
    >
      <StageBox.Provider value={{ x, y, width, height }}>{children}</StageBox.Provider>
    </svg>
  );
}

/** Where a pointer is, in the units of the SVG element that is handling its event. */
export function stagePoint({ currentTarget, clientX, clientY }: MouseEvent): Point {
  const toScreen = currentTarget instanceof SVGGraphicsElement && currentTarget.getScreenCTM();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
    toScreen ? toScreen.inverse() : undefined,
  );
  return { x, y };
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** A key handler that moves by one step for an arrow, or ten with Shift. */
export const onArrows = (move: (steps: Point) => void) => (event: KeyboardEvent) => {
  const arrow = ARROWS[event.key];
  if (!arrow) return;
  event.preventDefault();
  const steps = event.shiftKey ? 10 : 1;
  move({ x: arrow.x * steps, y: arrow.y * steps });
};
