import { useMemo } from 'preact/hooks';
import { signedWord } from '../../cartridge/call.ts';
import { byteAngleToDegrees, exactDistance } from '../../cartridge/exact.ts';
import { Bars } from '../angles/Bars.tsx';
import { Grid, Plane } from '../angles/drawing.tsx';
import { Actor, Field, usePoint } from '../angles/Field.tsx';
import { DISTANCE, ENEMY, PLAIN } from '../angles/terms.ts';
import { Arc } from '../drawing/shapes.tsx';
import { figure, makeBitmap, pixel, Readout, Row, useCall } from '../kit/index.ts';
import { CELL_SIZE, CORNERS, faded, readCell } from './map.ts';

const VIEW = { columns: 32, rows: 20 };
const BOX = { x: 0, y: 0, width: VIEW.columns * CELL_SIZE, height: VIEW.rows * CELL_SIZE };
const NO_FARTHER = faded(pixel(139, 211, 124), 90);

/** The stored distance, against the square root that `SearchAngle` works out. */
export const Distance = figure(() => {
  const enemy = usePoint('enemy', { x: 118, y: 86 }, BOX);
  const offset = { d0: enemy.value.x, d1: enemy.value.y };
  const map = useCall('MapAngle', offset, CORNERS);
  const root = useCall('SearchLength', offset);
  const bitmap = useMemo(
    () =>
      makeBitmap(VIEW.columns, VIEW.rows, (x, y) =>
        readCell(map.cartridge, { x, y }).distance <= map.d1 ? NO_FARTHER : 0,
      ),
    [map.cartridge, map.d1],
  );
  const length = signedWord(root.registers.d[2]);
  return (
    <>
      <Field
        label="A circle through the enemy, and the map's idea of it"
        box={{ x: -12, y: -12, width: BOX.width + 20, height: BOX.height + 20 }}
        backdrop={{ label: 'The cells that are no farther than the enemy', bitmap, box: BOX }}
      >
        <g class="faint">
          <Grid {...VIEW} size={CELL_SIZE} />
        </g>
        <Arc to={90} radius={length} />
        <Plane degrees={byteAngleToDegrees(map.d0)} />
        <Actor label="Enemy" bind={enemy} below {...ENEMY} />
      </Field>
      <Row>
        <Readout label="By the map" value={map.d1} unit=" px" width={3} {...DISTANCE} />
        <Readout label="By the root" value={length} unit=" px" width={3} />
        <Readout
          label="Exactly"
          value={exactDistance(offset.d0, offset.d1)}
          places={1}
          unit=" px"
        />
      </Row>
      <Bars
        unit="cycles"
        full={1400}
        bars={[
          { label: 'Map', value: map.cycles, ...DISTANCE },
          { label: 'Root', value: root.cycles, ...PLAIN },
        ]}
      />
    </>
  );
});
