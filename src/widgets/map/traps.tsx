// Three ways to get the map wrong, each on real code.
import { signedWord } from '../../cartridge/call.ts';
import type { Cartridge } from '../../cartridge/cartridge.ts';
import { byteAngleToDegrees } from '../../cartridge/exact.ts';
import { RANGE_X } from '../../cartridge/parameters.ts';
import { trace } from '../../cartridge/trace.ts';
import { AimConsole, useAim } from '../angles/AimConsole.tsx';
import { boxPath, Crosshair, Dot, Line, ORIGIN, pair, Plane, Tag } from '../angles/drawing.tsx';
import { Actor, Field, usePoint } from '../angles/Field.tsx';
import { ANGLE, CELL, ENEMY, FOLD, PLAIN, WRONG } from '../angles/terms.ts';
import { binding, checked, Choice, decimal, figure, Handle, look, Note } from '../kit/index.ts';
import { range, Readout, Row, Toggle, useCartridge, useMeasured } from '../kit/index.ts';
import { useSetting, useTrace } from '../kit/index.ts';
import { Answer } from './Answer.tsx';
import { believed, CELL_SIZE, cellBox, cellRead, CORNERS, spoiltCells } from './map.ts';
import { ROWS, STORED, useMapBackdrop } from './map.ts';

export const SixtyFour = figure(() => {
  const overflow = useSetting<'wrap' | 'clamp'>('overflow', 'wrap', { choices: ['wrap', 'clamp'] });
  const aim = useAim({
    method: 'AIM_MAP',
    parameters: { ...CORNERS.parameters, mapOverflow: overflow.value },
    player: { x: 140, y: 52 },
    enemy: { x: 143, y: 160 },
  });
  const column = {
    x: aim.player.value.x - CELL_SIZE + 1,
    y: 24,
    width: 2 * CELL_SIZE - 1,
    height: 168,
  };
  return (
    <>
      <AimConsole aim={aim}>
        <path class="guide dashed" d={boxPath(column)} {...look(CELL)} />
      </AimConsole>
      <Choice
        label="Store 64 as"
        bind={overflow}
        format={(choice) => (choice === 'wrap' ? 'its low six bits' : '63')}
      />
      <Row>
        <Answer d0={aim.answer} d1={aim.scene.read('AimDistance.sw')} />
        <Readout
          label="Cells spoilt"
          value={spoiltCells(aim.scene.cartridge)}
          width={2}
          {...WRONG}
        />
      </Row>
    </>
  );
});

const REACH = 23;
const ORDERS = [
  { title: 'Shift, then fold', routine: 'MapAngleShiftFirst', y: 0 },
  { title: 'Fold, then shift', routine: 'MapAngle', y: 12 },
];
const BAND = 5;

/** The column that a routine arrives at for each offset from left to right. */
const columnsOf = (cartridge: Cartridge, routine: string) =>
  range(2 * REACH + 1).map((index) => {
    const run = checked(cartridge, trace(cartridge, routine, { d0: index - REACH, d1: 0 }));
    return signedWord(run.at('.index').at(0)?.d[0] ?? -1);
  });

/** Runs of pixels that share a column, as labelled boxes. */
function Band({ columns, y }: { columns: number[]; y: number }) {
  const starts = range(columns.length).filter((index) => columns[index] !== columns[index - 1]);
  return (
    <g {...look(CELL)}>
      {starts.map((start, nth) => {
        const width = (starts[nth + 1] ?? columns.length) - start;
        const box = { x: start - REACH - 0.5, y, width, height: BAND };
        return (
          <g key={start}>
            {columns[start] % 2 === 0 && <path class="tint" d={boxPath(box)} />}
            <path class="guide" d={boxPath(box)} />
            {width > 1 && (
              <Tag at={{ x: box.x + width / 2, y: y + BAND / 2 }}>{columns[start]}</Tag>
            )}
          </g>
        );
      })}
    </g>
  );
}

export const ShiftFirst = figure(() => {
  const dx = useSetting('dx', 10, { min: -REACH, max: REACH });
  const cartridge = useCartridge();
  const columns = useMeasured('columns', () =>
    ORDERS.map(({ routine }) => columnsOf(cartridge, routine)),
  );
  const track = 21;
  const handle = binding({ x: dx.value, y: track }, ({ x }) => (dx.value = x));
  const apart = Math.abs(dx.value);
  return (
    <>
      <Field label="The column of each offset" box={{ x: -25, y: -5, width: 50, height: 31 }}>
        {ORDERS.map(({ y }, index) => (
          <Band key={y} columns={columns[index]} y={y} />
        ))}
        <Line through={[-REACH, REACH].map((x) => ({ x, y: track }))} kind="guide" />
        <Line through={[-1, track].map((y) => ({ x: 0, y }))} kind="guide dashed" />
        <Line through={[-1, track].map((y) => ({ x: dx.value, y }))} {...ENEMY} />
        <Line
          through={[-1, track].map((y) => ({ x: -dx.value, y }))}
          kind="line dashed"
          {...FOLD}
        />
        {ORDERS.map(({ title, y }) => (
          <Tag key={title} at={{ x: -REACH - 0.5, y }} above={14} anchor="start">
            {title}
          </Tag>
        ))}
        <Dot at={{ x: -dx.value, y: track }} {...FOLD} />
        <Tag at={{ x: -dx.value, y: track }} above={-19} {...FOLD}>
          {decimal(-dx.value)}
        </Tag>
        <Tag at={handle.value} above={-19} {...ENEMY}>
          {decimal(dx.value)}
        </Tag>
        <Handle label="Enemy" bind={handle} {...ENEMY} />
      </Field>
      <Row>
        {ORDERS.map(({ title }, index) => {
          const [left, right] = [-apart, apart].map((x) => columns[index][x + REACH]);
          const value = `${left} ${left === right ? '=' : '≠'} ${right}`;
          return (
            <Readout
              key={title}
              label={title}
              value={value}
              tone={left === right ? 'good' : 'bad'}
            />
          );
        })}
      </Row>
    </>
  );
});

const BEYOND = { x: 0, y: 0, width: 880, height: 530 };

export const Unchecked = figure(() => {
  const enemy = usePoint('enemy', { x: 740, y: 140 }, BEYOND);
  const checking = useSetting('checking', false);
  const routine = checking.value ? 'MapAngle' : 'MapAngleUnchecked';
  const run = useTrace(routine, { d0: enemy.value.x, d1: enemy.value.y }, CORNERS);
  const cell = cellRead(run.cartridge, run);
  const pastEnd = !!cell && cell.y >= ROWS;
  const wrapped = !!cell && enemy.value.x >= RANGE_X;
  const landing = cell && cellBox(cell);

  let note = 'The enemy is inside the map, and the answer is sound.';
  if (!cell) note = 'Out of range. The routine reads nothing, and says so with −1.';
  else if (pastEnd) note = 'This is past the last row. The word read is no part of the map.';
  else if (wrapped) note = `Too far along one row is the start of the next: cell (${pair(cell)}).`;
  return (
    <>
      <Field
        label="An enemy beyond the edge of the map"
        box={{ x: -40, y: -40, width: 960, height: 590 }}
        backdrop={useMapBackdrop(run.cartridge)}
      >
        <path class="guide" d={boxPath(STORED)} />
        <Tag at={{ x: RANGE_X / 2, y: 490 }} {...PLAIN}>
          whatever follows in the ROM
        </Tag>
        {landing && (
          <>
            {wrapped && <Line through={[enemy.value, landing]} kind="line dashed" {...WRONG} />}
            <Line through={[ORIGIN, believed(run)]} {...ANGLE} />
            <Dot at={landing} {...CELL} />
            <Crosshair at={believed(run)} />
          </>
        )}
        <Plane degrees={cell && byteAngleToDegrees(run.d0)} />
        <Actor label="Enemy" bind={enemy} step={4} {...ENEMY} />
      </Field>
      <Row>
        <Toggle label="Check the range" bind={checking} />
        <Answer {...run} />
      </Row>
      <Note>{note}</Note>
    </>
  );
});
