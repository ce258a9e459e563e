// The pieces that the chapter's pictures of the circle share.
import type { ComponentChildren } from 'preact';
import type { Cartridge } from '../../cartridge/cartridge.ts';
import { Compass } from '../drawing/Compass.tsx';
import { pathOf, Wedge } from '../drawing/shapes.tsx';
import { clamp, decimal, look, type Look, type Point } from '../kit/index.ts';
import { range, Readout, Table } from '../kit/index.ts';
import { scaled, tableRow } from './table.ts';
import { COSINE, ROW, SINE } from './terms.ts';

export const RADIUS = 96;
/** 1.0, at the default 14 fraction bits. */
export const ONE = 16384;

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
    <Compass label={label} turn={360} radius={RADIUS}>
      {stored && <Wedge to={90} radius={RADIUS} {...ROW} />}
      <path class="guide" d={`M${-RADIUS} 0H${RADIUS}M0 ${-RADIUS}V${RADIUS}`} />
      {children}
    </Compass>
  );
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
