import type { ComponentChildren } from 'preact';
import { decimal } from '../numbers.ts';
import { look, type Look } from '../Term.tsx';

interface Props extends Look {
  label: string;
  value: number | string;
  /** Decimal places, for a number. */
  places?: number;
  unit?: string;
  /** Characters to keep room for, so that nothing moves as the value changes. */
  width?: number;
}

export function Readout({ label, value, places, unit, width = 6, ...props }: Props) {
  return (
    <div class="readout" {...look(props)}>
      <span class="control-label">{label}</span>
      <span class="readout-value" style={{ minWidth: `${width + (unit?.length ?? 0)}ch` }}>
        <b data-readout={label}>{typeof value === 'number' ? decimal(value, places) : value}</b>
        {unit === '°' ? unit : unit && <small>{unit}</small>}
      </span>
    </div>
  );
}

/** Controls or readouts in a line, which wraps. */
export function Row({ children }: { children: ComponentChildren }) {
  return <div class="figure-row">{children}</div>;
}

/** Children side by side where there is room, and stacked where there is not. */
export function Columns({ children }: { children: ComponentChildren }) {
  return <div class="figure-columns">{children}</div>;
}

/** Children one above another, as one column of `Columns`. */
export function Stack({ children }: { children: ComponentChildren }) {
  return <div class="figure-stack">{children}</div>;
}

/** A sentence that changes with the figure. It keeps room for `lines` lines on a wide screen. */
export function Note({ lines = 1, children }: { lines?: number; children: ComponentChildren }) {
  return (
    <p class="figure-note" style={{ '--lines': lines }}>
      {children}
    </p>
  );
}
