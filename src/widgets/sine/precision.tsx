// What fewer fraction bits and fewer rows do to a vector.
import { useMemo } from 'preact/hooks';
import { type Cartridge, symbol } from '../../cartridge/cartridge.ts';
import { exactAngle } from '../../cartridge/exact.ts';
import { bytesAt } from '../../cartridge/labels.ts';
import { pathOf } from '../drawing/shapes.tsx';
import { useOfferedParameters } from '../export/offer.ts';
import { Chart, colour, Columns, figure, Handle, Legend, look, range } from '../kit/index.ts';
import { Readout, Row, Slider, Stack, Stage, useCartridge, useSetting } from '../kit/index.ts';
import { distinctSines, missPer100, scaled, tableWithBits, wholeTurn } from './table.ts';
import { ANGLE, ROW, SINE } from './terms.ts';

export const useBits = (initial = 14) => useSetting('bits', initial, { min: 1, max: 14 });
export const useEntries = () =>
  useSetting('entries', 90, { choices: [2, 4, 8, 16, 32, 64, 90, 128, 256] });

/** Both of the table's parameters, and their sliders. */
export function useTableControls() {
  const [entries, bits] = [useEntries(), useBits()];
  return {
    parameters: { sineEntries: entries.value, sineFractionBits: bits.value },
    sliders: (
      <Row>
        <Slider label="Rows" bind={entries} {...ROW} />
        <Slider label="Fraction bits" bind={bits} {...SINE} />
      </Row>
    ),
  };
}

/** The vectors from 0 to a quarter turn, both included. */
const useQuadrant = (cartridge: Cartridge) =>
  useMemo(() => wholeTurn(cartridge).slice(0, symbol(cartridge, 'SINE_ENTRIES') + 1), [cartridge]);

const SIZE = 224;
/** A finer grid than this would be a grey wash. */
const FINEST_GRID = 64;
const dotsAt = (points: { x: number; y: number }[]) =>
  [...new Set(points.map((point) => `${pathOf([point])}h.01`))].join('');

export const Grid = figure(() => {
  const bits = useBits(4);
  const one = 2 ** bits.value;
  const cartridge = useCartridge({ tables: tableWithBits(bits.value) });
  useOfferedParameters({ sineFractionBits: bits.value });
  const vectors = useQuadrant(cartridge).slice(0, 90);
  const lines = range(one <= FINEST_GRID ? one + 1 : 0).map((line) => (line * SIZE) / one);
  const worst = Math.max(...vectors.map((vector, degrees) => missPer100(vector, one, degrees)));
  return (
    <>
      <Columns>
        <Stage label="The table's vectors on their grid" x={-8} y={-8} width={240} height={240}>
          <path
            class="guide"
            opacity={0.35}
            d={lines.map((at) => `M${at} 0V${SIZE}M0 ${at}H${SIZE}`).join('')}
          />
          <path class="guide" d={`M0 0H${SIZE}A${SIZE} ${SIZE} 0 0 1 0 ${SIZE}z`} />
          <path
            class="line"
            style={{ strokeWidth: bits.value < 6 ? 7 : 4 }}
            d={dotsAt(vectors.map((vector) => scaled(vector, SIZE / one)))}
            {...look(ROW)}
          />
        </Stage>
        <Stack>
          <Readout label="1.0 is stored as" value={one} />
          <Readout
            label="Different sines"
            value={distinctSines(cartridge)}
            unit=" of 90"
            width={2}
          />
          <Readout label="Worst miss in 100 px" value={worst} places={3} unit=" px" />
        </Stack>
      </Columns>
      <Slider label="Fraction bits" bind={bits} {...SINE} />
    </>
  );
});

const FIELD = { width: 304, height: 200 };

export const Fan = figure(() => {
  const entries = useEntries();
  const target = useSetting('target', { x: 270, y: 128 }, { min: 0, max: FIELD.width });
  const cartridge = useCartridge({
    parameters: { sineEntries: entries.value },
    routines: ['SinCos'],
  });
  const vectors = useQuadrant(cartridge);
  const one = symbol(cartridge, 'SINE_ONE');
  const { x, y } = target.value;
  const wanted = exactAngle(x, y);
  const nearest = vectors[Math.round((wanted / 90) * (vectors.length - 1))];
  const distance = Math.hypot(x, y);
  const ray = (vector: typeof nearest) => {
    const toEdge = Math.min(FIELD.width / Math.abs(vector.x), FIELD.height / Math.abs(vector.y));
    return pathOf([{ x: 0, y: 0 }, scaled(vector, Number.isFinite(toEdge) ? toEdge : 0)]);
  };
  return (
    <>
      <Stage
        label="Every direction in the table"
        x={-8}
        y={-8}
        width={320}
        height={216}
        scale={1.9}
      >
        <path class="guide" opacity={0.45} d={vectors.map(ray).join('')} />
        <path class="line" d={ray(nearest)} {...look(ROW)} />
        <path
          class="line"
          data-tone="bad"
          d={pathOf([scaled(nearest, distance / one), { x, y }])}
        />
        <circle class="solid" r={4} />
        <circle class="solid" cx={x} cy={y} r={2.5} {...look(ANGLE)} />
        <Handle
          label="Target"
          bind={target}
          ring
          constrain={(to) => ({
            x: Math.round(Math.max(0, Math.min(to.x, FIELD.width))),
            y: Math.round(Math.max(0, Math.min(to.y, FIELD.height))),
          })}
          {...ANGLE}
        />
      </Stage>
      <Slider label="Rows" bind={entries} {...ROW} />
      <Row>
        <Readout label="One step" value={90 / (vectors.length - 1)} places={2} unit="°" width={5} />
        <Readout
          label="Miss"
          value={(missPer100(nearest, one, wanted) * distance) / 100}
          places={1}
          unit=" px"
          width={5}
          tone="bad"
        />
        <Readout label="Table" value={bytesAt(cartridge, 'SineTable')} unit=" bytes" width={5} />
      </Row>
    </>
  );
});

const LEAST_MISS = 0.001;

export const Errors = figure(() => {
  const { parameters, sliders } = useTableControls();
  const cartridge = useCartridge({ parameters, routines: ['SinCos'] });
  const vectors = useQuadrant(cartridge);
  const one = symbol(cartridge, 'SINE_ONE');
  const step = 90 / (vectors.length - 1);
  /** A row serves the angles from half a step before its own to half a step after. */
  const missesAt = (offsets: number[]) =>
    vectors
      .flatMap((vector, row) => offsets.map((offset) => ({ vector, at: (row + offset) * step })))
      .filter(({ at }) => at >= 0 && at <= 45)
      .map(({ vector, at }) => [at, Math.max(LEAST_MISS, missPer100(vector, one, at))]);
  const [onRows, between] = [missesAt([0]), missesAt([-0.5, 0.5])];
  const worst = (misses: number[][]) => Math.max(...misses.map(([, miss]) => miss));
  return (
    <>
      <Chart
        label="Pixels missed in a flight of 100, by the angle wanted"
        height={280}
        deps={[cartridge]}
        draw={(Plot, { narrow }) => ({
          x: { label: 'Angle wanted, degrees', domain: [0, 45], ticks: 5, labelArrow: 'none' },
          y: {
            label: 'Miss in 100 pixels',
            type: 'log',
            domain: [LEAST_MISS, 100],
            ticks: [0.001, 0.01, 0.1, 1, 10, 100],
            tickFormat: String,
            grid: true,
            labelArrow: 'none',
          },
          marks: [
            Plot.line(between, { stroke: colour('c'), strokeWidth: 2 }),
            Plot.dot(onRows, { fill: colour('b'), r: narrow ? 2 : 2.5 }),
          ],
        })}
      />
      <Legend
        items={[
          { label: 'Line: half way between two rows', ...ROW },
          { label: 'Dots: exactly on a row', ...SINE },
        ]}
      />
      {sliders}
      <Row>
        <Readout label="Worst between rows" value={worst(between)} places={3} unit=" px" {...ROW} />
        <Readout label="Worst on a row" value={worst(onRows)} places={3} unit=" px" {...SINE} />
      </Row>
    </>
  );
});
