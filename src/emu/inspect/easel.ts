/**
 * A VDP with no console round it. It takes a copy of a machine's video memory, which can then be
 * altered and drawn by the real renderer, quickly enough to do so on every frame.
 */
import type { Machine } from '../machine.ts';
import { LAYER_A, LAYER_B, LAYER_SPRITES } from '../vdp/line-buffer.ts';
import { lineAttributes, lineColours } from '../vdp/line-buffer.ts';
import { VideoMemory } from '../vdp/memory.ts';
import { forgetNames, windowEnd, windowStart } from '../vdp/planes.ts';
import { decodeRegisters } from '../vdp/registers.ts';
import { Renderer, type Screen } from '../vdp/renderer.ts';
import { paletteColours } from './sheets.ts';

export const LAYERS = ['planeB', 'lowSprites', 'planeA', 'window', 'highSprites'] as const;
export type Layer = (typeof LAYERS)[number];

const COPIED = ['registers', 'vram', 'cram', 'vsram', 'spriteCache', 'tileRows'] as const;

/** The sprite colours that change what is behind them have none of their own: these stand in. */
const HIGHLIGHT = { entry: 62, film: 0x80ffffff };
const SHADOW = { entry: 63, film: 0x80000000 };

export class Easel {
  readonly memory = new VideoMemory();
  private readonly renderer = new Renderer(this.memory);
  private layers: Record<Layer, Screen> | undefined;

  /** Replaces all of `memory`. The machine is not touched. */
  copy({ vdp }: Machine): this {
    const { memory } = this;
    for (const name of COPIED) memory[name].set(vdp.memory[name]);
    memory.settings = decodeRegisters(memory.registers);
    memory.spritesChanged = memory.coloursChanged = true;
    const { width, height } = vdp.raster.state;
    if (width !== this.renderer.screen.width || height !== this.renderer.screen.height) {
      this.layers = undefined;
    }
    this.renderer.resize(width, height);
    return this;
  }

  /** The picture that `memory` makes. Its pixels are reused by the next drawing. */
  draw(): Screen {
    const { renderer } = this;
    forgetNames();
    for (let line = 0, found = 0; line < renderer.screen.height; line++) {
      found = renderer.drawLine(line, found);
    }
    return renderer.screen;
  }

  /** What each layer offers the mixer, clear where it offers nothing. These are reused too. */
  drawLayers(): Record<Layer, Screen> {
    const { width, height } = this.renderer.screen;
    const { settings } = this.memory;
    const blank = () => ({ pixels: new Uint32Array(width * height), width, height });
    const layers = (this.layers ??= {
      planeB: blank(),
      lowSprites: blank(),
      planeA: blank(),
      window: blank(),
      highSprites: blank(),
    });
    for (const layer of LAYERS) layers[layer].pixels.fill(0);

    const colours = paletteColours(this.memory);
    const spriteColours = colours.slice();
    if (settings.shadowHighlight) {
      for (const { entry, film } of [HIGHLIGHT, SHADOW]) spriteColours[entry] = film;
    }
    this.renderer.onLine = (line) => {
      const windowFrom = 2 * windowStart(settings, line, width >> 4);
      const windowTo = 2 * windowEnd(settings, line, width >> 4);
      for (let cell = 0; cell < width / 8; cell++) {
        const at = line * width + cell * 8;
        const front = cell >= windowFrom && cell < windowTo ? layers.window : layers.planeA;
        paintCell(LAYER_B + cell, at, colours, layers.planeB, layers.planeB);
        paintCell(LAYER_A + cell, at, colours, front, front);
        paintCell(LAYER_SPRITES + cell, at, spriteColours, layers.lowSprites, layers.highSprites);
      }
    };
    if (settings.display) this.draw();
    this.renderer.onLine = undefined;
    return layers;
  }
}

/** Paints eight pixels of the line buffer, each on the picture for its priority. */
function paintCell(cell: number, at: number, colours: Uint32Array, low: Screen, high: Screen) {
  let [nibbles, attributes] = [lineColours[cell], lineAttributes[cell]];
  for (let x = at; nibbles !== 0; x++, nibbles <<= 4, attributes <<= 4) {
    const colour = nibbles >>> 28;
    const palette = (attributes >>> 29) & 3;
    if (colour !== 0) (attributes < 0 ? high : low).pixels[x] = colours[palette * 16 + colour];
  }
}
