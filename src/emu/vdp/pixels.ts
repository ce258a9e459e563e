/**
 * Eight pixels in one 32-bit word, a nibble each with the leftmost on top, just as VRAM stores a
 * row of a tile. The renderer never looks at a single pixel until the very end: it answers each
 * question for all eight at once, as a word of *flags* with the answers in the nibbles' top bits.
 */

/** Flags the pixels that are not colour 0, by gathering each nibble's bits in its top one. */
export function opaque(colours: number): number {
  const pairs = colours | (colours << 1);
  return (pairs | (pairs << 2)) & 0x88888888;
}

/** Spreads each flag over its nibble. */
export const maskOf = (flags: number) => Math.imul(flags >>> 3, 15);

/** Takes the masked nibbles from `chosen`, and the rest from `others`. */
export const select = (mask: number, chosen: number, others: number) =>
  others ^ ((chosen ^ others) & mask);

/**
 * When a word moves right by `bits` (four to a pixel), multiplying it by this gives the pixels that
 * fall into the next word. A shift would not do, as JavaScript cannot shift by 32.
 */
export const spillFactor = (bits: number) => 2 << (31 - bits);

/**
 * A name table entry (`pccvhnnnnnnnnnnn`) gives all eight pixels the same *attribute* nibble,
 * `pcc0`: priority, where it can be used as a flag, and palette.
 */
export const attributesOf = (entry: number) => Math.imul(entry >> 13, 0x22222222);

/** The same eight pixels from right to left. */
export function mirror(colours: number): number {
  const pairs = ((colours & 0x0f0f0f0f) << 4) | ((colours >> 4) & 0x0f0f0f0f);
  const fours = ((pairs & 0x00ff00ff) << 8) | ((pairs >> 8) & 0x00ff00ff);
  return (fours << 16) | (fours >>> 16);
}
