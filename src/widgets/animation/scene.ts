// The chapter's way into rom/scenes/animation.asm: up to four objects in a row.
import { useMemo } from 'preact/hooks';
import { type Box, type Pokes, range, type Scene, useCartridge, useScene } from '../kit/index.ts';
import { PICTURES, roundCounter } from './record.ts';

export const ART = ['coin', 'satellite', 'bird', 'beacon'] as const;

export interface Actor {
  pattern: number;
  /** The working word, if it does not start as the pattern. */
  bits?: number;
  art?: (typeof ART)[number];
  routine?: string;
}

export const field = (object: number, name: string) =>
  `AnimObjects+${object}*ANIM_OBJECT_SIZE+ANIM_${name}`;

/** The part of the screen that holds the first `count` objects. */
export const cropTo = (count: number): Box => ({ x: 32, y: 50, width: 64 * count, height: 44 });

function cast(actors: Actor[]): Pokes {
  const entries = actors.flatMap(({ pattern, bits = pattern, art = 'bird', routine }, object) => [
    [field(object, 'PATTERN'), pattern],
    [field(object, 'BITS'), bits],
    [field(object, 'ART'), ART.indexOf(art)],
    [field(object, 'ROUTINE.l'), routine ?? 'AnimStep'],
  ]);
  return Object.fromEntries(entries);
}

/** With a `length`, a clip for a timeline. Without, it runs on and takes changes as they come. */
export function useAnimation(
  actors: Actor[],
  options: Partial<Parameters<typeof useScene>[0]> = {},
) {
  const objects = range(actors.length);
  const zeroed = objects.flatMap((n) => [field(n, 'FRAME'), field(n, 'ADVANCES')]);
  const watched = objects.flatMap((n) => [
    [`bits${n}`, field(n, 'BITS')],
    [`picture${n}`, field(n, 'FRAME')],
  ]);
  return useScene({
    scene: 'SCENE_ANIMATION',
    pokes: cast(actors),
    watch: Object.fromEntries(watched),
    ...options,
    setup: { ...Object.fromEntries(zeroed.map((place) => [place, 0])), ...options.setup },
  });
}

/** A clip length of a second or two, at which a rhythm of `frames` frames loops with no jump. */
export const seamless = (frames: number) => PICTURES * frames * Math.ceil(8 / frames);

/** The frames of a clip on which an object's picture changed. */
export const beatsOf = ({ trace }: Scene, object: number): number[] =>
  range(trace.length).filter(
    (frame) =>
      frame > 0 && trace[frame][`picture${object}`] !== trace[frame - 1][`picture${object}`],
  );

/** One round of a pattern, as the ROM plays it. */
export function useRound(pattern: number) {
  const cartridge = useCartridge();
  const count = useMemo(() => roundCounter(cartridge), [cartridge]);
  return useMemo(() => count(pattern), [count, pattern]);
}
