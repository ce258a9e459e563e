import { range } from '../numbers.ts';
import { pixel } from '../stage/bitmap.ts';

/** Colours that a heat map runs through, from its lowest value to its highest. */
export const RAMPS = {
  /** Dark to light, for an amount. */
  amount: [0x14203c, 0x24508c, 0x1f8f9b, 0x6cc56f, 0xf7ee8a],
  /** Dark to hot, for an error or a cost. */
  heat: [0x120d24, 0x561a6e, 0xb8345c, 0xf4822c, 0xfdf3b0],
  /** Blue to red through a pale zero, for a signed error. */
  signed: [0x1d4f9c, 0x74add6, 0xf4f1ea, 0xee9265, 0xa81e2c],
  /** Ends where it began, for an angle. */
  wheel: [0xe8604c, 0xe6c245, 0x55b567, 0x35aecb, 0x5668d8, 0xbd5cc4, 0xe8604c],
};

export type Ramp = keyof typeof RAMPS;

export const RAMP_STEPS = 255;

export function rampPixels(ramp: Ramp): number[] {
  const stops = RAMPS[ramp];
  return range(RAMP_STEPS).map((step) => {
    const position = (step / (RAMP_STEPS - 1)) * (stops.length - 1);
    const [from = 0, to = from] = stops.slice(Math.floor(position));
    const mix = (shift: number) => {
      const [low, high] = [(from >> shift) & 255, (to >> shift) & 255];
      return Math.round(low + (high - low) * (position % 1));
    };
    return pixel(mix(16), mix(8), mix(0));
  });
}

export const rampGradient = (ramp: Ramp) =>
  `linear-gradient(90deg, ${RAMPS[ramp].map((rgb) => '#' + rgb.toString(16).padStart(6, '0'))})`;
