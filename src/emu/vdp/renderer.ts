/** Draws one line at a time: planes and sprites into layers, the mixer, then the screen. */
import { buildColourTable, PIXEL_LIT } from './dac.ts';
import type { VideoMemory } from './memory.ts';
import { mix, paint, type Layers } from './mixer.ts';
import { createLayer } from './pixels.ts';
import { fetchForeground, fetchPlane, PLANE_B } from './planes.ts';
import { SPRITE_COLLISION, SpriteUnit } from './sprites.ts';

/** A picture. `pixels` holds exactly `width` × `height`, and its bytes are R, G, B, A. */
export interface Screen {
  pixels: Uint32Array<ArrayBuffer>;
  width: number;
  height: number;
}

export class Renderer {
  private readonly memory: VideoMemory;
  private readonly out = new Int32Array(320 * 240);
  private readonly colourTable = new Int32Array(256);
  private readonly mixed = createLayer();
  readonly layers: Layers = { a: createLayer(), b: createLayer(), sprites: createLayer() };
  readonly sprites: SpriteUnit;
  readonly screen: Screen = {
    pixels: new Uint32Array(this.out.buffer, 0, 320 * 224),
    width: 320,
    height: 224,
  };
  /** The line that `layers` holds, or −1. */
  fetchedLine = -1;
  /** For inspection: called when a line has been painted, or painted again. */
  onLine: ((line: number) => void) | undefined = undefined;

  constructor(memory: VideoMemory) {
    this.memory = memory;
    this.sprites = new SpriteUnit(memory);
  }

  resize(width: number, height: number): void {
    if (width === this.screen.width && height === this.screen.height) return;
    const pixels = new Uint32Array(this.out.buffer, 0, width * height);
    Object.assign(this.screen, { pixels, width, height });
  }

  /** Draws a line, and returns what the sprite unit found; `previous` is that of the line above. */
  drawLine(line: number, previous: number): number {
    const { memory, layers } = this;
    let found = 0;
    this.fetchedLine = -1;
    if (memory.settings.display) {
      const cells = this.screen.width >> 3;
      fetchPlane(memory, PLANE_B, line, 0, cells, layers.b);
      fetchForeground(memory, line, cells, layers.a);
      found = this.sprites.scan(line, previous, layers.sprites.fill(0));
      this.fetchedLine = line;
    }
    this.paintLine(line);
    return found;
  }

  /** Finds what `drawLine` would, as cheaply as it can, given the flags that are already set. */
  skipLine(line: number, previous: number, flags: number): number {
    this.fetchedLine = -1;
    if (!this.memory.settings.display || this.sprites.countOn(line) < 2) return 0;
    const layer = flags & SPRITE_COLLISION ? undefined : this.layers.sprites.fill(0);
    return this.sprites.scan(line, previous, layer);
  }

  /** Sends the fetched line to the screen, in the colours that CRAM has now. */
  paintLine(line: number): void {
    const { memory, colourTable, out } = this;
    const { settings } = memory;
    const { width } = this.screen;
    if (memory.coloursChanged) {
      buildColourTable(memory.cram, settings.backdrop, colourTable);
      memory.coloursChanged = false;
    }
    const start = line * width;
    if (settings.display && this.fetchedLine === line) {
      mix(this.layers, width >> 3, settings.shadowHighlight, this.mixed);
      paint(this.mixed, width >> 3, colourTable, out, start);
      if (settings.blankLeftColumn) out.fill(colourTable[PIXEL_LIT], start, start + 8);
    } else {
      out.fill(colourTable[PIXEL_LIT], start, start + width);
    }
    this.onLine?.(line);
  }
}
