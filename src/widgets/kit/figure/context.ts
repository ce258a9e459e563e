import { type Signal, signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import type { Edition } from '../rom/edition.ts';
import type { SceneDescription } from '../scene/description.ts';

/** What the build learnt while rendering a figure, left in the page for the browser. */
export interface Handover {
  scenes: SceneDescription[];
  measured: Record<string, unknown>;
  /** The figure opens on a cartridge built with its own parameters. */
  needsBuilder?: boolean;
  /** The scene on whose starter ROM the figure can open, while the whole ROM loads. */
  starter?: string;
}

/** What the parts of one figure share. */
export class FigureState {
  /** False on the server and during hydration, so that both render exactly the same. */
  readonly hydrated = signal(false);
  /** Hydrated, and on the whole ROM: only then do the reader's settings take effect. */
  readonly live = signal(false);
  readonly visible = signal(false);
  /** The page's edition of the ROM, as of the last time that this figure was in view. */
  readonly edition: Signal<Edition>;
  readonly resetListeners = new Set<() => void>();
  /** Loads to start when the reader comes near the controls. */
  readonly preloads = new Set<() => unknown>();
  readonly id: string;
  readonly handover: Handover;

  constructor(id: string, handover: Handover, opening: Edition) {
    this.edition = signal(opening);
    this.id = id;
    this.handover = handover;
  }
}

export const FigureContext = createContext<FigureState | undefined>(undefined);

export function useFigure(): FigureState {
  const figure = useContext(FigureContext);
  if (!figure) throw new Error('Kit hooks work only inside a component wrapped in figure().');
  return figure;
}

/** Calls `listener` when the reader presses the figure's reset button. */
export function useOnReset(listener: () => void): void {
  const { resetListeners } = useFigure();
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const call = () => latest.current();
    resetListeners.add(call);
    return () => resetListeners.delete(call);
  }, []);
}

/** True once any of `deps` has differed from its first value. */
export function useHasChanged(deps: unknown[]): boolean {
  const state = useRef({ first: deps, changed: false }).current;
  state.changed ||= deps.some((dep, index) => !Object.is(dep, state.first[index]));
  return state.changed;
}
