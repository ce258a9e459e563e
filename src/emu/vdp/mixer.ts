/**
 * Priority and shadow/highlight: which layer shows at each pixel, and how bright it is.
 * Front to back: high sprite, high A, high B, low sprite, low A, low B, backdrop.
 * See pixels.ts for how eight pixels are decided at once.
 */
import { ALL_FLAGS, opaque, select, type Layer } from './pixels.ts';

export interface Layers {
  a: Layer;
  b: Layer;
  sprites: Layer;
}

const PALETTE_BITS = 0x66666666;

/** Mixes one line into `mixed`, whose attribute nibbles become `lcch`: lit, palette, highlight. */
export function mix(layers: Layers, cells: number, shadowHighlight: boolean, mixed: Layer): void {
  const { a, b, sprites } = layers;
  const alwaysLit = shadowHighlight ? 0 : ALL_FLAGS;

  for (let at = 0; at < cells * 2; at += 2) {
    const aColours = a[at];
    const aAttributes = a[at + 1];
    const bColours = b[at];
    const bAttributes = b[at + 1];
    const aOpaque = opaque(aColours);
    const bHigh = opaque(bColours) & bAttributes;
    const aWins = aOpaque & (aAttributes | ~bHigh);
    let colours = select(aWins, aColours, bColours);
    let attributes = select(aWins, aAttributes, bAttributes);
    // A high-priority tile lights its whole square, transparent pixels too.
    let lit = (aAttributes | bAttributes | alwaysLit) & ALL_FLAGS;
    let highlighted = 0;

    const spriteColours = sprites[at];
    if (spriteColours !== 0) {
      const spriteAttributes = sprites[at + 1];
      const planeHigh = (aOpaque & aAttributes) | bHigh;
      let spriteWins = opaque(spriteColours) & (spriteAttributes | ~planeHigh);
      if (shadowHighlight) {
        // Colours 14 and 15 of palette 3 are operators: not drawn, they change what is behind.
        const from14 = spriteWins & spriteColours & (spriteColours << 1) & (spriteColours << 2);
        const is14 = from14 & ~(spriteColours << 3);
        const operator = from14 & (spriteAttributes << 1) & (spriteAttributes << 2);
        spriteWins &= ~operator;
        highlighted = operator & is14 & lit;
        lit = (lit | is14 | (spriteWins & spriteAttributes)) & ~(operator & ~is14);
      }
      colours = select(spriteWins, spriteColours, colours);
      attributes = select(spriteWins, spriteAttributes, attributes);
    }
    mixed[at] = colours;
    mixed[at + 1] = (attributes & PALETTE_BITS) | lit | (highlighted >>> 3);
  }
}

/** Turns a mixed line into RGBA, through a table from `buildColourTable`. */
export function paint(mixed: Layer, cells: number, table: Int32Array, out: Int32Array, x: number) {
  for (let at = 0; at < cells * 2; at += 2, x += 8) {
    const colours = mixed[at];
    const attributes = mixed[at + 1];
    // Pair each colour nibble with its attribute nibble: two words of four pixel bytes.
    const even = (attributes & 0xf0f0f0f0) | ((colours >> 4) & 0x0f0f0f0f);
    const odd = ((attributes << 4) & 0xf0f0f0f0) | (colours & 0x0f0f0f0f);
    out[x] = table[even >>> 24];
    out[x + 1] = table[odd >>> 24];
    out[x + 2] = table[(even >> 16) & 0xff];
    out[x + 3] = table[(odd >> 16) & 0xff];
    out[x + 4] = table[(even >> 8) & 0xff];
    out[x + 5] = table[(odd >> 8) & 0xff];
    out[x + 6] = table[even & 0xff];
    out[x + 7] = table[odd & 0xff];
  }
}
