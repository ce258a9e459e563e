import { useMemo } from 'preact/hooks';
import { useFigure } from './context.ts';
import { conform, figureSettings, type Limits } from './registry.ts';

/** What a control reads and writes. A setting is one, and so is any signal. */
export interface Binding<T> extends Limits<T> {
  value: T;
}

/** A binding made from a value and a function, for a control whose value lives elsewhere. */
export function binding<T>(value: T, set: (value: T) => void, limits?: Limits<T>): Binding<T> {
  return {
    ...limits,
    get value() {
      return value;
    },
    set value(next) {
      set(next);
    },
  };
}

/** A value that the reader can change, reset, and send in a link. It must be plain JSON. */
export function useSetting<T>(name: string, initial: T, limits: Limits<T> = {}): Binding<T> {
  const figure = useFigure();
  const settings = figureSettings(figure.id);
  const stored = figure.live.value ? settings.value[name] : undefined;
  const fitted = stored === undefined ? initial : conform(stored, initial, limits);
  // An equal value keeps its identity, so that points and lists can be hooks' dependencies.
  const value = useMemo(() => fitted, [JSON.stringify(fitted)]);

  const set = (next: T) => {
    const fittedNext = conform(next, initial, limits);
    const isDefault = JSON.stringify(fittedNext) === JSON.stringify(initial);
    const others = Object.entries(settings.peek()).filter(([key]) => key !== name);
    settings.value = Object.fromEntries(isDefault ? others : [...others, [name, fittedNext]]);
  };
  return binding(value, set, limits);
}
