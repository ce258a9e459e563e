import { decimal, look, type Look } from '../kit/index.ts';
import './angles.css';

export interface Bar extends Look {
  label: string;
  value: number;
}

interface Props {
  bars: Bar[];
  unit: string;
  /** The value of a bar that fills the width. */
  full: number;
}

/** Costs, to one scale. */
export function Bars({ bars, unit, full }: Props) {
  const width = `${decimal(full).length + unit.length + 1}ch`;
  return (
    <div class="cost-bars">
      {bars.map(({ label, value, ...props }) => (
        <div key={label} {...look(props)}>
          <span>{label}</span>
          <span
            class="cost-bar"
            style={{ width: `${Math.min(100, (100 * value) / full).toFixed(1)}%` }}
          />
          <span class="number" style={{ minWidth: width }}>
            <b data-readout={label}>{decimal(value)}</b> {unit}
          </span>
        </div>
      ))}
    </div>
  );
}
