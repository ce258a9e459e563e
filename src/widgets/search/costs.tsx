// Where the cycles of one call go, and how many calls fill a frame.
import { call } from '../../cartridge/call.ts';
import { cyclesBy } from '../../cartridge/trace.ts';
import { cyclesPerFrame } from '../../emu/vdp/timing.ts';
import { Bars } from '../angles/Bars.tsx';
import { Dot, Line, ORIGIN, Plane, Ray, Tag } from '../angles/drawing.tsx';
import { Actor, Field, usePoint } from '../angles/Field.tsx';
import { ANGLE, DISTANCE, ENEMY, FOLD, PLAIN, SINE, WRONG } from '../angles/terms.ts';
import { Wedge } from '../drawing/shapes.tsx';
import { checked, Columns, figure, onCircle, range, Readout, Row, Slider } from '../kit/index.ts';
import { Stack, useCartridge, useMeasured, useSetting, useTrace } from '../kit/index.ts';
import { asInput } from './search.ts';

const STAGES = [
  { label: 'Mirrors', labels: ['fold', 'octant', 'unfold'], ...FOLD },
  { label: 'Scale', labels: ['scale'], ...DISTANCE },
  { label: 'Length', labels: ['length'], ...DISTANCE },
  { label: 'Divide', labels: ['divide'], ...SINE },
  { label: 'Search', labels: ['search'], ...ANGLE },
];
const NORMALISING = ['scale', 'length', 'divide'];

export const Cycles = figure(() => {
  const enemy = usePoint('enemy', { x: 200, y: 60 }, { x: -300, y: -70, width: 601, height: 141 });
  const run = useTrace('SearchAngle', asInput(enemy.value));
  const spent = cyclesBy('stage', run);
  const total = (labels: string[]) =>
    labels.reduce((sum, label) => sum + (spent[`SearchAngle.${label}`] ?? 0), 0);
  const bars = STAGES.map(({ labels, ...bar }) => ({ ...bar, value: total(labels) }));
  const rest = run.cycles - total(STAGES.flatMap(({ labels }) => labels));
  return (
    <>
      <Field label="The vector that is timed" box={{ x: -330, y: -110, width: 660, height: 200 }}>
        <Line through={[-300, 300].map((x) => ({ x, y: 0 }))} kind="guide" />
        <Line through={[-70, 70].map((y) => ({ x: 0, y }))} kind="guide" />
        <Ray to={enemy.value} {...ANGLE} />
        <Plane degrees={run.d0} />
        <Actor label="Enemy" bind={enemy} step={5} {...ENEMY} />
      </Field>
      <Bars
        bars={[...bars, { label: 'Registers', value: rest, ...PLAIN }]}
        unit="cycles"
        full={1450}
      />
      <Row>
        <Readout label="Whole call" value={run.cycles} unit=" cycles" width={5} />
        <Readout
          label="Normalising"
          value={(100 * total(NORMALISING)) / run.cycles}
          unit="%"
          width={2}
          {...DISTANCE}
        />
      </Row>
    </>
  );
});

const MOST = 64;
const GOLDEN_ANGLE = 137.5;

/** Enemies scattered evenly round the player, like the seeds of a sunflower. */
const CROWD = range(MOST).map((index) => {
  const { x, y } = onCircle(index * GOLDEN_ANGLE, 17 * Math.sqrt(index + 4));
  return { x: Math.round(x), y: Math.round(y) };
});

export const Crowd = figure(() => {
  const count = useSetting('count', 24, { min: 1, max: MOST });
  const cartridge = useCartridge();
  const calls = useMeasured('calls', () =>
    CROWD.map((enemy) => {
      const { d0, cycles } = checked(cartridge, call(cartridge, 'SearchAngle', asInput(enemy)));
      return [d0, cycles];
    }),
  );
  const frame = cyclesPerFrame(false);
  let spent = 0;
  const enemies = calls.slice(0, count.value).map(([degrees, cycles], index) => {
    spent += cycles;
    return { at: CROWD[index], degrees, late: spent > frame };
  });
  const share = spent / frame;
  const box = { x: -160, y: -160, width: 320, height: 320 };
  return (
    <>
      <Columns>
        <Field label="Enemies round the player" box={box} widest={300}>
          {enemies.map(({ at, degrees, late }, index) => (
            <g key={index}>
              {!late && (
                <Line
                  through={[ORIGIN, onCircle(degrees, Math.hypot(at.x, at.y))]}
                  kind="guide faint"
                  {...ANGLE}
                />
              )}
              <Dot at={at} {...(late ? PLAIN : ENEMY)} />
            </g>
          ))}
          <Plane />
        </Field>
        <Stack>
          <Field label="One frame, as a clock face" box={box} widest={150}>
            <g transform="rotate(-90)" class="frame-dial">
              <Wedge
                to={Math.min(359.9, 360 * share)}
                radius={150}
                {...(share > 1 ? WRONG : ANGLE)}
              />
            </g>
            <circle class="guide" r={150} />
            <Tag at={{ x: 0, y: 70 }}>one frame</Tag>
          </Field>
          <Row>
            <Readout label="Cycles" value={spent} width={7} {...ANGLE} />
            <Readout label="Of a frame" value={100 * share} unit="%" width={3} />
            <Readout
              label="Too late"
              value={enemies.filter(({ late }) => late).length}
              width={2}
              {...PLAIN}
            />
          </Row>
        </Stack>
      </Columns>
      <Slider label="Enemies" bind={count} {...ENEMY} />
    </>
  );
});
