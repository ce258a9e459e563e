import { tabulate } from './pack.ts';

const GREYS = 8;

/** Red, green and blue of a CRAM word, each 0 to 7. */
export const channelsOf = (colour: number): number[] =>
  [1, 5, 9].map((shift) => (colour >> shift) & 7);

/** The CRAM word for red, green and blue, each 0 to 7. */
export const colourOf = ([red, green, blue]: readonly number[]): number =>
  (red << 1) | (green << 5) | (blue << 9);

const darken = (colour: number, grey: number) =>
  channelsOf(colour).map((channel) => Math.max(0, channel - grey));

/** Eight colours from black up to `brightest`, each one grey step above the last. */
export const shadeRamp = (brightest: number): number[] =>
  tabulate(GREYS, (step) => colourOf(darken(brightest, GREYS - 1 - step)));

/**
 * For each grey and each colour of a palette, the opaque colour nearest to their difference.
 * A colour stays as it is unless another is nearer.
 */
export function remapTable(palette: readonly number[]): number[] {
  const remap = (index: number, grey: number) => {
    const wanted = darken(palette[index], grey);
    const distance = (other: number) =>
      channelsOf(palette[other]).reduce((sum, value, at) => sum + (value - wanted[at]) ** 2, 0);
    let nearest = index;
    for (let other = 1; other < palette.length; other++) {
      if (distance(other) < distance(nearest)) nearest = other;
    }
    return nearest;
  };
  return tabulate(GREYS, (grey) =>
    palette.map((_, index) => (index === 0 ? 0 : remap(index, grey))),
  ).flat();
}
