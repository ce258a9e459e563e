// From a vector to a sine: the similar triangles, and the square root that they need.
import { Dot, Line, ORIGIN, pair, Plane, Ray, Tag } from '../angles/drawing.tsx';
import { Actor, Field, usePoint } from '../angles/Field.tsx';
import { ANGLE, DISTANCE, ENEMY, PLAIN, SINE, WRONG } from '../angles/terms.ts';
import { Arc } from '../drawing/shapes.tsx';
import { binding, Bits, decimal, figure, Note, onCircle, type Point } from '../kit/index.ts';
import { Readout, Row, Transport, useCall, useStepper, useTrace } from '../kit/index.ts';
import { asInput, inUnits, ONE, wordsAt } from './search.ts';

const UNIT = 110;

export const Normalise = figure(() => {
  const stored = usePoint('enemy', { x: 240, y: 130 }, { x: 1, y: 0, width: 320, height: 190 });
  // The routine measures a steep vector from the other axis, which is a later lesson.
  const shallow = ({ x, y }: Point) => ({ x, y: Math.min(x, y) });
  const enemy = binding(shallow(stored.value), (point) => (stored.value = shallow(point)));
  const { x, y } = enemy.value;
  const run = useTrace('SearchAngle', asInput(enemy.value));
  const length = useCall('SearchLength', asInput(enemy.value)).registers.d[2];
  const [[, sine]] = wordsAt(run, '.search');
  const height = (UNIT * sine) / ONE;
  const tip = { x: Math.sqrt(Math.max(0, UNIT ** 2 - height ** 2)), y: height };
  return (
    <>
      <Field label="A vector, shrunk to length 1" box={{ x: -14, y: -18, width: 390, height: 232 }}>
        <Line through={[{ x: 320, y: 0 }, ORIGIN, { x: 0, y: 190 }]} kind="guide" />
        <Line through={[ORIGIN, { x: 190, y: 190 }]} kind="guide dashed faint" />
        <Arc to={90} radius={UNIT} kind="guide" />
        <Tag at={{ x: 0, y: UNIT }} right={6} above={-10} anchor="start" {...PLAIN}>
          length 1
        </Tag>
        <path class="tint faint" d={`M0 0H${x}V${y}z`} data-tone={ENEMY.tone} />
        <Line through={[{ x, y: 0 }, enemy.value]} {...ENEMY} />
        <Line through={[ORIGIN, enemy.value]} {...DISTANCE} />
        <Line through={[{ x: tip.x, y: 0 }, tip]} kind="line thick" {...SINE} />
        <Arc to={run.d0} radius={40} {...ANGLE} />
        <Dot at={tip} {...SINE} />
        <Tag at={{ x: tip.x, y: 0 }} above={12} {...SINE}>
          sine {decimal(sine / ONE, 3)}
        </Tag>
        <Tag at={{ x, y: y / 2 }} right={12} anchor="start" {...ENEMY}>
          dy {y}
        </Tag>
        <Plane degrees={run.d0} />
        <Actor label="Enemy" bind={enemy} below {...ENEMY} />
      </Field>
      <Row>
        <Readout label="Vector" value={pair(enemy.value)} width={8} {...ENEMY} />
        <Readout label="Length" value={length} width={3} {...DISTANCE} />
        <Readout label="Sine" value={sine} unit={inUnits(sine)} {...SINE} />
        <Readout label="Angle" value={run.d0} unit="°" width={2} {...ANGLE} />
      </Row>
    </>
  );
});

const ROOT_BITS = 16;
/** No vector in the figure reaches 512, so the bits above this are not worth watching. */
const SHOWN_BITS = 9;

export const SquareRoot = figure(() => {
  const enemy = usePoint('enemy', { x: 290, y: 175 }, { x: 0, y: 0, width: 430, height: 240 });
  const run = useTrace('SearchLength', asInput(enemy.value));
  const stepper = useStepper(SHOWN_BITS, { rate: 1 });

  // A bit was kept if its trial took something from what is left of the square, in d0.
  const [before, after] = [run.at('.try'), run.at('.next')];
  let root = 0;
  const trials = after.map(({ d }, index) => {
    const bit = 2 ** (ROOT_BITS - 1 - index);
    const [length, kept] = [root + bit, d[0] !== before[index].d[0]];
    if (kept) root = length;
    return { bit, length, kept, root };
  });
  const made = trials.slice(-SHOWN_BITS).slice(0, stepper.position + 1);
  const trial = made[made.length - 1];
  const square = before[0].d[0];
  return (
    <>
      <div class="field-window">
        <Field label="Trial lengths" box={{ x: -22, y: -28, width: 478, height: 298 }}>
          <Line through={[{ x: 456, y: 0 }, ORIGIN, { x: 0, y: 270 }]} kind="guide" />
          {made.map(({ bit, length, kept }) => (
            <Arc
              key={bit}
              to={90}
              radius={length}
              kind={`${bit === trial.bit ? 'line' : 'guide faint'} ${kept ? '' : 'dashed'}`}
              {...(kept ? DISTANCE : WRONG)}
            />
          ))}
          <Ray to={enemy.value} kind="guide" {...ENEMY} />
          <Tag
            at={onCircle(0, Math.min(430, trial.length))}
            above={9}
            {...(trial.kept ? DISTANCE : WRONG)}
          >
            {trial.length}
          </Tag>
          <Plane />
          <Actor label="Enemy" bind={enemy} below {...ENEMY} />
        </Field>
      </div>
      <Bits
        label="Length so far"
        value={trial.root}
        width={SHOWN_BITS}
        note={`${trial.root}`}
        {...DISTANCE}
      />
      <Note>
        dx² + dy² is {decimal(square)}. Adding {trial.bit} gives {trial.length}, whose square is{' '}
        {trial.kept ? 'no larger: keep' : 'larger: drop'} that bit.
      </Note>
      <Transport player={stepper} />
    </>
  );
});
