/**
 * Eight pixels in one 32-bit word, a nibble each with the leftmost on top, just as VRAM stores a
 * row of a tile. The renderer never looks at a single pixel until the very end: it answers each
 * question for all eight at once, as a word of *flags* with the answers in the nibbles' top bits.
 */

export const ALL_FLAGS = 0x88888888 | 0;

/** Flags the pixels that are not colour 0. Adding 7 carries into the top bit if a low bit is set. */
export const opaque = (colours: number) =>
  (((colours & 0x77777777) + 0x77777777) | colours) & ALL_FLAGS;

/** Takes the flagged nibbles from `chosen`, and the rest from `others`. */
export const select = (flags: number, chosen: number, others: number) =>
  others ^ ((chosen ^ others) & (flags | (flags - (flags >>> 3))));

/** The eight pixels seen when `left` and `right` lie side by side and move right by `bits` / 4. */
export const straddle = (left: number, right: number, bits: number) =>
  ((left << 1) << (31 - bits)) | (right >>> bits);

/**
 * A name table entry (`pccvhnnnnnnnnnnn`) gives all eight pixels the same *attribute* nibble,
 * `pcc0`: priority, where it can be used as a flag, and palette.
 */
export const attributesOf = (entry: number) => Math.imul(entry >> 13, 0x22222222);

/** One line of one layer: a word of colours and a word of attributes for each 8-pixel cell. */
export type Layer = Int32Array;

/** Forty cells, and room for a sprite that hangs over the right edge. */
export const createLayer = (): Layer => new Int32Array(2 * 45);
