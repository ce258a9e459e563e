// The sine table as a bar chart, read backwards: at a glance, probe by probe, and near its top.
import type { ComponentChildren } from 'preact';
import type { Trace } from '../../cartridge/trace.ts';
import { boxPath, Dot, Line, Tag } from '../angles/drawing.tsx';
import { Field } from '../angles/Field.tsx';
import { ANGLE, PLAIN, SINE } from '../angles/terms.ts';
import { type Binding, binding, decimal, figure, Handle, look, Note } from '../kit/index.ts';
import { type Look, Readout, Row, Transport, useCall, useMarkedLines } from '../kit/index.ts';
import { range, useSetting, useStepper, useTrace } from '../kit/index.ts';
import { inUnits, LAST_ROW, ONE, useSines, wordsAt } from './search.ts';

const [PITCH, HEIGHT] = [3, 140];
const HANDLE_X = (LAST_ROW + 5) * PITCH;
const xOf = (row: number) => row * PITCH;
const yOf = (sine: number) => HEIGHT * (1 - sine / ONE);

interface RowsProps extends Look {
  sines: number[];
  from?: number;
  to?: number;
  faint?: boolean;
}

function Rows({ sines, from = 0, to = LAST_ROW, faint, ...props }: RowsProps) {
  const bars = sines
    .slice(from, to + 1)
    .map(
      (sine, index) => `M${xOf(from + index) - 1} ${HEIGHT}V${yOf(sine).toFixed(1)}h2V${HEIGHT}`,
    );
  return <path class={faint ? 'solid faint' : 'solid'} d={bars.join('')} {...look(props)} />;
}

interface ChartProps {
  sines: number[];
  sine: Binding<number>;
  children: ComponentChildren;
}

/** Every row of the table, with a level to drag up and down. */
function TableChart({ sines, sine, children }: ChartProps) {
  const level = { x: HANDLE_X, y: yOf(sine.value) };
  const handle = binding(level, ({ y }) => (sine.value = ONE * (1 - y / HEIGHT)));
  return (
    <Field
      label="The sine in each row of the table"
      box={{ x: -26, y: -18, width: 324, height: 176 }}
    >
      <Rows sines={sines} faint {...PLAIN} />
      {[0, 0.5, 1].map((value) => (
        <Tag key={value} at={{ x: 0, y: yOf(value * ONE) }} right={-6} anchor="end" {...PLAIN}>
          {decimal(value, 1)}
        </Tag>
      ))}
      {[0, 15, 30, 45, 60, 75, 90].map((row) => (
        <Tag key={row} at={{ x: xOf(row), y: HEIGHT }} above={-12} {...PLAIN}>
          {row}°
        </Tag>
      ))}
      {children}
      <Line through={[{ ...level, x: -1 }, level]} {...SINE} />
      <Handle label="Sine" bind={handle} {...SINE} />
    </Field>
  );
}

const useSine = (initial: number) => useSetting('sine', initial, { min: 0, max: ONE });

function Marked({ sines, row, label }: { sines: number[]; row: number; label: string }) {
  const top = { x: xOf(row), y: yOf(sines[row] ?? 0) };
  return (
    <>
      <Rows sines={sines} from={row} to={row} {...ANGLE} />
      <Dot at={top} {...ANGLE} />
      <Tag at={top} above={14} {...ANGLE}>
        {label}
      </Tag>
    </>
  );
}

export const Backwards = figure(() => {
  const sine = useSine(ONE / 2);
  const { d0: row, cartridge } = useCall('SearchSine', { d1: sine.value });
  const sines = useSines(cartridge);
  return (
    <>
      <TableChart sines={sines} sine={sine}>
        <Marked sines={sines} row={row} label={`${row}°`} />
      </TableChart>
      <Row>
        <Readout label="Wanted" value={sine.value} unit={inUnits(sine.value)} {...SINE} />
        <Readout label="Nearest row" value={row} width={2} {...ANGLE} />
        <Readout label="It holds" value={sines[row] ?? '–'} />
      </Row>
    </>
  );
});

/** The instructions from one arrival at a label to the end of that round of the search. */
function stepsFrom({ steps }: Trace, start: string, arrival: number) {
  const arrivals = range(steps.length).filter(
    (index) => steps[index].label === start && steps[index - 1]?.label !== start,
  );
  const onward = steps.slice(arrivals[arrival]);
  const end = onward.findIndex(({ label }) => label === 'SearchSine.narrowed');
  return end < 0 ? onward : onward.slice(0, end);
}

export const Probes = figure(() => {
  const sine = useSine(7803);
  const run = useTrace('SearchSine', { d1: sine.value });
  const sines = useSines(run.cartridge);
  const probes = wordsAt(run, '.probe');
  const stepper = useStepper(probes.length + 1, { rate: 1 });
  const probe = probes.at(stepper.position);
  const [low, , high, twiceRow] = probe ?? wordsAt(run, '.nearest')[0];
  const row = probe ? twiceRow / 2 : run.d0;

  const ran = probe
    ? stepsFrom(run, 'SearchSine.probe', stepper.position)
    : stepsFrom(run, 'SearchSine.nearest', 0);
  useMarkedLines(
    run.cartridge,
    ran.map(({ address }) => address),
  );
  const wentLower = ran.some(({ label }) => label === 'SearchSine.lower');

  const span = { x: xOf(low) - 1.5, y: 0, width: xOf(high - low + 1), height: HEIGHT };
  return (
    <>
      <TableChart sines={sines} sine={sine}>
        <path class="tint" d={boxPath(span)} data-tone="f" />
        <Rows sines={sines} from={low} to={high} faint tone="f" />
        <Marked sines={sines} row={row} label={probe ? `${row}?` : `${row}°`} />
      </TableChart>
      <Row>
        <Readout label="Wanted" value={sine.value} {...SINE} />
        <Readout label="Still possible" value={`${low} to ${high}`} width={8} tone="f" />
        <Readout label={probe ? 'Probe' : 'Answer'} value={row} width={2} {...ANGLE} />
      </Row>
      <Note>
        {probe
          ? `Row ${row} holds ${decimal(sines[row])}, ` +
            (wentLower
              ? 'which is too much. Look to its left.'
              : 'which is not too much. Look to its right.')
          : `Rows ${low} and ${high} are neighbours, and ${row} is the nearer.`}
      </Note>
      <Transport player={stepper} />
    </>
  );
});

/** How far the sine may be out, in the figure of the flat top: one part in 64. */
const DOUBT = ONE / 64;

export const FlatTop = figure(() => {
  const sine = useSine(ONE / 4);
  const [least, most] = [Math.max(0, sine.value - DOUBT), Math.min(ONE, sine.value + DOUBT)];
  const { d0: from, cartridge } = useCall('SearchSine', { d1: least });
  const { d0: to } = useCall('SearchSine', { d1: most });
  const sines = useSines(cartridge);
  const band = { x: -1, y: yOf(most), width: HANDLE_X + 1, height: yOf(least) - yOf(most) };
  return (
    <>
      <TableChart sines={sines} sine={sine}>
        <Rows sines={sines} from={from} to={to} {...ANGLE} />
        <path class="solid faint" d={boxPath(band)} {...look(SINE)} />
      </TableChart>
      <Row>
        <Readout
          label="Sine"
          value={sine.value / ONE}
          places={3}
          unit=" ± 1/64"
          width={5}
          {...SINE}
        />
        <Readout label="Could be" value={`${from} to ${to}`} unit="°" width={8} {...ANGLE} />
      </Row>
    </>
  );
});
