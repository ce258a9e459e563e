import type { Binding } from '../figure/useSetting.ts';
import { binary, hex, range } from '../numbers.ts';
import { look, type Look } from '../Term.tsx';

/** A run of bits with a meaning of its own. */
export interface BitField extends Look {
  label: string;
  high: number;
  low: number;
}

interface Props extends Look {
  label: string;
  /** Give `bind` for bits that the reader can flip, or `value` for bits to look at. */
  bind?: Binding<number>;
  value?: number;
  width?: number;
  fields?: BitField[];
  /** Fade the zeros above the highest 1. */
  fadeLeading?: boolean;
  /** Shown beside the label; the value in hex, unless given. */
  note?: string;
}

const ARROW_MOVES: Record<string, 'previousElementSibling' | 'nextElementSibling'> = {
  ArrowLeft: 'previousElementSibling',
  ArrowRight: 'nextElementSibling',
};

/** A row of bits is one stop for the Tab key; the arrows move along it. */
function moveFocus(event: KeyboardEvent): void {
  const move = ARROW_MOVES[event.key];
  const next = move && event.target instanceof HTMLElement && event.target[move];
  if (!(next instanceof HTMLButtonElement)) return;
  event.preventDefault();
  next.focus();
}

/** A value as a row of bits, the highest on the left. */
export function Bits({ label, bind, width = 16, fields = [], fadeLeading, note, ...props }: Props) {
  const value = bind?.value ?? props.value ?? 0;
  const cells = range(width).map((column) => {
    const bit = width - 1 - column;
    const digit = (value >>> bit) & 1;
    const cell = {
      class: digit ? 'bit on' : fadeLeading && value >>> bit === 0 ? 'bit unused' : 'bit',
      ...look(fields.find(({ high, low }) => bit <= high && bit >= low) ?? {}),
      children: digit,
    };
    if (!bind) return <span key={bit} {...cell} />;
    return (
      <button
        key={bit}
        type="button"
        aria-label={`Bit ${bit}: ${digit}`}
        aria-pressed={digit === 1}
        tabIndex={bit === 0 ? 0 : -1}
        onClick={() => (bind.value = (value ^ (1 << bit)) >>> 0)}
        {...cell}
      />
    );
  });
  return (
    <div class={bind ? 'bits editable' : 'bits'} style={{ '--bits': width }} {...look(props)}>
      <span class="control-label">{label}</span>
      <span class="number" data-readout={label}>
        {note ?? hex(value, Math.ceil(width / 4))}
      </span>
      <div
        class="bits-row"
        role={bind ? 'toolbar' : 'img'}
        aria-label={bind ? label : `${label}: ${binary(value, width)}`}
        onKeyDown={moveFocus}
      >
        {cells}
      </div>
      {fields.length > 0 && (
        <div class="bits-fields">
          {fields.map((field) => (
            <span
              key={field.low}
              style={{ gridColumn: `${width - field.high} / ${width - field.low + 1}` }}
              {...look(field)}
            >
              <span>{field.label}</span>
            </span>
          ))}
        </div>
      )}
    </div>
  );
}
