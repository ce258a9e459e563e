// Every figure's settings, by figure id, as plain values. Share links read and set them here,
// whether or not the figure has come to life yet.
import { type Signal, signal } from '@preact/signals';
import type { TrickParameters } from '../../../cartridge/parameters.ts';

export type Settings = Record<string, unknown>;

const registry = new Map<string, Signal<Settings>>();

/**
 * The settings that differ from the figure's defaults. Anything may be written to it: a figure
 * ignores a value of the wrong shape, and brings one that is out of range back into it.
 */
export function figureSettings(id: string): Signal<Settings> {
  const settings = registry.get(id) ?? signal({});
  registry.set(id, settings);
  return settings;
}

/** For each live figure that rebuilds the ROM, the parameters that are not at their defaults. */
export const figureParameters = new Map<string, Partial<TrickParameters>>();

export interface Limits<T> {
  min?: number;
  max?: number;
  /** Numbers are multiples of this. Whole numbers, unless it says otherwise; 0 allows any. */
  step?: number;
  choices?: readonly T[];
}

/** `value` made fit for a setting whose default is `model`. Limits apply to every number in it. */
export function conform<T>(value: unknown, model: T, limits: Limits<T>): T {
  const { min = -Infinity, max = Infinity, step = 1, choices } = limits;
  if (choices) return choices.find((choice) => choice === value) ?? model;

  const fit = (given: unknown, shape: unknown): unknown => {
    if (typeof given !== typeof shape || given === null) return shape;
    if (typeof given === 'number') {
      if (!Number.isFinite(given)) return shape;
      const stepped = step ? Number((Math.round(given / step) * step).toPrecision(12)) : given;
      return Math.min(max, Math.max(min, stepped));
    }
    if (typeof given !== 'object') return given;
    const part = (key: string | number) => (given as Settings)[key];
    if (Array.isArray(shape)) return shape.map((item, index) => fit(part(index), item));
    const entries = Object.entries(shape as Settings);
    return Object.fromEntries(entries.map(([key, item]) => [key, fit(part(key), item)]));
  };
  return fit(value, model) as T;
}
