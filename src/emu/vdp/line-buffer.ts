/**
 * The line being drawn, in three layers. A layer has two words for each 8-pixel cell, its colours
 * and its attributes (see pixels.ts), with a margin on both sides for what hangs over the edge.
 *
 * All machines share this one buffer, for speed: a JavaScript engine compiles the address and size
 * of a constant array into the code. An import does not count as a constant, and is looked up at
 * each use, so the files that draw first copy what their loops need to `const`s of their own.
 */

const LAYER_WORDS = 128;
const MARGIN_WORDS = 8;

export const layers = new Int32Array(3 * LAYER_WORDS);

/** Where each layer's first cell on screen is. */
export const LAYER_A = MARGIN_WORDS;
export const LAYER_B = LAYER_A + LAYER_WORDS;
export const LAYER_SPRITES = LAYER_B + LAYER_WORDS;

export function clearLayer(layer: number): void {
  layers.fill(0, layer - MARGIN_WORDS, layer - MARGIN_WORDS + LAYER_WORDS);
}
