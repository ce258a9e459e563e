/** Looking inside the VDP. The machine knows nothing of this, so it costs nothing until imported. */
export { explainPixel, type Candidate, type LayerName, type PixelExplanation } from './explain.ts';
export { renderLayers, type LayerSwitches } from './layers.ts';
export { recordFrame, recordStill, type Recording } from './recording.ts';
export { describeRegisters, type RegisterDescription } from './registers.ts';
export { drawPlane, drawSprite, drawTiles, paletteColours } from './sheets.ts';
export { decodeEntry, listSprites, type NameEntry, type Sprite } from './tables.ts';
