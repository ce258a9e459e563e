import type { Binding } from '../figure/useSetting.ts';
import { decimal } from '../numbers.ts';
import { look, type Look } from '../Term.tsx';

interface Props extends Look {
  label: string;
  /** Its `min`, `max` and `step`, or its `choices`, are the slider's. */
  bind: Binding<number>;
  /** Follows the number as it is written: `'°'`, `' px'`. */
  unit?: string;
  format?: (value: number) => string;
}

export function Slider({ label, bind, unit = '', format, ...props }: Props) {
  const { choices, min = 0, max = 100, step = 1 } = bind;
  const places = String(step).split('.')[1]?.length ?? 0;
  const text = (value: number) => (format ? format(value) : decimal(value, places)) + unit;
  const widest = Math.max(...(choices ?? [min, max]).map((value) => text(value).length));
  const track = choices
    ? { min: 0, max: choices.length - 1, value: choices.indexOf(bind.value) }
    : { min, max, step: step || 'any', value: bind.value };
  const move = (position: number) => (bind.value = choices?.[position] ?? position);
  return (
    <label class="slider" {...look(props)}>
      <span class="control-label">{label}</span>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={text(bind.value)}
        {...track}
        onInput={(event) => move(event.currentTarget.valueAsNumber)}
      />
      <span class="number" style={{ minWidth: `${widest}ch` }}>
        {text(bind.value)}
      </span>
    </label>
  );
}
