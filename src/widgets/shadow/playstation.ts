// A model of the PlayStation's subtractive blend, mode 2. It is the one thing in the book that is
// not computed by the emulated console, and every figure that uses it says so.

/** Red, green and blue, each 0 to 31. */
export type Colour = readonly number[];

export const CHANNEL_MAX = 31;
const TRANSPARENT = 0x0000;
const BLEND_BIT = 0x8000;

/** A texel is a word: five bits each of red, green and blue from bit 0 up, and the blend bit. */
export const texelColour = (texel: number): Colour =>
  [0, 5, 10].map((shift) => (texel >> shift) & CHANNEL_MAX);

export const greyTexel = (level: number): number =>
  level === 0 ? TRANSPARENT : BLEND_BIT | (level << 10) | (level << 5) | level;

/** What a pixel of the frame buffer becomes when a texel is drawn over it. */
export function drawTexel(behind: Colour, texel: number): Colour {
  if (texel === TRANSPARENT) return behind;
  const front = texelColour(texel);
  if (!(texel & BLEND_BIT)) return front;
  return behind.map((level, channel) => Math.max(0, level - front[channel]));
}
