// One quadrant serving the whole world: by moving the origin, and by mirrors.
import { byteAngleToDegrees } from '../../cartridge/exact.ts';
import { bytesAt } from '../../cartridge/labels.ts';
import { RANGE_X, RANGE_Y } from '../../cartridge/parameters.ts';
import { Bars } from '../angles/Bars.tsx';
import { boxPath, Dot, Line, pair, Plane, Ray, Tag } from '../angles/drawing.tsx';
import { Actor, Field, usePoint } from '../angles/Field.tsx';
import { ANGLE, CELL, ENEMY, FOLD, PLAIN, PLAYER } from '../angles/terms.ts';
import { call } from '../../cartridge/call.ts';
import { Arc } from '../drawing/shapes.tsx';
import { checked, figure, Handle, HeatMap, Readout, Row } from '../kit/index.ts';
import { useSweep, useTrace } from '../kit/index.ts';
import { Answer } from './Answer.tsx';
import { believed, CELL_SIZE, cellRead, COLUMNS, CORNERS, cyclesOf } from './map.ts';
import { ROWS, STAGES, stepsOf, useMapBackdrop } from './map.ts';
import { Legs, Quadrants, ScreenOutline, useWorld, World } from './world.tsx';

export const Translate = figure(() => {
  const world = useWorld({ x: 1153, y: 763 });
  return (
    <>
      <World world={world}>
        <ScreenOutline />
        <Legs to={world.offset} />
      </World>
      <Row>
        <Readout label="Enemy at" value={pair(world.enemy.value)} width={12} {...ENEMY} />
        <Readout label="Player at" value={pair(world.player.value)} width={12} {...PLAYER} />
        <Readout label="Offset" value={pair(world.offset)} width={14} />
      </Row>
      <Row>
        <Answer {...world.run} />
      </Row>
    </>
  );
});

const IN_RANGE = {
  x: 1 - RANGE_X,
  y: 1 - RANGE_Y,
  width: 2 * RANGE_X - 1,
  height: 2 * RANGE_Y - 1,
};
const MIRRORS = [
  { across: 1, down: 1, sum: (angle: number) => `${angle}` },
  { across: -1, down: 1, sum: (angle: number) => `128 − ${angle}` },
  { across: -1, down: -1, sum: (angle: number) => `128 + ${angle}` },
  { across: 1, down: -1, sum: (angle: number) => `256 − ${angle}` },
];

export const Mirrors = figure(() => {
  const enemy = usePoint('enemy', { x: -403, y: -243 }, IN_RANGE);
  const { x, y } = enemy.value;
  const run = useTrace('MapAngle', { d0: x, d1: y }, CORNERS);
  const { cartridge } = run;
  const images = MIRRORS.map(({ across, down, sum }) => {
    const at = { x: across * Math.abs(x), y: down * Math.abs(y) };
    const answer = checked(cartridge, call(cartridge, 'MapAngle', { d0: at.x, d1: at.y }));
    return { at, across, down, sum, answer };
  });
  const stored = images[0].answer.d0;
  const cell = cellRead(cartridge, run);
  return (
    <>
      <Field
        label="An enemy and its three mirror images"
        box={{ x: -660, y: -468, width: 1320, height: 936 }}
        backdrop={useMapBackdrop(cartridge)}
      >
        <Quadrants />
        <Line through={[...images, images[0]].map(({ at }) => at)} kind="guide dashed" {...FOLD} />
        {images.map(({ at, across, down, sum, answer }, index) => (
          <g key={index}>
            <Line through={[{ x: 0, y: 0 }, believed(answer)]} kind="guide" {...ANGLE} />
            <Dot at={at} {...(index === 0 ? CELL : FOLD)} />
            <Tag at={{ x: across * 320, y: down * 400 }} {...ANGLE}>
              {index === 0 ? `stored: ${stored}` : `${sum(stored)} = ${answer.d0}`}
            </Tag>
          </g>
        ))}
        <Arc to={byteAngleToDegrees(run.d0)} radius={90} {...ANGLE} />
        <Ray to={believed(run)} {...ANGLE} />
        <Plane degrees={byteAngleToDegrees(run.d0)} />
        <Actor label="Enemy" bind={enemy} step={4} {...ENEMY} />
      </Field>
      <Row>
        <Readout label="Offset" value={pair(enemy.value)} width={10} {...ENEMY} />
        <Readout label="Cell read" value={cell ? pair(cell) : 'none'} {...CELL} />
        <Answer {...run} />
      </Row>
    </>
  );
});

const middleOf = (cell: number) => cell * CELL_SIZE + CELL_SIZE / 2;
const EVERY_CELL = {
  d0: { from: middleOf(-COLUMNS), to: RANGE_X, step: CELL_SIZE },
  d1: { from: middleOf(-ROWS), to: RANGE_Y, step: CELL_SIZE },
};
const ALL_CELLS = { x: 0, y: 0, width: 2 * COLUMNS, height: 2 * ROWS };

export const FoldingCost = figure(() => {
  const cell = usePoint('cell', { x: 30, y: 26 }, ALL_CELLS);
  const { results, rows } = useSweep('MapAngle', EVERY_CELL, CORNERS);
  const offset = { d0: middleOf(cell.value.x - COLUMNS), d1: middleOf(cell.value.y - ROWS) };
  const run = useTrace('MapAngle', offset, CORNERS);
  const bytes = bytesAt(run.cartridge, 'AngleMap');
  const stages = STAGES.map((label) => ({
    label,
    value: cyclesOf(stepsOf(run.cartridge, run, label)),
    ...(label === 'Fold' || label === 'Unfold' ? FOLD : PLAIN),
  }));
  return (
    <>
      <HeatMap
        label="Byte angle"
        {...ALL_CELLS}
        value={(x, y) => results.d0[y * results.width + x]}
        deps={[results]}
        rows={rows}
        domain={[0, 256]}
        ramp="wheel"
      >
        <path class="line" d={boxPath({ x: COLUMNS, y: ROWS, width: COLUMNS, height: ROWS })} />
        <text x={2 * COLUMNS - 3} y={2 * ROWS - 3} text-anchor="end" font-size={5}>
          stored
        </text>
        <Handle label="Enemy" bind={cell} {...ENEMY} />
      </HeatMap>
      <Bars bars={stages} unit="cycles" full={60} />
      <Row>
        <Readout label="Whole call" value={run.cycles} unit=" cycles" width={3} />
        <Readout label="Stored" value={bytes} unit=" bytes" />
        <Readout label="Saved" value={2 * results.size - bytes} unit=" bytes" {...FOLD} />
      </Row>
    </>
  );
});
