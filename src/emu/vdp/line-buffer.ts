/**
 * The line being drawn, in three layers. A layer has a word of colours and one of attributes for
 * each 8-pixel cell (see pixels.ts), with a margin on both sides for what hangs over the edge.
 *
 * All machines share this one buffer, for speed: a JavaScript engine compiles the address and size
 * of a constant array into the code. An import does not count as a constant, and is looked up at
 * each use, so the files that draw first copy what their loops need to `const`s of their own.
 * That also keeps a minifier from folding a loop's function into its one caller, where it would be
 * a new closure at each call and lose its constants.
 */

const LAYER_CELLS = 56;
const MARGIN_CELLS = 4;

export const lineColours = new Int32Array(3 * LAYER_CELLS + MARGIN_CELLS);
export const lineAttributes = new Int32Array(lineColours.length);

/** Where each layer's first cell on screen is. */
export const LAYER_A = MARGIN_CELLS;
export const LAYER_B = LAYER_A + LAYER_CELLS;
export const LAYER_SPRITES = LAYER_B + LAYER_CELLS;

/** Either array as its three layers, each from the left edge of the screen. */
export const layersIn = (array: Int32Array) =>
  [LAYER_A, LAYER_B, LAYER_SPRITES].map((layer) => array.subarray(layer, layer + LAYER_CELLS));

/** Most lines of most pictures have no sprite, and leave nothing to clear. */
export const spriteLayer = { clear: true };

export function clearSpriteLayer(): void {
  lineColours.fill(0, LAYER_SPRITES - MARGIN_CELLS);
  spriteLayer.clear = true;
}
