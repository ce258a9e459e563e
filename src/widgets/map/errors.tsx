// How wrong the map is: in one cell, and at every pixel of the quadrant.
import { useRef } from 'preact/hooks';
import { angleBetween, byteAngleToDegrees, DISTANCE_ERROR } from '../../cartridge/exact.ts';
import { errorMeasure, exactAngle, exactDistance } from '../../cartridge/exact.ts';
import { DEFAULT_PARAMETERS, RANGE_X, RANGE_Y } from '../../cartridge/parameters.ts';
import { QUADRANT } from '../../cartridge/routines.ts';
import type { Sweep } from '../../cartridge/sweep.ts';
import { boxPath, Dot, Grid, Line, ORIGIN, Plane } from '../angles/drawing.tsx';
import { Field, usePoint } from '../angles/Field.tsx';
import { ANGLE, CELL, DISTANCE, ENEMY, WRONG } from '../angles/terms.ts';
import { Arc, Wedge } from '../drawing/shapes.tsx';
import { Choice, figure, Handle, HeatMap, type LiveSweep, look } from '../kit/index.ts';
import { onCircle, Progress, Readout, Row, useMeasured } from '../kit/index.ts';
import { useSetting, useSweep, useTrace } from '../kit/index.ts';
import { CELL_SIZE, cellBox, cellRead, FAR, NEAR, SAMPLINGS } from './map.ts';

const useSampling = () =>
  useSetting<(typeof SAMPLINGS)[number]>('sampling', 'corner', { choices: SAMPLINGS });

const CLOSE = { columns: 9, rows: 6 };
const CLOSE_BOX = { x: 0, y: 0, width: CLOSE.columns * CELL_SIZE, height: CLOSE.rows * CELL_SIZE };
const LAST = CELL_SIZE - 1;

export const UpClose = figure(() => {
  const sampling = useSampling();
  const enemy = usePoint('enemy', { x: 16, y: 15 }, CLOSE_BOX);
  const { x, y } = enemy.value;
  const parameters = { mapSampling: sampling.value };
  const run = useTrace('MapAngle', { d0: x, d1: y }, { parameters });
  const cell = cellBox(cellRead(run.cartridge, run) ?? ORIGIN);
  const inset = sampling.value === 'centre' ? LAST / 2 : 0;
  const [from, to] = [exactAngle(cell.x + LAST, cell.y), exactAngle(cell.x, cell.y + LAST)];
  const [said, truth] = [byteAngleToDegrees(run.d0), exactAngle(x, y)];
  const error = x || y ? Math.abs(angleBetween(truth, said)) : '–';
  const reach = 100;
  return (
    <>
      <div class="field-window">
        <Field label="The cells nearest the player" box={{ x: -4, y: -4, width: 78, height: 53 }}>
          <Wedge from={from} to={to} radius={reach} {...CELL} />
          {/* A pixel is a point in the middle of its square, so cells begin half a pixel early. */}
          <g transform="translate(-0.5 -0.5)">
            <Grid {...CLOSE} size={CELL_SIZE} />
            <path class="line" d={boxPath(cell)} {...look(CELL)} />
          </g>
          <Line through={[ORIGIN, onCircle(truth, reach)]} kind="line dashed" {...ENEMY} />
          <Line through={[ORIGIN, onCircle(said, reach)]} {...ANGLE} />
          <Arc from={truth} to={said} radius={46} kind="line thick" {...WRONG} />
          <Dot at={{ x: cell.x + inset, y: cell.y + inset }} {...ANGLE} />
          <Plane degrees={said} />
          <Handle label="Enemy" bind={enemy} {...ENEMY} />
        </Field>
      </div>
      <Choice label="Sample each cell at its" bind={sampling} />
      <Row>
        <Readout label="The cell spans" value={to - from} places={1} unit="°" width={4} {...CELL} />
        <Readout label="The map says" value={said} places={1} unit="°" width={4} {...ANGLE} />
        <Readout label="Error" value={error} places={1} unit="°" width={4} {...WRONG} />
      </Row>
    </>
  );
});

const ERRORS = {
  Angle: { measure: errorMeasure('map', DEFAULT_PARAMETERS), domain: [0, 6], unit: '°' },
  Distance: { measure: DISTANCE_ERROR, domain: [0, 11], unit: ' px' },
} as const;

/** A result to show. While a new sweep runs, the old one's would seem to be for the new settings. */
export const whenMeasured = (sweep: LiveSweep, value?: number) =>
  sweep.current ? (value ?? '–') : '…';

/** A sweep of the whole quadrant, painted by its error as the results come in. */
export function ErrorMap({ of, kind = 'Angle' }: { of: LiveSweep; kind?: keyof typeof ERRORS }) {
  const { measure, ...scale } = ERRORS[kind];
  const { d0, d1 } = of.results;
  return (
    <>
      <HeatMap
        label={`${kind} error`}
        width={RANGE_X}
        height={RANGE_Y}
        value={(x, y) => measure?.of(x, y, d0[y * RANGE_X + x], d1[y * RANGE_X + x]) ?? NaN}
        deps={[of.results, kind]}
        rows={of.rows}
        ramp="heat"
        {...scale}
      >
        <Arc to={90} radius={NEAR} kind="line dashed" tone="f" />
        <Arc to={90} radius={FAR} kind="line dashed" tone="f" />
      </HeatMap>
      <Progress of={of} />
    </>
  );
}

/** The worst errors inside the outer ring. The worker's summary covers the rest. */
function worstInside({ d0, d1 }: Sweep) {
  const worst = { near: 0, middle: 0, distance: 0 };
  for (let y = 0; y < FAR; y++) {
    for (let x = 0; exactDistance(x, y) < FAR; x++) {
      const call = [x, y, d0[y * RANGE_X + x], d1[y * RANGE_X + x]] as const;
      const band = exactDistance(x, y) < NEAR ? 'near' : 'middle';
      worst[band] = Math.max(worst[band], ERRORS.Angle.measure?.of(...call) || 0);
      worst.distance = Math.max(worst.distance, DISTANCE_ERROR.of(...call));
    }
  }
  return worst;
}

export const EveryPixel = figure(() => {
  const sampling = useSampling();
  const kind = useSetting<keyof typeof ERRORS>('kind', 'Angle', { choices: ['Angle', 'Distance'] });
  const parameters = { mapSampling: sampling.value };
  const all = useSweep('MapAngle', QUADRANT, { parameters, beyond: FAR });
  // Like the summary, these figures are those of the last sweep to finish.
  const complete = useRef<Sweep>();
  if (all.finished) complete.current = all.results;
  const results = complete.current;
  const inside = useMeasured('inside', () => results && worstInside(results), [results]);
  const { error, distanceError } = all.summary;
  const distance = Math.max(inside?.distance ?? 0, distanceError?.worst ?? 0);
  const degrees = { places: 1, unit: '°', width: 4, ...ANGLE };
  return (
    <>
      <Row>
        <Choice label="Sample at the" bind={sampling} />
        <Choice label="Error in" bind={kind} />
      </Row>
      <ErrorMap of={all} kind={kind.value} />
      <Row>
        <Readout label={`Within ${NEAR}`} value={whenMeasured(all, inside?.near)} {...degrees} />
        <Readout
          label={`${NEAR} to ${FAR}`}
          value={whenMeasured(all, inside?.middle)}
          {...degrees}
        />
        <Readout label={`Beyond ${FAR}`} value={whenMeasured(all, error?.worst)} {...degrees} />
        <Readout
          label="Distance"
          value={whenMeasured(all, distance)}
          places={1}
          unit=" px"
          width={4}
          {...DISTANCE}
        />
      </Row>
    </>
  );
});
