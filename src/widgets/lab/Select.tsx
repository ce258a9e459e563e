import { useId } from 'preact/hooks';

interface Props<Option extends string> {
  label: string;
  value: Option;
  options: readonly Option[];
  format?: (option: Option) => string;
  onChange: (option: Option) => unknown;
}

/** One of many options. */
export function Select<Option extends string>(props: Props<Option>) {
  const { label, value, options, format = String, onChange } = props;
  const id = useId();
  return (
    <span class="lab-field">
      <label class="control-label" for={id}>
        {label}
      </label>
      <select
        id={id}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value as Option)}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {format(option)}
          </option>
        ))}
      </select>
    </span>
  );
}
