// Where whole numbers let the normalising down: short vectors, and the division itself.
import { call } from '../../cartridge/call.ts';
import type { Cartridge } from '../../cartridge/cartridge.ts';
import { exactAngle } from '../../cartridge/exact.ts';
import { Grid, Line, ORIGIN, pair, Plane, Ray, Tag, xy } from '../angles/drawing.tsx';
import { Field, usePoint } from '../angles/Field.tsx';
import { ANGLE, DISTANCE, ENEMY, SINE, WRONG } from '../angles/terms.ts';
import { Arc } from '../drawing/shapes.tsx';
import { checked, Choice, decimal, figure, Handle, Note, onCircle } from '../kit/index.ts';
import { type Point, range, Readout, Row, Toggle, useCall, useMeasured } from '../kit/index.ts';
import { binding, useSetting, useTrace } from '../kit/index.ts';
import { asInput, errorOf, inUnits, wordsAt } from './search.ts';

const [COLUMNS, ROWS] = [11, 7];
const LATTICE = { x: 0, y: 0, width: COLUMNS, height: ROWS };
const POINTS = range(COLUMNS * ROWS).map((index) => ({
  x: index % COLUMNS,
  y: Math.floor(index / COLUMNS),
}));

/** Units of the drawing from one point of the lattice to the next. */
const PITCH = 30;
const BOX = { x: -20, y: -20, width: (COLUMNS - 1) * PITCH + 40, height: (ROWS - 1) * PITCH + 40 };
const spread = ({ x, y }: Point) => ({ x: x * PITCH, y: y * PITCH });

/** A point of the lattice, and a binding that lets a handle snap to it. */
function useLatticePoint(initial: Point) {
  const point = usePoint('vector', initial, LATTICE);
  const snap = ({ x, y }: Point) => (point.value = { x: x / PITCH, y: y / PITCH });
  return { point: point.value, handle: binding(spread(point.value), snap) };
}

const Lattice = () => <Grid columns={COLUMNS - 1} rows={ROWS - 1} size={PITCH} />;

export const ShortVectors = figure(() => {
  const { point, handle } = useLatticePoint({ x: 1, y: 1 });
  const scaled = useSetting('scaled', false);
  const routine = scaled.value ? 'SearchAngle' : 'SearchAngleUnscaled';
  const run = useTrace(routine, asInput(point));
  const { cartridge } = run;
  const errors = useMeasured(
    'errors',
    () =>
      POINTS.map((vector) => {
        const { d0 } = checked(cartridge, call(cartridge, routine, asInput(vector)));
        return Math.floor(errorOf(vector, d0) + 0.49);
      }),
    [routine],
  );
  const [, smaller = 0, length = 0] = wordsAt(run, '.divide').at(0) ?? [];
  const [, sine = 0] = wordsAt(run, '.search').at(0) ?? [];
  const truth = exactAngle(point.x, point.y);
  return (
    <>
      <Field label="Short vectors, and the error of each in degrees" box={BOX}>
        <Lattice />
        <Line through={[ORIGIN, onCircle(truth, 170)]} kind="line dashed" {...ENEMY} />
        <Ray to={onCircle(run.d0, 170)} {...ANGLE} />
        <Arc from={truth} to={run.d0} radius={140} kind="line thick" {...WRONG} />
        {POINTS.map(
          (vector, index) =>
            errors[index] > 0 && (
              <Tag
                key={index}
                at={spread(vector)}
                above={pair(vector) === pair(point) ? 18 : 0}
                {...WRONG}
              >
                {errors[index]}
              </Tag>
            ),
        )}
        <Plane degrees={run.d0} />
        <Handle label="Vector" bind={handle} step={PITCH} {...ENEMY} />
      </Field>
      <Toggle label="Scale it up first" bind={scaled} />
      <Row>
        <Readout label="Vector" value={pair(point)} width={5} {...ENEMY} />
        <Readout label="Division" value={`${smaller} / ${length}`} width={13} {...DISTANCE} />
        <Readout label="Sine" value={sine} unit={inUnits(sine)} {...SINE} />
        <Readout label="Angle" value={run.d0} unit="°" width={2} {...ANGLE} />
      </Row>
    </>
  );
});

const OVERFLOW_FLAG = 0b10;

/** The lattice stands for long vectors here, so that rounding the length does not cloud the issue. */
const divisionOf = (point: Point, bits: number) => ({ ...asInput(spread(point)), d4: bits });

const overflowsAt = (cartridge: Cartridge, point: Point, bits: number) => {
  const { registers, fault } = call(cartridge, 'SearchDivideUnguarded', divisionOf(point, bits));
  return !fault && (registers.sr & OVERFLOW_FLAG) !== 0;
};

export const Division = figure(() => {
  const { point, handle } = useLatticePoint({ x: 7, y: 2 });
  const bits = useSetting('bits', 16, { choices: [16, 15, 14] });
  const run = useCall('SearchDivideUnguarded', divisionOf(point, bits.value), { allowFault: true });
  const spoilt = useMeasured(
    'spoilt',
    () => POINTS.map((vector) => Number(overflowsAt(run.cartridge, vector, bits.value))),
    [bits.value],
  );
  const crosses = POINTS.filter((_, index) => spoilt[index]).map(
    (vector) => `M${xy(spread(vector))}m-4-4l8 8m0-8l-8 8`,
  );
  const one = 2 ** bits.value;
  let note = 'The quotient fits a signed word, so the answer is sound.';
  if (run.fault) note = `The length is 0. ${run.fault.message}`;
  else if (spoilt[point.y * COLUMNS + point.x]) {
    note = 'The quotient is past 32,767. Nothing was divided, and only a flag says so.';
  }
  return (
    <>
      <Field label="Vectors, with a cross where the division overflows" box={BOX}>
        <Lattice />
        <path class="line" d={crosses.join('')} data-tone="bad" />
        <circle class="line" r={7} data-tone="bad" />
        <Line through={[ORIGIN, handle.value]} {...ENEMY} />
        <Handle label="Vector" bind={handle} step={PITCH} {...ENEMY} />
      </Field>
      <Choice label="1.0 is" bind={bits} format={(count) => decimal(2 ** count)} />
      <Row>
        <Readout label="Vector" value={pair(handle.value)} width={8} {...ENEMY} />
        <Readout
          label="Sine"
          value={run.fault ? 'none' : run.d1}
          unit={(run.fault ? '' : inUnits(run.d1, one)).padEnd(9)}
          width={7}
          {...SINE}
        />
      </Row>
      <Note lines={1.5}>{note}</Note>
    </>
  );
});
