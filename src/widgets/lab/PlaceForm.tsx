import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Place } from '../kit/rom/place.ts';
import type { Session } from './session.ts';
import { session } from './session.ts';

/** A place as the reader types it. Registers count as names. Throws, saying why. */
export function locateIn({ debug, map }: Omit<Session, 'rerun'>, typed: string): Place {
  const { a, pc } = debug.machine.cpu;
  const registers = Object.fromEntries([...a].map((value, index) => [`a${index}`, value]));
  return map.locate(typed, { ...registers, sp: a[7], pc });
}

interface Props {
  label: string;
  action: string;
  /** It may throw an Error, whose message is shown. */
  onPlace: (place: Place, typed: string) => void;
  children?: ComponentChildren;
}

/** Asks for a name or an address. */
export function PlaceForm({ label, action, onPlace, children }: Props) {
  const typed = useSignal('');
  const problem = useSignal('');
  const submit = (event: Event) => {
    event.preventDefault();
    const now = session.peek();
    try {
      if (now) onPlace(locateIn(now, typed.value), typed.value.trim());
      [typed.value, problem.value] = ['', ''];
    } catch (error) {
      problem.value = (error as Error).message;
    }
  };
  return (
    <form class="lab-form" onSubmit={submit}>
      <label class="lab-field">
        <span class="control-label">{label}</span>
        <input
          value={typed.value}
          placeholder="name or $address"
          spellcheck={false}
          autocapitalize="off"
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
      </label>
      {children}
      <button>{action}</button>
      {problem.value && <p role="alert">{problem.value}</p>}
    </form>
  );
}

/** For a place that must be an instruction. */
export function codeAddress({ address }: Place): number {
  if (address % 2 === 1) throw new Error('Instructions are at even addresses.');
  return address;
}
