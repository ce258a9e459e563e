import { type Signal, useSignal, useSignalEffect } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { useFigure, useOnReset } from '../figure/context.ts';
import { clamp } from '../numbers.ts';
import { allPaused, onTick } from './clock.ts';
import { Pacer } from './pacer.ts';

export interface Playback {
  playing: Signal<boolean>;
  /** 1 is full speed. */
  speed: Signal<number>;
}

/** Anything that a `Transport` can play, step and scrub. */
export interface Player extends Playback {
  readonly unit: 'frame' | 'step';
  readonly first: number;
  readonly last: number;
  readonly position: number;
  seek(position: number): void;
  advance(steps: number): void;
}

export interface PlaybackOptions {
  speed?: number;
  /** Wait for the reader to press play. */
  paused?: boolean;
}

/** Calls `advance` for `rate` steps a second, while the figure is playing and in view. */
export function usePlayback(
  rate: number,
  advance: (steps: number) => void,
  options: PlaybackOptions = {},
): Playback {
  const figure = useFigure();
  const playing = useSignal(false);
  const speed = useSignal(options.speed ?? 1);
  const latest = useRef({ rate, advance });
  latest.current = { rate, advance };

  const followPage = () => void (playing.value = !allPaused.value && !options.paused);
  useSignalEffect(followPage);
  useOnReset(() => {
    speed.value = options.speed ?? 1;
    followPage();
  });

  useSignalEffect(() => {
    if (!playing.value || !figure.visible.value) return;
    const pacer = new Pacer();
    return onTick((elapsedMs) => {
      const steps = pacer.stepsDue(elapsedMs, latest.current.rate * speed.value);
      if (steps > 0) latest.current.advance(steps);
    });
  });
  return { playing, speed };
}

/** A position among `count` steps, such as the instructions of a trace. It starts paused. */
export function useStepper(count: number, { rate = 2, start = 0, paused = true } = {}): Player {
  const position = useSignal(start);
  const last = Math.max(0, count - 1);
  const advance = (steps: number) => {
    position.value = (Math.min(position.value, last) + steps) % (last + 1);
  };
  useOnReset(() => (position.value = start));
  return {
    ...usePlayback(rate, advance, { paused }),
    unit: 'step',
    first: 0,
    last,
    position: Math.min(position.value, last),
    seek: (to) => (position.value = clamp(to, 0, last)),
    advance,
  };
}
