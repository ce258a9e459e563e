// The world from far above, in its own pixels, with the player at the origin.
import type { ComponentChildren } from 'preact';
import { type Binding, Handle, look, type Point, Stage } from '../kit/index.ts';
import { type Blip, CENTRE } from './scene.ts';
import { ENEMY, MARKER, SCREEN } from './terms.ts';

/** Half the width and height of what the angle map covers. */
export const MAP_REACH: Point = { x: 640, y: 448 };

/** A rectangle about the origin, as a path. */
export const boxPath = ({ x, y }: Point) => `M${-x} ${-y}H${x}V${y}H${-x}z`;

interface Props {
  label: string;
  /** How far from the player it shows. */
  reach: Point;
  children: ComponentChildren;
}

export function Plan({ label, reach, children }: Props) {
  const [width, height] = [2 * reach.x, 2 * reach.y];
  // Text and dots are sized in `em`, so that they look the same however much is in view.
  const em = width / 32;
  return (
    <Stage label={label} x={-reach.x} y={-reach.y} {...{ width, height }} scale={520 / width}>
      <g style={{ fontSize: `${em.toFixed(1)}px` }}>
        <g {...look(SCREEN)}>
          <path class="tint" d={boxPath(CENTRE)} />
          <path class="guide" d={boxPath(CENTRE)} />
          <text x={-CENTRE.x} y={-CENTRE.y} dy="-0.35em">
            screen
          </text>
        </g>
        <path class="solid" d="M18 0-12 13-5 0-12-13z" />
        {children}
      </g>
    </Stage>
  );
}

/** The edge of the angle map, which is one stored quadrant and its three mirror images. */
export function MapEdge() {
  const { x, y } = MAP_REACH;
  return (
    <g data-tone="muted">
      <path class="guide" d={boxPath(MAP_REACH)} />
      <text x={-x} y={-y} dy="-0.35em">
        angle map
      </text>
    </g>
  );
}

/** A filled dot for an enemy that the player can know about, and a hollow one for the rest. */
export function Enemy({ offset, state }: Blip) {
  const kind = state === 'far' ? { class: 'guide', 'data-tone': 'muted' } : look(ENEMY);
  return (
    <>
      {state === 'marked' && <Sightline to={offset} />}
      <circle class="solid" cx={offset.x} cy={offset.y} r="0.32em" {...kind} />
    </>
  );
}

export function Sightline({ to }: { to: Point }) {
  return <path class="guide dashed" d={`M0 0L${to.x} ${to.y}`} {...look(ENEMY)} />;
}

export function Marker({ at, size = 16 }: { at: Point; size?: number }) {
  const diamond = `M${at.x - size} ${at.y}l${size} ${-size} ${size} ${size} ${-size} ${size}z`;
  return <path class="solid" d={diamond} {...look(MARKER)} />;
}

export function EnemyHandle(props: { bind: Binding<Point>; constrain?: (to: Point) => Point }) {
  return <Handle label="Enemy" step={8} {...props} {...ENEMY} />;
}
