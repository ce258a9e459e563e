/**
 * Priority and shadow/highlight: which layer shows at each pixel, and how bright it is.
 * Front to back: high sprite, high A, high B, low sprite, low A, low B, backdrop.
 * See pixels.ts for how eight pixels are decided at once.
 */
import { colourToRgba, type Brightness } from './dac.ts';
import { layersIn, lineAttributes, lineColours } from './line-buffer.ts';
import * as pixels from './pixels.ts';

const [coloursOfA, coloursOfB, coloursOfSprites] = layersIn(lineColours);
const [attributesOfA, attributesOfB, attributesOfSprites] = layersIn(lineAttributes);
const { maskOf, opaque, select } = pixels;
const ALL_FLAGS = 0x88888888 | 0;

/** A mixed pixel is a byte, `lcchnnnn`: lit (not in shadow), palette, highlighted, colour. */
const LIT = 0x80;
const HIGHLIGHTED = 0x10;
const PALETTE_BITS = 0x66666666;
/** The RGBA of each such byte. Shared by all machines, like the line buffer. */
const rgba = new Int32Array(256);

/** Sets the colours that `mix` paints with. Colour 0 of any palette shows the backdrop, if any. */
export function loadColours(cram: Uint16Array, backdrop: number | undefined): void {
  for (let index = 0; index < cram.length; index++) {
    const entry = index & 15 ? index : backdrop;
    const shade = (brightness: Brightness) =>
      entry === undefined ? 0 : colourToRgba(cram[entry], brightness);
    const pixel = ((index & 0x30) << 1) | (index & 15);
    rgba[pixel] = shade('shadow');
    rgba[pixel | LIT] = shade('normal');
    rgba[pixel | LIT | HIGHLIGHTED] = shade('highlight');
  }
}

export function paintBackdrop(out: Int32Array, start: number, width: number): void {
  out.fill(rgba[LIT], start, start + width);
}

/**
 * Mixes the line buffer's layers into `width` pixels of `out`, from `start` on. `painted` remembers
 * each cell's mixed pixels, so that one which has not changed since the last frame can be left.
 * That is only right if the colours have not changed either, which `sameColours` says.
 */
export function mix(
  out: Int32Array,
  painted: Int32Array,
  start: number,
  width: number,
  shadowHighlight: boolean,
  sameColours: boolean,
): void {
  const alwaysLit = shadowHighlight ? 0 : ALL_FLAGS;
  const repaint = sameColours ? 0 : 1;
  const end = width >> 3;
  const origin = start >> 2;

  for (let at = 0; at < end; at++) {
    const aColours = coloursOfA[at];
    const aAttributes = attributesOfA[at];
    const bColours = coloursOfB[at];
    const bAttributes = attributesOfB[at];
    const spriteColours = coloursOfSprites[at];
    // A high-priority tile lights its whole square, transparent pixels too.
    let lit = (aAttributes | bAttributes | alwaysLit) & ALL_FLAGS;

    let colours = bColours;
    let attributes = bAttributes;
    if (aColours !== 0) {
      const aWins = maskOf(opaque(aColours) & (aAttributes | ~(opaque(bColours) & bAttributes)));
      colours = select(aWins, aColours, bColours);
      attributes = select(aWins, aAttributes, bAttributes);
    }

    let highlighted = 0;
    if (spriteColours !== 0) {
      const spriteAttributes = attributesOfSprites[at];
      const planeHigh = opaque(colours) & attributes;
      let spriteWins = opaque(spriteColours) & (spriteAttributes | ~planeHigh);
      if (alwaysLit === 0) {
        // Colours 14 and 15 of palette 3 are operators: not drawn, they change what is behind.
        const from14 = spriteWins & spriteColours & (spriteColours << 1) & (spriteColours << 2);
        const is14 = from14 & ~(spriteColours << 3);
        const operator = from14 & (spriteAttributes << 1) & (spriteAttributes << 2);
        spriteWins &= ~operator;
        highlighted = operator & is14 & lit;
        lit = (lit | is14 | (spriteWins & spriteAttributes)) & ~(operator & ~is14);
      }
      colours = select(maskOf(spriteWins), spriteColours, colours);
      attributes = select(maskOf(spriteWins), spriteAttributes, attributes);
    }
    attributes = (attributes & PALETTE_BITS) | lit | (highlighted >>> 3);

    const cell = (origin + at * 2) | 0;
    if (((painted[cell] ^ colours) | (painted[cell + 1] ^ attributes) | repaint) === 0) continue;
    painted[cell] = colours;
    painted[cell + 1] = attributes;

    const x = cell << 2;
    // Pair each colour nibble with its attribute nibble: two words of four mixed pixels.
    const even = (attributes & 0xf0f0f0f0) | ((colours >> 4) & 0x0f0f0f0f);
    const odd = ((attributes << 4) & 0xf0f0f0f0) | (colours & 0x0f0f0f0f);
    out[x] = rgba[even >>> 24];
    out[x + 1] = rgba[odd >>> 24];
    out[x + 2] = rgba[(even >> 16) & 0xff];
    out[x + 3] = rgba[(odd >> 16) & 0xff];
    out[x + 4] = rgba[(even >> 8) & 0xff];
    out[x + 5] = rgba[(odd >> 8) & 0xff];
    out[x + 6] = rgba[even & 0xff];
    out[x + 7] = rgba[odd & 0xff];
  }
}
