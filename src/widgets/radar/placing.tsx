// Where a marker goes, without a table: by clamping, by dividing, and how the table compares.
import { useMemo } from 'preact/hooks';
import { Caller } from '../../cartridge/call.ts';
import { angleBetween, exactAngle } from '../../cartridge/exact.ts';
import { pathOf } from '../drawing/shapes.tsx';
import { Chart, checked, colour, figure, Legend, look, type Point } from '../kit/index.ts';
import { Readout, Row, Slider, useCall, useCartridge, useSetting } from '../kit/index.ts';
import { glide, worstGap } from './glide.ts';
import { EnemyHandle, Marker, Plan, Sightline } from './Plan.tsx';
import { CENTRE, fromCentre } from './scene.ts';
import { ENEMY, MARKER } from './terms.ts';

const VIEW: Point = { x: 440, y: 280 };

/** Pushes a point out through the nearest side of the screen. */
function offScreen({ x, y }: Point): Point {
  const [toSide, toEnd] = [CENTRE.x - Math.abs(x), CENTRE.y - Math.abs(y)];
  if (toSide <= 0 || toEnd <= 0) return { x, y };
  return toSide < toEnd
    ? { x: x < 0 ? -CENTRE.x : CENTRE.x, y }
    : { x, y: y < 0 ? -CENTRE.y : CENTRE.y };
}

/** An enemy to drag, and the marker that a routine gives it. */
function usePlacing(routine: string) {
  const enemy = useSetting('enemy', { x: 400, y: 120 });
  const { x, y } = enemy.value;
  const { d0, d1, cycles } = useCall(routine, { d0: x, d1: y });
  const marker = fromCentre({ x: d0, y: d1 });
  const miss = Math.abs(angleBetween(exactAngle(x, y), exactAngle(marker.x, marker.y)));
  const readouts = (
    <Row>
      <Readout label="Marker" value={`${d0}, ${d1}`} width={8} {...MARKER} />
      <Readout label="Off course by" value={miss} places={1} unit="°" width={4} />
      <Readout label="Cycles" value={cycles} width={3} />
    </Row>
  );
  return { enemy, marker, readouts };
}

export const Clamp = figure(() => {
  const { enemy, marker, readouts } = usePlacing('RadarByClamp');
  const stretch = Math.hypot(enemy.value.x, enemy.value.y) / Math.hypot(marker.x, marker.y);
  const course = { x: marker.x * stretch, y: marker.y * stretch };
  return (
    <>
      <Plan label="A clamped marker, and the course that it suggests" reach={VIEW}>
        <Sightline to={enemy.value} />
        <path class="guide" d={pathOf([enemy.value, { x: marker.x, y: enemy.value.y }, marker])} />
        <path class="line" d={pathOf([{ x: 0, y: 0 }, course])} {...look(MARKER)} />
        <Marker at={marker} />
        <EnemyHandle bind={enemy} constrain={offScreen} />
      </Plan>
      {readouts}
    </>
  );
});

const triangle = (corner: Point) => pathOf([{ x: 0, y: 0 }, { ...corner, y: 0 }, corner]) + 'z';

export const Divide = figure(() => {
  const { enemy, marker, readouts } = usePlacing('RadarByDivide');
  return (
    <>
      <Plan label="Two triangles of one shape, to the enemy and to its marker" reach={VIEW}>
        <path class="tint" d={triangle(enemy.value)} {...look(ENEMY)} />
        <path class="guide" d={triangle(enemy.value)} {...look(ENEMY)} />
        <path class="line" d={triangle(marker)} {...look(MARKER)} />
        <Marker at={marker} />
        <EnemyHandle bind={enemy} constrain={offScreen} />
      </Plan>
      {readouts}
    </>
  );
});

export const Stairs = figure(() => {
  const below = useSetting('below', 136, { min: 128, max: 440, step: 8 });
  const cartridge = useCartridge();
  const points = useMemo(() => {
    // One scratch CPU for each routine, rather than one for each of hundreds of calls.
    const callers: Record<string, Caller> = {};
    const callerOf = (routine: string) => (callers[routine] ??= new Caller(cartridge, routine));
    return glide(
      (routine, input) => checked(cartridge, callerOf(routine).call(input)),
      below.value,
    );
  }, [cartridge, below.value]);
  return (
    <>
      <Chart
        label="The marker's x as an enemy glides to the right"
        height={220}
        deps={[points]}
        draw={(Plot) => ({
          x: { label: 'Enemy, pixels right of the player' },
          y: { label: 'Marker x', domain: [160, 230], grid: true },
          marks: [
            Plot.line(points, { x: 'dx', y: 'divided', stroke: colour('muted') }),
            Plot.line(points, { x: 'dx', y: 'looked', stroke: colour('c'), curve: 'step-after' }),
          ],
        })}
      />
      <Legend
        items={[
          { label: 'By map and table', ...MARKER },
          { label: 'By division', tone: 'muted' },
        ]}
      />
      <Slider label="Enemy below by" bind={below} unit=" px" {...ENEMY} />
      <Row>
        <Readout label="Widest gap" value={worstGap(points)} unit=" px" width={2} />
      </Row>
    </>
  );
});
