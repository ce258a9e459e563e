// One call of MapAngle, a stage at a time, from its trace.
import { signedWord } from '../../cartridge/call.ts';
import { byteAngleToDegrees } from '../../cartridge/exact.ts';
import { RANGE_X, RANGE_Y } from '../../cartridge/parameters.ts';
import type { TraceStep } from '../../cartridge/trace.ts';
import { Crosshair, Dot, Line, pair, Ray, Tag } from '../angles/drawing.tsx';
import { ANGLE, CELL, DISTANCE, FOLD } from '../angles/terms.ts';
import { Arc } from '../drawing/shapes.tsx';
import { Bits, Choice, Columns, decimal, figure, hex, Note, type Point } from '../kit/index.ts';
import { Stack, Table, useMarkedLines, useSetting } from '../kit/index.ts';
import { believed, CELL_SIZE, cellRead, fieldsOf, stepsOf } from './map.ts';
import { Legs, useWorld, World } from './world.tsx';

const STEPS = ['Translate', 'Fold', 'Shift', 'Look up', 'Unpack', 'Unfold'] as const;
type Step = (typeof STEPS)[number];

/** What d0 and d1 hold after each step, as x and y. */
type Held = Record<Step, Point>;

const REGISTER_WIDTH = 6;

const asAnswer = ({ x, y }: Point) => ({ d0: x, d1: y });

function Overlay({ step, held }: { step: Step; held: Held }) {
  const { Translate: offset, Fold: folded, Shift: cell } = held;
  const inCell = { x: (cell.x + 0.5) * CELL_SIZE, y: (cell.y + 0.5) * CELL_SIZE };
  if (step === 'Translate') return <Legs to={offset} />;
  if (step === 'Fold') {
    return (
      <>
        <Line through={[offset, { ...offset, x: folded.x }, folded]} kind="line dashed" {...FOLD} />
        <Legs to={folded} />
        <Dot at={folded} {...FOLD} />
      </>
    );
  }
  if (step === 'Shift' || step === 'Look up') {
    const kind = step === 'Shift' ? 'line thick' : 'guide';
    return (
      <>
        <Line through={[0, RANGE_Y].map((y) => ({ ...inCell, y }))} kind={kind} {...CELL} />
        <Line through={[0, RANGE_X].map((x) => ({ ...inCell, x }))} kind={kind} {...CELL} />
        <Tag at={{ ...inCell, y: 0 }} above={10} {...CELL}>
          column {cell.x}
        </Tag>
        <Tag at={{ ...inCell, x: 0 }} right={-7} anchor="end" {...CELL}>
          row {cell.y}
        </Tag>
        <Dot at={inCell} {...CELL} />
        {step === 'Look up' && (
          <Tag at={inCell} above={11} right={8} anchor="start">
            {hex(held[step].y)}
          </Tag>
        )}
      </>
    );
  }
  const answer = asAnswer(held[step]);
  return (
    <>
      <Ray to={believed(asAnswer(held.Unpack))} kind="guide dashed" {...ANGLE} />
      <circle class="guide dashed" r={Math.max(0, answer.d1)} data-tone={DISTANCE.tone} />
      <Arc to={byteAngleToDegrees(answer.d0)} radius={130} {...ANGLE} />
      <Ray to={believed(answer)} {...ANGLE} />
      <Crosshair at={believed(answer)} />
    </>
  );
}

function explain(step: Step, held: Held): string {
  const [after, stored] = [held[step], held.Unpack.x];
  const mirrored = pair(held.Translate) !== pair(held.Fold);
  const sentences: Record<Step, string> = {
    Translate: `Before the call, take the player's position from the enemy's. That leaves (${pair(after)}).`,
    Fold: mirrored
      ? `Dropping the signs gives (${pair(after)}), in quadrant 4. Register a1 remembers the way back.`
      : 'The enemy is in quadrant 4 already, so there is nothing to mirror.',
    Shift: `Three shifts to the right divide each by 8: cell (${pair(after)}).`,
    'Look up': `The row's start, plus two bytes a column, is ${decimal(after.x)}, counting from the table of rows that comes before the map. There lies ${hex(after.y)}.`,
    Unpack: `A mask keeps the angle, ${after.x}. A shift brings down the distance, ${after.y}.`,
    Unfold: mirrored
      ? `Mirrored back, ${stored} becomes ${after.x}. The distance is the same in any mirror.`
      : `There was no fold to undo, so the answer is still ${after.x}.`,
  };
  return sentences[step];
}

export const Pipeline = figure(() => {
  const step = useSetting<Step>('step', 'Translate', { choices: STEPS });
  const world = useWorld({ x: 347, y: 763 });
  const { run, offset } = world;
  const { cartridge } = run;
  const instructions = (name: Step): TraceStep[] => {
    if (name === 'Translate') return [];
    const own = stepsOf(cartridge, run, name);
    return name === 'Fold' ? [...own, ...stepsOf(cartridge, run, 'Check')] : own;
  };
  const after = (name: Step): Point => {
    const d = instructions(name).at(-1)?.after.d;
    return d ? { x: signedWord(d[0]), y: signedWord(d[1]) } : offset;
  };
  const held = Object.fromEntries(STEPS.map((name) => [name, after(name)])) as Held;
  const read = cellRead(cartridge, run);
  useMarkedLines(
    cartridge,
    instructions(step.value).map(({ address }) => address),
  );

  const register = (axis: keyof Point) => (name: Step) => {
    const skipped = name !== 'Translate' && instructions(name).length === 0;
    const format = name === 'Look up' && axis === 'y' ? hex : decimal;
    return (skipped ? '–' : format(held[name][axis])).padStart(REGISTER_WIDTH, '\u00a0');
  };
  return (
    <>
      <Choice label="Step" bind={step} />
      <Columns>
        <World world={world} widest={440}>
          {read ? <Overlay step={step.value} held={held} /> : <Legs to={offset} />}
        </World>
        <Stack>
          <Table
            label="The registers after each step"
            rows={STEPS}
            current={STEPS.indexOf(step.value)}
            columns={[
              { label: 'After', cell: (name) => name, text: true },
              { label: 'd0', cell: register('x') },
              { label: 'd1', cell: register('y') },
            ]}
          />
          <Bits
            label="Word read"
            value={read?.word}
            note={read ? undefined : 'none'}
            fields={fieldsOf()}
          />
        </Stack>
      </Columns>
      <Note lines={1.5}>
        {read
          ? explain(step.value, held)
          : 'The enemy is out of range. The routine reads nothing, and answers −1.'}
      </Note>
    </>
  );
});
