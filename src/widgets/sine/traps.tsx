// Unfolding the quadrant wrongly, on the dial and in flight.
import { angleBetween, exactAngle } from '../../cartridge/exact.ts';
import { Arrow, pathOf } from '../drawing/shapes.tsx';
import { AngleHandle, Choice, Columns, Console, figure, look, onCircle } from '../kit/index.ts';
import { Readout, Row, type Scene, Stack, useCartridge, useScene } from '../kit/index.ts';
import { useSetting, useTrace } from '../kit/index.ts';
import { useAngle } from './circle.tsx';
import { Dial, ONE, onDial, RADIUS, TableWindow } from './drawing.tsx';
import { flight, ORBIT_RADIUS, PLANET, shipAt, SKY, steer } from './scene.ts';
import { ROW_BYTES, rowRead, tableRow } from './table.ts';
import { ANGLE, ROW } from './terms.ts';

/** A dial for a faulty routine: what was asked for, and what it gave. */
function FaultyDial({ routine, initial }: { routine: string; initial: number }) {
  const angle = useAngle(initial);
  const result = useTrace(routine, { d0: angle.value });
  const { cartridge, d0, d1 } = result;
  const row = rowRead(cartridge, result);
  const { cosine, sine } = tableRow(cartridge, row);
  const degrees = Math.round(exactAngle(d0, d1)) % 360;
  const length = Math.hypot(d0, d1) / ONE;
  const isRight = angleBetween(angle.value, degrees) === 0 && Math.abs(length - 1) < 0.001;
  const tone = isRight ? 'good' : 'bad';
  return (
    <Columns>
      <Dial label="The angle asked for, and the vector that came back" stored>
        {row < 90 && <Arrow to={onDial({ d0: cosine, d1: sine })} dashed {...ROW} />}
        <path
          class="guide dashed"
          d={pathOf([{ x: 0, y: 0 }, onCircle(angle.value, RADIUS)])}
          {...look(ANGLE)}
        />
        <Arrow to={onDial(result)} tone={tone} />
        <AngleHandle label="Angle" bind={angle} radius={RADIUS + 6} {...ANGLE} />
      </Dial>
      <Stack>
        <TableWindow cartridge={cartridge} row={row} />
        <Row>
          <Readout label="Asked for" value={angle.value} unit="°" width={3} {...ANGLE} />
          <Readout label="Got" value={degrees} unit="°" width={3} tone={tone} />
          <Readout label="Length" value={length} places={2} width={4} tone={tone} />
        </Row>
      </Stack>
    </Columns>
  );
}

export const NegateOnly = figure(() => <FaultyDial routine="SinCosNegateOnly" initial={110} />);

export const Mirror = figure(() => <FaultyDial routine="SinCosMirror" initial={110} />);

/** The ship's whole path, drawn over the screen from its place at every so many frames. */
function Track({ scene, every }: { scene: Scene; every: number }) {
  const d = pathOf(scene.trace.filter(({ frame }) => frame % every === 0).map(shipAt));
  return <path class="guide" data-tone="f" opacity={0.7} d={d} />;
}

const UNFOLDS: Record<string, string> = { SinCosNegateOnly: 'Negate only', SinCos: 'Mended' };
const LAP_FRAMES = 180;

export const Lap = figure(() => {
  const routine = useSetting('routine', 'SinCosNegateOnly', { choices: Object.keys(UNFOLDS) });
  const setup = steer({
    from: { x: PLANET.x, y: PLANET.y - ORBIT_RADIUS },
    pixelsAFrame: (2 * Math.PI * ORBIT_RADIUS) / LAP_FRAMES,
    degrees: 360 / LAP_FRAMES,
    frames: 1,
  });
  const pokes = { 'OrbitRoutine.l': routine.value };
  const scene = useScene(flight(LAP_FRAMES, { setup, pokes, start: 160 }));
  return (
    <>
      <Console scene={scene} crop={SKY} label="A ship that turns steadily, and its trail">
        <Track scene={scene} every={3} />
      </Console>
      <Choice label="Routine" bind={routine} format={(name) => UNFOLDS[name]} />
    </>
  );
});

const SIDE = { pixels: 144, frames: 24 };
const LAPS = 3;
const SQUARE_CORNER = { x: PLANET.x - SIDE.pixels / 2, y: PLANET.y - SIDE.pixels / 2 };

export const Squares = figure(() => {
  const row90 = useSetting('row90', 'A copy of row 89', { choices: ['A copy of row 89', 'Exact'] });
  const { cosine, sine } = tableRow(useCartridge(), 89);
  const setup = steer({
    from: SQUARE_CORNER,
    pixelsAFrame: SIDE.pixels / SIDE.frames,
    degrees: 90,
    frames: SIDE.frames,
  });
  // This lands on the first words of SinCosNegateOnly, which this figure never calls.
  const tables = {
    [`SineTable+${90 * ROW_BYTES}`]: row90.value === 'Exact' ? [0, ONE] : [cosine, sine],
  };
  const pokes = { 'OrbitRoutine.l': 'SinCosMirror' };
  const length = LAPS * 4 * SIDE.frames;
  const scene = useScene(flight(length, { setup, pokes, tables, start: length - 12 }));
  const end = shipAt(scene.trace.at(-1) ?? scene.trace[0]);
  return (
    <>
      <Console scene={scene} crop={SKY} label="A ship that flies round a square three times">
        <Track scene={scene} every={SIDE.frames} />
      </Console>
      <Row>
        <Choice label="Row 90" bind={row90} {...ROW} />
        <Readout
          label="Drift in three laps"
          value={Math.hypot(end.x - SQUARE_CORNER.x, end.y - SQUARE_CORNER.y)}
          places={1}
          width={4}
          unit=" px"
        />
      </Row>
    </>
  );
});
