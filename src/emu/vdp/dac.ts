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

/** The mixer describes a pixel in a byte, `lcchnnnn`: lit (not shadow), palette, highlight, colour. */
export const PIXEL_LIT = 0x80;
export const PIXEL_HIGHLIGHT = 0x10;

/** Fills in the RGBA of every such byte. Colour 0 of any palette lets the backdrop show. */
export function buildColourTable(cram: Uint16Array, backdrop: number, table: Int32Array): void {
  for (let index = 0; index < cram.length; index++) {
    const colour = cram[index & 15 ? index : backdrop];
    const pixel = ((index & 0x30) << 1) | (index & 15);
    table[pixel] = colourToRgba(colour, 'shadow');
    table[pixel | PIXEL_LIT] = colourToRgba(colour, 'normal');
    table[pixel | PIXEL_LIT | PIXEL_HIGHLIGHT] = colourToRgba(colour, 'highlight');
  }
}
