/** A recorded frame mixed again by the real mixer, with some of its layers taken out. */
import {
  LAYER_A,
  LAYER_B,
  LAYER_SPRITES,
  lineAttributes,
  lineColours,
} from '../vdp/line-buffer.ts';
import { loadColours, mix, paintBackdrop } from '../vdp/mixer.ts';
import { maskOf } from '../vdp/pixels.ts';
import { borrowSharedBuffers, type Screen } from '../vdp/renderer.ts';
import type { LineRecord, Recording } from './recording.ts';

const ALL_ON = {
  planeA: true,
  planeB: true,
  window: true,
  sprites: true,
  /** Without it, pixels that no layer draws are transparent. */
  backdrop: true,
  /** The tiles and sprites of each priority. */
  low: true,
  high: true,
  shadowHighlight: true,
};

export type LayerSwitches = typeof ALL_ON;

/** Hidden tiles keep their priority bits, so shadows fall where they did. */
function hide({ tilesA }: LineRecord, width: number, on: LayerSwitches): void {
  const keep = (at: number, shown: boolean) => {
    const high = maskOf(lineAttributes[at] & 0x88888888);
    lineColours[at] &= shown ? (on.high ? high : 0) | (on.low ? ~high : 0) : 0;
  };
  for (let cell = 0; cell < width / 8; cell++) {
    keep(LAYER_A + cell, tilesA[cell * 8].inWindow ? on.window : on.planeA);
    keep(LAYER_B + cell, on.planeB);
    keep(LAYER_SPRITES + cell, on.sprites);
  }
}

/** Every switch is on unless given. */
export function renderLayers(frame: Recording, switches: Partial<LayerSwitches> = {}): Screen {
  const on = { ...ALL_ON, ...switches };
  const { width, height } = frame;
  const out = new Int32Array(width * height);
  const painted = new Int32Array(out.length / 4);
  borrowSharedBuffers();
  for (let y = 0; y < height; y++) {
    const line = frame.lines[y];
    if (!line) continue;
    const { display, blankLeftColumn, shadowHighlight, backdrop } = line.settings;
    loadColours(line.cram, on.backdrop ? backdrop : undefined);
    lineColours.set(line.colours);
    lineAttributes.set(line.attributes);
    hide(line, width, on);
    mix(out, painted, y * width, width, shadowHighlight && on.shadowHighlight, false);
    if (!display || blankLeftColumn) paintBackdrop(out, y * width, display ? 8 : width);
  }
  return { pixels: new Uint32Array(out.buffer), width, height };
}
