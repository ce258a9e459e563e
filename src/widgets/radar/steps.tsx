// 256 steps against 360 degrees, at two everyday jobs: turning, and finding a row of a table.
import { useMemo } from 'preact/hooks';
import { sweep } from '../../cartridge/sweep.ts';
import { Compass, RADIUS, Sector } from '../drawing/Compass.tsx';
import { Arc, Arrow } from '../drawing/shapes.tsx';
import { checked, Choice, Columns, decimal, figure, type Look } from '../kit/index.ts';
import { onCircle, Readout, Row, Slider, Stack, useCall } from '../kit/index.ts';
import { useCartridge, useSetting } from '../kit/index.ts';
import { ANGLE, DEGREES } from './terms.ts';

interface Unit {
  name: string;
  turn: number;
  style: Look;
}

const IN_DEGREES: Unit = { name: 'Degrees', turn: 360, style: DEGREES };
const IN_STEPS: Unit = { name: 'Steps', turn: 256, style: ANGLE };

function Sum({ unit, routine, eighths }: { unit: Unit; routine: string; eighths: number }) {
  const { name, turn, style } = unit;
  const [start, change] = [(5 * turn) / 8, (eighths * turn) / 8];
  const { d0, cycles } = useCall(routine, { d0: start, d1: change });
  return (
    <Stack>
      <Compass label={`A turn, in ${name.toLowerCase()}`} turn={turn}>
        <path class="line" d={`M0 0H${RADIUS + 8}`} data-tone="bad" />
        <Arrow to={onCircle(start, RADIUS, turn)} dashed tone="muted" />
        <Arc from={start} to={start + change} turn={turn} radius={34} {...style} />
        <Arrow to={onCircle(d0, RADIUS, turn)} {...style} />
      </Compass>
      <Row>
        <Readout
          label={name}
          value={`${start} ${change < 0 ? '−' : '+'} ${Math.abs(change)} = ${d0}`}
          width={15}
          {...style}
        />
        <Readout label={`${name}: cycles`} value={cycles} width={3} />
      </Row>
    </Stack>
  );
}

export const Wrap = figure(() => {
  const eighths = useSetting('eighths', 4, { min: -7, max: 7 });
  return (
    <>
      <Columns>
        <Sum unit={IN_DEGREES} routine="AddDegrees" eighths={eighths.value} />
        <Sum unit={IN_STEPS} routine="AddSteps" eighths={eighths.value} />
      </Columns>
      <Slider label="Turn by" bind={eighths} format={(value) => `${decimal(value)}/8`} />
    </>
  );
});

function Shares({ unit, routine, d1 }: { unit: Unit; routine: string; d1: number }) {
  const { name, turn, style } = unit;
  const cartridge = useCartridge();
  const results = useMemo(() => {
    const domain = { d0: { from: 0, to: turn - 1 }, d1: { from: d1, to: d1 } };
    return checked(cartridge, sweep(cartridge, routine, domain));
  }, [cartridge, d1]);
  const shares = [...new Set(results.d0)].map((row) => ({
    from: results.d0.indexOf(row),
    to: results.d0.lastIndexOf(row) + 1,
  }));
  const sizes = [...new Set(shares.map(({ from, to }) => to - from))].sort((a, b) => a - b);
  return (
    <Stack>
      <Compass label={`How ${turn} ${name.toLowerCase()} are shared out`} turn={turn}>
        {shares.map(({ from, to }) => {
          const { x, y } = onCircle((from + to) / 2, RADIUS - 11, turn);
          return (
            <g key={from}>
              <Sector
                {...{ from, to, turn }}
                {...(to - from > sizes[0] ? { tone: 'bad' } : style)}
              />
              <text x={x} y={y + 3} text-anchor="middle" font-size={8}>
                {to - from}
              </text>
            </g>
          );
        })}
      </Compass>
      <Row>
        <Readout label={`${name} a row`} value={sizes.join(' or ')} width={8} {...style} />
        <Readout label={`${name}: cycles`} value={Math.max(...results.cycles)} width={3} />
      </Row>
    </Stack>
  );
}

export const Rows = figure(() => {
  const rows = useSetting('rows', 16, { choices: [4, 8, 16, 32] });
  return (
    <>
      <Columns>
        <Shares unit={IN_DEGREES} routine="RowOfDegrees" d1={rows.value} />
        <Shares unit={IN_STEPS} routine="RowOfSteps" d1={Math.log2(256 / rows.value)} />
      </Columns>
      <Choice label="Rows in the table" bind={rows} />
    </>
  );
});
