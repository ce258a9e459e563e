import { useId } from 'preact/hooks';
import { useFigure } from '../figure/context.ts';
import type { Binding } from '../figure/useSetting.ts';
import { look, type Look } from '../Term.tsx';

interface ChoiceProps<T> extends Look {
  label: string;
  /** Its `choices` are the options. */
  bind: Binding<T>;
  /** Options to offer instead, such as presets for a value that can be anything. */
  choices?: readonly T[];
  format?: (choice: T) => string;
}

/** One of a few options, all in view. */
export function Choice<T>({ label, bind, choices, format = String, ...props }: ChoiceProps<T>) {
  const group = useFigure().id + useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label} {...look(props)}>
      <span class="control-label">{label}</span>
      <span class="choice-options">
        {(choices ?? bind.choices)?.map((choice) => (
          <label key={choice}>
            <input
              type="radio"
              name={group}
              checked={choice === bind.value}
              onChange={() => (bind.value = choice)}
            />
            {format(choice)}
          </label>
        ))}
      </span>
    </div>
  );
}

export function Toggle({
  label,
  bind,
  ...props
}: Look & { label: string; bind: Binding<boolean> }) {
  return (
    <label class="toggle" {...look(props)}>
      <input
        type="checkbox"
        role="switch"
        checked={bind.value}
        onChange={(event) => (bind.value = event.currentTarget.checked)}
      />
      <span class="control-label">{label}</span>
    </label>
  );
}
