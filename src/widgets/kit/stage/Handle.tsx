import type { JSX } from 'preact';
import { useContext, useRef } from 'preact/hooks';
import type { Binding } from '../figure/useSetting.ts';
import { clamp, decimal, type Point } from '../numbers.ts';
import { look, type Look } from '../Term.tsx';
import { onArrows, StageBox, stagePoint } from './Stage.tsx';

interface KnobProps extends Look {
  label: string;
  at: Point;
  /** Draw only a ring, so that the sprite under it stays in view. */
  ring?: boolean;
  aria: JSX.AriaAttributes;
  onDrag: (to: Point) => void;
  onNudge: (steps: Point) => void;
}

function Knob({ label, at, ring, aria, onDrag, onNudge, ...props }: KnobProps) {
  // Where in the knob it was caught, so that it does not jump to the finger.
  const grip = useRef<Point>();
  const catchKnob = (event: JSX.TargetedPointerEvent<SVGGElement>) => {
    const pointer = stagePoint(event);
    grip.current = { x: at.x - pointer.x, y: at.y - pointer.y };
    event.currentTarget.setPointerCapture(event.pointerId);
  };
  const drag = (event: PointerEvent) => {
    if (!grip.current) return;
    const pointer = stagePoint(event);
    onDrag({ x: pointer.x + grip.current.x, y: pointer.y + grip.current.y });
  };
  // A stroke of no length with round ends is a dot, and one that keeps its size at any scale.
  const dot = `M${at.x} ${at.y}h0.001`;
  return (
    <g
      class="handle"
      role="slider"
      tabindex={0}
      aria-label={label}
      {...aria}
      {...look(props)}
      onPointerDown={catchKnob}
      onPointerMove={drag}
      onLostPointerCapture={() => (grip.current = undefined)}
      onTouchStart={(event) => event.preventDefault()}
      onKeyDown={onArrows(onNudge)}
    >
      <path class="handle-reach" d={dot} />
      {ring ? (
        <circle class="handle-ring" cx={at.x} cy={at.y} r={18} />
      ) : (
        <>
          <path class="handle-rim" d={dot} />
          <path class="handle-dot" d={dot} />
        </>
      )}
    </g>
  );
}

type Shared = Look & Pick<KnobProps, 'label' | 'ring'>;

interface HandleProps extends Shared {
  bind: Binding<Point>;
  /** How far an arrow key moves it. */
  step?: number;
  /** Moves a wanted position to an allowed one. It stays on the stage in any case. */
  constrain?: (point: Point) => Point;
}

/** A point that can be dragged, or moved with the arrow keys. It goes in a stage or a console. */
export function Handle({ bind, step = 1, constrain = (point) => point, ...props }: HandleProps) {
  const box = useContext(StageBox);
  const { x, y } = bind.value;
  const moveTo = (to: Point) =>
    (bind.value = constrain({
      x: clamp(to.x, box.x, box.x + box.width - 1),
      y: clamp(to.y, box.y, box.y + box.height - 1),
    }));
  return (
    <Knob
      {...props}
      at={bind.value}
      aria={{
        'aria-valuenow': x,
        'aria-valuemin': box.x,
        'aria-valuemax': box.x + box.width,
        'aria-valuetext': `x ${decimal(x)}, y ${decimal(y)}`,
      }}
      onDrag={moveTo}
      onNudge={(steps) => moveTo({ x: x + steps.x * step, y: y + steps.y * step })}
    />
  );
}

interface AngleHandleProps extends Shared {
  bind: Binding<number>;
  radius: number;
  centre?: Point;
  /** Steps in a whole turn: 360 for degrees, 256 for a byte angle. */
  turn?: number;
}

/** The point at `angle` on a circle. Angle 0 is to the right, and angles grow clockwise. */
export function onCircle(
  angle: number,
  radius: number,
  turn = 360,
  centre = { x: 0, y: 0 },
): Point {
  const radians = (angle / turn) * 2 * Math.PI;
  const tidy = (value: number) => Math.round(value * 100) / 100;
  return {
    x: tidy(centre.x + radius * Math.cos(radians)),
    y: tidy(centre.y + radius * Math.sin(radians)),
  };
}

/** A whole-number angle that is dragged round a circle. */
export function AngleHandle(props: AngleHandleProps) {
  const { bind, radius, centre = { x: 0, y: 0 }, turn = 360 } = props;
  const turnTo = (angle: number) => (bind.value = ((Math.round(angle) % turn) + turn) % turn);
  return (
    <Knob
      {...props}
      at={onCircle(bind.value, radius, turn, centre)}
      aria={{ 'aria-valuenow': bind.value, 'aria-valuemin': 0, 'aria-valuemax': turn - 1 }}
      onDrag={({ x, y }) => turnTo((Math.atan2(y - centre.y, x - centre.x) / (2 * Math.PI)) * turn)}
      onNudge={(steps) => turnTo(bind.value + steps.x - steps.y)}
    />
  );
}
