// From a wanted speed to a pattern. This is the designer's arithmetic; the ROM plays the result.

export const WORD_BITS = 16;

/**
 * `beats` ones spread as evenly as they can be over `length` frames. A beat falls wherever the
 * running total passes a whole number, which it always does on the last frame.
 */
export function evenPattern(beats: number, length: number): number {
  const beatsBy = (frame: number) => Math.floor((frame * beats) / length);
  let pattern = 0;
  for (let bit = 0; bit < length; bit++) pattern |= (beatsBy(bit + 1) - beatsBy(bit)) << bit;
  return pattern;
}

/** The same beats, all at the end. */
export const bunchedPattern = (beats: number, length: number) =>
  (2 ** beats - 1) << (length - beats);

/** Every number of beats in every length up to `longest`, shortest first. */
export function allRhythms(longest = WORD_BITS) {
  const rhythms = [];
  for (let length = 1; length <= longest; length++) {
    for (let beats = 1; beats <= length; beats++) rhythms.push({ beats, length });
  }
  return rhythms;
}

/** The shortest even pattern among those nearest to `rate` pictures a frame. */
export function solve(rate: number) {
  const miss = ({ beats, length }: { beats: number; length: number }) =>
    Math.abs(beats / length - rate);
  const best = allRhythms().reduce((a, b) => (miss(b) < miss(a) ? b : a));
  return { ...best, pattern: evenPattern(best.beats, best.length) };
}
