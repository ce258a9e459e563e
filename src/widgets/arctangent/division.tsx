// The arctangent by division: a slope, read off a ruler.
import { symbol } from '../../cartridge/cartridge.ts';
import { pathOf } from '../drawing/shapes.tsx';
import { Columns, figure, Handle, look, range, readRom, Stack, Stage } from '../kit/index.ts';
import { Table, useMarkedLines, useTrace } from '../kit/index.ts';
import { DIVISION } from './methods.ts';
import { CycleBar, useOffset, Verdict } from './parts.tsx';

/** The side of the square whose far edges are the rulers. */
const SIDE = 220;
const RULER = 9;
const ORIGIN = { x: 0, y: 0 };

export const Slope = figure(() => {
  const { x, y, ...handle } = useOffset({ x: 160, y: 70 }, { x: SIDE - 12, y: SIDE - 12 });
  const run = useTrace(DIVISION.routine, { d0: x, d1: y });
  const { cartridge } = run;
  const one = 2 ** symbol(cartridge, 'DIVIDE_BITS');
  const [steep] = run.at('.lookupSteep');
  const lookup = steep ?? run.at('.lookup').at(0);
  const slope = lookup ? lookup.d[1] & 0xffff : 0;
  const entry = (index: number) => readRom(cartridge, 'DivideTable.b', index);
  const inner = run.steps.filter(({ label }) => /\.(divide|steep|lookup)/.test(label));
  useMarkedLines(
    cartridge,
    inner.map(({ address }) => address),
  );

  // The table is drawn as stripes: a new one begins wherever its angle changes.
  const stripes = range(one)
    .filter((index) => entry(index) % 2 === 0)
    .map(
      (index) =>
        `M${SIDE} ${((index * SIDE) / one).toFixed(2)}h${RULER}v${(SIDE / one).toFixed(2)}h-${RULER}z`,
    )
    .join('');
  const along = (slope * SIDE) / one;
  const crossing = steep ? { x: along, y: SIDE } : { x: SIDE, y: along };
  const [smaller, larger] = steep ? [x, y] : [y, x];
  const steps = lookup
    ? [
        ['Shift', `${smaller} × ${one}`, smaller * one],
        ['Divide', `÷ ${larger}`, slope],
        ['Look up', `entry ${slope}`, entry(slope)],
        steep ? ['Mirror', `64 − ${entry(slope)}`, run.d0] : ['Mirror', 'no need', run.d0],
      ]
    : ['Shift', 'Divide', 'Look up', 'Mirror'].map((step) => [step, 'skipped', '–']);

  return (
    <>
      <Columns>
        <Stage label="An offset and its slope" x={-12} y={-16} width={272} height={266}>
          <path
            class="tint"
            data-tone="muted"
            d={`M0 0L${SIDE} ${SIDE}${steep ? 'H0' : 'V0'}z`}
            opacity={0.6}
          />
          <path class="guide" d={`M0 0H${SIDE}V${SIDE}H0zL${SIDE} ${SIDE}`} />
          <g {...look(DIVISION.look)}>
            <path class="solid" d={stripes} opacity={steep ? 0.25 : 0.8} />
            <path
              class="solid"
              d={stripes}
              opacity={steep ? 0.8 : 0.25}
              transform="matrix(0 1 1 0 0 0)"
            />
            <path class="line" d={pathOf([ORIGIN, crossing])} />
            <text
              x={steep ? along : SIDE + RULER + 4}
              y={steep ? SIDE + RULER + 13 : along + 3.5}
              text-anchor={steep ? 'middle' : 'start'}
            >
              {slope}
            </text>
          </g>
          <path
            class="line dashed"
            d={pathOf([ORIGIN, { x, y: 0 }, { x, y }])}
            style={{ strokeWidth: 1 }}
          />
          <text x={x / 2} y={-5} text-anchor="middle">
            dx
          </text>
          <text x={x > 30 ? x - 16 : x + 6} y={Math.max(12, y / 2)}>
            dy
          </text>
          <Handle label="Target" {...handle} />
        </Stage>
        <Stack>
          <Table
            label="The steps of the division"
            rows={steps}
            columns={[
              { label: 'Step', cell: ([step]) => step, text: true },
              { label: 'Working', cell: ([, working]) => String(working).padStart(9, '\u00a0') },
              { label: 'Gives', cell: ([, , result]) => result, tone: DIVISION.look.tone },
            ]}
          />
          <Verdict at={{ x, y }} run={run} method={DIVISION} />
        </Stack>
      </Columns>
      <CycleBar
        run={run}
        labels={['.divide', '.steep']}
        work="Shift and divide"
        {...DIVISION.look}
      />
    </>
  );
});
