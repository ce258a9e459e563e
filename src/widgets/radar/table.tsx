// The table of marker positions: what is in it, how it is read, and what can be built into it.
import { useMemo } from 'preact/hooks';
import type { Cartridge } from '../../cartridge/cartridge.ts';
import { DEFAULT_PARAMETERS } from '../../cartridge/parameters.ts';
import { radarTable } from '../../cartridge/tables/direction.ts';
import { pathOf } from '../drawing/shapes.tsx';
import { AngleHandle, Bits, Columns, Console, decimal, figure, look } from '../kit/index.ts';
import { type Point, range, Readout, readRom, Row, Slider, Stage, Table } from '../kit/index.ts';
import { useCall, useScene, useSetting, useTrace } from '../kit/index.ts';
import { MarkerRings } from './opening.tsx';
import { boxPath, Marker } from './Plan.tsx';
import { blipsOf, CENTRE, fromCentre, placed } from './scene.ts';
import { ANGLE, MARKER, SCREEN } from './terms.ts';

const rowsOf = (cartridge: Cartridge): Point[] =>
  range(256).map((angle) => ({
    x: readRom(cartridge, 'RadarTable', 2 * angle),
    y: readRom(cartridge, 'RadarTable', 2 * angle + 1),
  }));

/** Every row as a dot: a stroke of no length, with round ends. */
function Dots({ rows }: { rows: Point[] }) {
  const dots = rows.map(({ x, y }) => `M${x} ${y}h0`).join('');
  return <path class="line" d={dots} {...look(MARKER)} />;
}

export const Rim = figure(() => {
  const angle = useSetting('angle', 22, { min: 0, max: 255 });
  const { d0, d1, cartridge } = useCall('RadarPosition', { d0: angle.value });
  const rows = useMemo(() => rowsOf(cartridge), [cartridge]);
  const marker = fromCentre({ x: d0, y: d1 });
  const spokes = rows.filter((_, row) => row % 8 === 0).map(fromCentre);
  return (
    <Columns>
      <Stage label="The 256 places for a marker" x={-162} y={-114} width={324} height={228}>
        <path class="tint" d={boxPath(CENTRE)} {...look(SCREEN)} />
        <path class="guide" opacity={0.4} d={spokes.map(({ x, y }) => `M0 0L${x} ${y}`).join('')} />
        <Dots rows={rows.map(fromCentre)} />
        <path class="line" d={pathOf([{ x: 0, y: 0 }, marker])} {...look(ANGLE)} />
        <Marker at={marker} size={7} />
        <AngleHandle label="Angle" bind={angle} radius={64} turn={256} {...ANGLE} />
      </Stage>
      <Table
        label="Rows of the radar table"
        rows={[-2, -1, 0, 1, 2].map((step) => (angle.value + step) & 255)}
        current={2}
        columns={[
          { label: 'Angle', cell: (row) => row, ...ANGLE },
          { label: 'x', cell: (row) => rows[row].x, ...MARKER },
          { label: 'y', cell: (row) => rows[row].y, ...MARKER },
        ]}
      />
    </Columns>
  );
});

export const Lookup = figure(() => {
  const input = useSetting('input', 278, { min: -300, max: 600 });
  const result = useTrace('RadarPosition', { d0: input.value });
  const wordAt = (label: string) => result.at(label)[0].d[0] & 0xffff;
  const [row, offset] = [wordAt('.index'), wordAt('.lookup')];
  const angleBits = (low: number) => ({ label: 'angle', high: low + 7, low, ...ANGLE });
  return (
    <>
      <Slider label="d0" bind={input} {...ANGLE} />
      <Bits
        label="Coming in"
        value={input.value & 0xffff}
        note={decimal(input.value)}
        fields={[{ label: 'whole turns', high: 15, low: 8, tone: 'muted' }, angleBits(0)]}
      />
      <Bits label="After the mask" value={row} note={`row ${row}`} fields={[angleBits(0)]} />
      <Bits label="Doubled twice" value={offset} note={`byte ${offset}`} fields={[angleBits(2)]} />
      <Row>
        <Readout label="x" value={result.d0} width={3} {...MARKER} />
        <Readout label="y" value={result.d1} width={3} {...MARKER} />
        <Readout label="Cycles" value={result.cycles} width={3} />
      </Row>
    </>
  );
});

const ALL_ROUND = [
  { x: 240, y: 0 },
  { x: 60, y: 220 },
  { x: -200, y: 140 },
  { x: -230, y: -60 },
  { x: 20, y: -200 },
];

export const Inset = figure(() => {
  const inset = useSetting('inset', 8, { min: 0, max: 60 });
  const scene = useScene({
    scene: 'SCENE_RADAR',
    pokes: placed(ALL_ROUND),
    tables: { RadarTable: radarTable({ ...DEFAULT_PARAMETERS, radarInset: inset.value }) },
    paused: true,
  });
  const { cartridge } = scene;
  const rows = useMemo(() => rowsOf(cartridge), [cartridge]);
  return (
    <>
      <Console scene={scene} label="Five markers, set in from the edge" transport={false}>
        <g opacity={0.8}>
          <Dots rows={rows} />
        </g>
        <MarkerRings scene={scene} />
      </Console>
      <Slider label="Inset" bind={inset} unit=" px" {...MARKER} />
      <Readout label="Right-hand marker x" value={blipsOf(scene)[0].marker.x} width={3} />
    </>
  );
});
