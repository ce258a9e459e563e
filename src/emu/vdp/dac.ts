/** The colour output: a CRAM word and a brightness in, RGBA out. */

/** The 15 levels that a channel can take. They are not evenly spaced. */
export const LADDER = [0, 29, 52, 70, 87, 101, 116, 130, 144, 158, 172, 187, 206, 228, 255];

export type Brightness = 'shadow' | 'normal' | 'highlight';

function level(channel: number, brightness: Brightness): number {
  if (brightness === 'normal') return LADDER[channel * 2];
  return LADDER[brightness === 'shadow' ? channel : channel + 7];
}

/** A screen pixel: red in the lowest byte, so that its bytes are in a canvas's order. */
export function colourToRgba(colour: number, brightness: Brightness = 'normal'): number {
  const red = level((colour >> 1) & 7, brightness);
  const green = level((colour >> 5) & 7, brightness);
  const blue = level((colour >> 9) & 7, brightness);
  return (0xff000000 | (blue << 16) | (green << 8) | red) >>> 0;
}
