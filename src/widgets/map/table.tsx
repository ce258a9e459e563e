// What the map holds: a corner of it in numbers, all of it in colour, and one word in bits.
import type { Cartridge } from '../../cartridge/cartridge.ts';
import { angleBetween, byteAngleToDegrees, exactAngle } from '../../cartridge/exact.ts';
import { boxPath, Crosshair, Dot, Grid, Line, pair, Plane, Tag } from '../angles/drawing.tsx';
import { ORIGIN } from '../angles/drawing.tsx';
import { Field, usePoint } from '../angles/Field.tsx';
import { ANGLE, CELL, DISTANCE, ENEMY } from '../angles/terms.ts';
import { Arc } from '../drawing/shapes.tsx';
import { binding, Bits, Choice, figure, Handle, HeatMap, look, range } from '../kit/index.ts';
import { type Point, Readout, Row, useCall, useCartridge, useSetting } from '../kit/index.ts';
import { useTrace } from '../kit/index.ts';
import { Answer } from './Answer.tsx';
import { believed, byteOffsetOf, CELL_SIZE, cellBox, cellRead, COLUMNS, CORNERS } from './map.ts';
import { EXAMPLE, fieldsOf, readCell, ROWS, SCREEN, useMapBackdrop } from './map.ts';

const FIRST = { columns: 10, rows: 7 };
const FIRST_BOX = { x: 0, y: 0, width: FIRST.columns * CELL_SIZE, height: FIRST.rows * CELL_SIZE };

export const WrittenDown = figure(() => {
  const enemy = usePoint('enemy', { x: 62, y: 38 }, FIRST_BOX);
  const run = useTrace('MapAngle', { d0: enemy.value.x, d1: enemy.value.y }, CORNERS);
  const cell = cellRead(run.cartridge, run) ?? ORIGIN;
  const cells = range(FIRST.columns * FIRST.rows).map((index) => ({
    x: index % FIRST.columns,
    y: Math.floor(index / FIRST.columns),
  }));
  return (
    <>
      <Field label="The first cells of the map" box={{ x: -4, y: -4, width: 86, height: 62 }}>
        <Grid {...FIRST} size={CELL_SIZE} />
        <g {...look(CELL)}>
          <path class="tint" d={boxPath(cellBox(cell))} />
          <path class="line" d={boxPath(cellBox(cell))} />
        </g>
        <Line through={[ORIGIN, believed(run)]} {...ANGLE} />
        <g text-anchor="middle">
          {cells.map((at, index) => {
            const { angle, distance } = readCell(run.cartridge, at);
            const { x, y } = cellBox(at);
            return (
              <g key={index} opacity={at.x === cell.x && at.y === cell.y ? undefined : 0.8}>
                <text x={x + 4} y={y + 3.7} data-tone={ANGLE.tone}>
                  {angle}
                </text>
                <text x={x + 4} y={y + 6.7} data-tone={DISTANCE.tone}>
                  {distance}
                </text>
              </g>
            );
          })}
        </g>
        <Plane degrees={byteAngleToDegrees(run.d0)} />
        <Handle label="Enemy" bind={enemy} {...ENEMY} />
      </Field>
      <Row>
        <Readout label="Offset" value={pair(enemy.value)} {...ENEMY} />
        <Readout label="Cell" value={pair(cell)} width={4} {...CELL} />
        <Answer {...run} />
      </Row>
    </>
  );
});

/** The angle error of the worst pixel in a cell, which is always at one of its corners. */
function worstError(cartridge: Cartridge, cell: Point): number {
  const stored = byteAngleToDegrees(readCell(cartridge, cell).angle);
  const { x, y } = cellBox(cell);
  const last = CELL_SIZE - 1;
  const extremes = [exactAngle(x + last, y), exactAngle(x, y + last)];
  return Math.max(...extremes.map((truth) => Math.abs(angleBetween(truth, stored))));
}

const COLOURINGS = {
  Angle: {
    label: 'Angle',
    domain: [0, 63],
    of: (cartridge: Cartridge, cell: Point) => readCell(cartridge, cell).angle,
  },
  Distance: {
    label: 'Distance',
    domain: [0, 800],
    unit: ' px',
    of: (cartridge: Cartridge, cell: Point) => readCell(cartridge, cell).distance,
  },
  Error: { label: 'Error', domain: [0, 6], unit: '°', places: 1, ramp: 'heat', of: worstError },
} as const;

export const WholeMap = figure(() => {
  const by = useSetting<keyof typeof COLOURINGS>('by', 'Angle', {
    choices: ['Angle', 'Distance', 'Error'],
  });
  const cell = usePoint('cell', EXAMPLE, { x: 0, y: 0, width: COLUMNS, height: ROWS });
  const cartridge = useCartridge(CORNERS);
  const { of, ...colouring } = COLOURINGS[by.value];
  const { word, angle, distance } = readCell(cartridge, cell.value);
  return (
    <>
      <Choice label="Colour by" bind={by} />
      <HeatMap
        {...colouring}
        width={COLUMNS}
        height={ROWS}
        value={(x, y) => of(cartridge, { x, y })}
        deps={[cartridge, by.value]}
        point={cell}
      >
        <path
          class="guide dashed"
          d={`M${SCREEN.width / CELL_SIZE} 0v${SCREEN.height / CELL_SIZE}H0`}
        />
      </HeatMap>
      <Bits label="Word" value={word} fields={fieldsOf()} />
      <Row>
        <Readout label="At byte" value={byteOffsetOf(cell.value)} width={5} {...CELL} />
        <Readout label="High ten bits" value={distance} width={4} {...DISTANCE} />
        <Readout label="Low six bits" value={angle} width={2} {...ANGLE} />
      </Row>
    </>
  );
});

const EXAMPLE_PIXEL = cellBox(EXAMPLE);

export const OneWord = figure(() => {
  const flips = useSetting('flips', 0, { min: 0, max: 0xffff });
  const cartridge = useCartridge(CORNERS);
  const stored = readCell(cartridge, EXAMPLE).word;
  const word = binding(stored ^ flips.value, (next) => (flips.value = next ^ stored));
  const tables = { [`AngleMap+${byteOffsetOf(EXAMPLE)}`]: word.value };
  const offset = { d0: EXAMPLE_PIXEL.x, d1: EXAMPLE_PIXEL.y };
  const answer = useCall('MapAngle', offset, { ...CORNERS, tables });
  const degrees = byteAngleToDegrees(answer.d0);
  return (
    <>
      <Field
        label="Where the word says that the enemy is"
        box={{ x: -40, y: -40, width: 960, height: 540 }}
        backdrop={useMapBackdrop(cartridge)}
      >
        <Arc to={90} radius={answer.d1} kind="line dashed" {...DISTANCE} />
        <Line through={[ORIGIN, believed({ ...answer, d1: 1100 })]} {...ANGLE} />
        <Dot at={EXAMPLE_PIXEL} {...ENEMY} />
        <Tag at={EXAMPLE_PIXEL} above={12} right={20} anchor="start" {...ENEMY}>
          enemy
        </Tag>
        <Crosshair at={believed(answer)} />
        <Plane degrees={degrees} />
      </Field>
      <Bits label="Cell 50, 30" bind={word} fields={fieldsOf()} />
      <Row>
        <Answer {...answer} />
      </Row>
    </>
  );
});
