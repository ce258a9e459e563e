// The pieces that the chapter's pictures of the circle share.
import type { ComponentChildren } from 'preact';
import type { Cartridge } from '../../cartridge/cartridge.ts';
import { clamp, decimal, look, type Look, onCircle, type Point } from '../kit/index.ts';
import { range, Readout, Stage, Table } from '../kit/index.ts';
import { scaled, tableRow } from './table.ts';
import { COSINE, ROW, SINE } from './terms.ts';

export const RADIUS = 96;
/** 1.0, at the default 14 fraction bits. */
export const ONE = 16384;

export const pathOf = (points: readonly Point[]) =>
  'M' + points.map(({ x, y }) => `${Number(x.toFixed(1))} ${Number(y.toFixed(1))}`).join(' ');

/** A routine's raw result as a place on the dial. Garbage is kept within sight. */
export function onDial({ d0, d1 }: { d0: number; d1: number }): Point {
  const longest = 1.25 * ONE;
  return scaled({ x: d0, y: d1 }, (RADIUS / ONE) * Math.min(1, longest / Math.hypot(d0, d1)));
}

interface DialProps {
  label: string;
  /** Tints the quadrant that the table holds. */
  stored?: boolean;
  children: ComponentChildren;
}

/** The circle of length 1, with the screen's axes. */
export function Dial({ label, stored, children }: DialProps) {
  return (
    <Stage label={label} x={-136} y={-126} width={272} height={252} scale={1.35}>
      {stored && (
        <path
          class="tint"
          d={`M0 0H${RADIUS}A${RADIUS} ${RADIUS} 0 0 1 0 ${RADIUS}z`}
          {...look(ROW)}
        />
      )}
      <circle class="guide" r={RADIUS} />
      <path class="guide" d={`M${-RADIUS} 0H${RADIUS}M0 ${-RADIUS}V${RADIUS}`} />
      {[0, 90, 180, 270].map((degrees) => {
        const { x, y } = onCircle(degrees, degrees % 180 ? 114 : 120);
        return (
          <text key={degrees} x={x} y={y + 3.5} text-anchor="middle" data-tone="muted">
            {degrees}°
          </text>
        );
      })}
      {children}
    </Stage>
  );
}

/** An arrow from the origin. */
export function Arrow({ to, dashed, ...props }: Look & { to: Point; dashed?: boolean }) {
  const length = Math.hypot(to.x, to.y);
  const degrees = (Math.atan2(to.y, to.x) * 180) / Math.PI;
  if (length < 1) return null;
  return (
    <g {...look(props)} transform={`rotate(${degrees.toFixed(1)})`}>
      <path class={dashed ? 'line dashed' : 'line'} d={`M0 0H${(length - 8).toFixed(1)}`} />
      <path class="solid" d={`M${length.toFixed(1)} 0l-10 4v-8z`} />
    </g>
  );
}

/** The arc that an angle sweeps, clockwise. */
export function Sweep({ from = 0, to, radius, ...props }: Look & Arc) {
  const [start, end] = [onCircle(from, radius), onCircle(to, radius)];
  const large = Number(to - from > 180);
  const d = `M${start.x} ${start.y}A${radius} ${radius} 0 ${large} 1 ${end.x} ${end.y}`;
  return <path class="line" d={d} {...look(props)} />;
}

interface Arc {
  from?: number;
  to: number;
  radius: number;
}

/** The two sides of a vector's triangle, cosine first. `swapped` lays the cosine along y. */
export function Sides({ to, swapped, faint }: { to: Point; swapped?: boolean; faint?: boolean }) {
  const corner = swapped ? { x: 0, y: to.y } : { x: to.x, y: 0 };
  const style = faint ? undefined : { strokeWidth: 4 };
  const kind = faint ? 'line dashed' : 'line';
  return (
    <>
      <path class={kind} style={style} d={pathOf([{ x: 0, y: 0 }, corner])} {...look(COSINE)} />
      <path class={kind} style={style} d={pathOf([corner, to])} {...look(SINE)} />
    </>
  );
}

/** A raw word, with the real value that it stands for. */
export function Fixed({ label, raw, ...props }: Look & { label: string; raw: number }) {
  const real = ` = ${decimal(raw / ONE, 3)}`.padEnd(9);
  return <Readout label={label} value={raw} unit={real} width={7} {...props} />;
}

const ROWS_SHOWN = 5;
const LAST_ROW = 89;

/** A few rows of the ROM's table, around the one that was read. */
export function TableWindow({ cartridge, row }: { cartridge: Cartridge; row: number }) {
  const first = clamp(row - 2, 0, Math.max(row, LAST_ROW) + 1 - ROWS_SHOWN);
  return (
    <Table
      label="Rows of the sine table"
      rows={range(ROWS_SHOWN).map((index) => tableRow(cartridge, first + index))}
      current={row - first}
      columns={[
        { label: 'Row', cell: (at) => (at.row > LAST_ROW ? `${at.row}?` : at.row), ...ROW },
        { label: 'Cosine', cell: ({ cosine }) => decimal(cosine), ...COSINE },
        { label: 'Sine', cell: ({ sine }) => decimal(sine), ...SINE },
      ]}
    />
  );
}
