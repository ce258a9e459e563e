// Searching on the smaller component: what it gains, and the fold that makes it possible.
import { Caller } from '../../cartridge/call.ts';
import type { Cartridge } from '../../cartridge/cartridge.ts';
import { exactAngle } from '../../cartridge/exact.ts';
import { Dot, Line, ORIGIN, pair, Plane, Ray } from '../angles/drawing.tsx';
import { Actor, Field, usePoint } from '../angles/Field.tsx';
import { ANGLE, ENEMY, FOLD, WRONG } from '../angles/terms.ts';
import { Arc, Wedge } from '../drawing/shapes.tsx';
import { Chart, checked, colour, Columns, figure, Legend, onCircle } from '../kit/index.ts';
import { range, Readout, Row, Slider, Table, useCartridge, useMeasured } from '../kit/index.ts';
import { useSetting, useTrace } from '../kit/index.ts';
import { asInput, errorOf, wordsAt } from './search.ts';

const RIVALS = [
  { label: 'Larger component', routine: 'SearchAngleLarger', tone: 'bad' },
  { label: 'Smaller component', routine: 'SearchAngle', tone: 'good' },
] as const;

/** Vectors all round a quarter circle, four to each degree. */
const ARC = range(361).map((step) => {
  const { x, y } = onCircle(step / 4, 440);
  return { x: Math.round(x), y: Math.round(y) };
});

/** The worst error near each whole degree. */
function errorsByDegree(cartridge: Cartridge, routine: string): number[] {
  const worst = range(91).fill(0);
  const caller = new Caller(cartridge, routine);
  for (const vector of ARC) {
    const { d0 } = checked(cartridge, caller.call(asInput(vector)));
    const degree = Math.round(exactAngle(vector.x, vector.y));
    worst[degree] = Math.max(worst[degree], Number(errorOf(vector, d0).toFixed(2)));
  }
  return worst;
}

export const Components = figure(() => {
  const bits = useSetting('bits', 14, { min: 6, max: 14 });
  const cartridge = useCartridge({
    parameters: { sineFractionBits: bits.value },
    routines: RIVALS.map(({ routine }) => routine),
  });
  const errors = useMeasured(
    'errors',
    () => RIVALS.map(({ routine }) => errorsByDegree(cartridge, routine)),
    [cartridge],
  );
  return (
    <>
      <Slider label="Fraction bits" bind={bits} />
      <Chart
        label="The error of each search, at every angle of a quadrant"
        deps={[errors]}
        height={230}
        draw={(Plot) => ({
          x: { label: 'True angle (°)', ticks: [0, 15, 30, 45, 60, 75, 90] },
          y: { label: 'Error (°)', domain: [0, 8], grid: true, clamp: true },
          marks: RIVALS.map(({ tone }, index) =>
            Plot.lineY(errors[index], {
              stroke: colour(tone),
              strokeWidth: 2,
              strokeDasharray: tone === WRONG.tone ? '5 3' : undefined,
            }),
          ),
        })}
      />
      <Legend items={[...RIVALS]} />
      <Row>
        {RIVALS.map(({ label, tone }, index) => (
          <Readout
            key={label}
            label={label}
            value={Math.max(...errors[index])}
            places={1}
            unit="° at worst"
            width={3}
            tone={tone}
          />
        ))}
      </Row>
    </>
  );
});

const REACH = 150;
const AROUND = { x: -REACH, y: -REACH, width: 2 * REACH + 1, height: 2 * REACH + 1 };

export const Octants = figure(() => {
  const enemy = usePoint('enemy', { x: -55, y: -120 }, AROUND);
  const run = useTrace('SearchAngle', asInput(enemy.value));
  const wordsOf = (label: string) => wordsAt(run, label).at(0) ?? [0, 0];
  const [quadrant, octant] = ['.octant', '.scale'].map(wordsOf).map(([x, y]) => ({ x, y }));
  const [found, unswapped, across] = [
    '.unfold',
    'SearchUnfold.unfoldX',
    'SearchUnfold.unfoldY',
  ].map((label) => wordsOf(label)[0]);
  const turned = { x: enemy.value.x, y: quadrant.y };
  const stops = [
    {
      name: 'As given',
      vector: enemy.value,
      angle: run.d0,
      from: across,
      sum: 360,
      mirrored: enemy.value.y < 0,
    },
    {
      name: 'Drop dy’s sign',
      vector: turned,
      angle: across,
      from: unswapped,
      sum: 180,
      mirrored: enemy.value.x < 0,
    },
    {
      name: 'Drop dx’s sign',
      vector: quadrant,
      angle: unswapped,
      from: found,
      sum: 90,
      mirrored: octant.x !== quadrant.x,
    },
    { name: 'Larger first', vector: octant, angle: found, from: 0, sum: 0, mirrored: false },
  ];
  return (
    <Columns>
      <Field
        label="A vector folded into one octant"
        box={{ x: -176, y: -180, width: 352, height: 356 }}
        widest={330}
      >
        <Wedge to={45} radius={REACH} {...FOLD} />
        {[0, 45, 90, 135].map((degrees) => (
          <Line
            key={degrees}
            through={[onCircle(degrees, -REACH), onCircle(degrees, REACH)]}
            kind="guide"
          />
        ))}
        <Line through={stops.map(({ vector }) => vector)} kind="line dashed" {...FOLD} />
        {stops.map(({ name, vector }) => (
          <Dot key={name} at={vector} {...FOLD} />
        ))}
        <Ray to={octant} {...FOLD} />
        <Arc to={found} radius={62} kind="line thick" {...FOLD} />
        <Arc to={run.d0} radius={32} {...ANGLE} />
        <Line through={[ORIGIN, enemy.value]} {...ANGLE} />
        <Plane degrees={run.d0} />
        <Actor label="Enemy" bind={enemy} step={5} {...ENEMY} />
      </Field>
      <Table
        label="Folding goes down the table, and unfolding comes back up"
        rows={stops}
        columns={[
          { label: 'Step', cell: ({ name }) => name, text: true },
          { label: 'Vector ↓', cell: ({ vector }) => pair(vector), ...FOLD },
          {
            label: 'Angle ↑',
            cell: ({ angle, from, sum, mirrored }) =>
              mirrored && angle === sum - from ? `${sum}−${from}=${angle}` : angle,
            ...ANGLE,
          },
        ]}
      />
    </Columns>
  );
});
