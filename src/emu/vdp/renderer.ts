/** Draws one line at a time: planes and sprites into layers, the mixer, then the screen. */
import { spriteLayer } from './line-buffer.ts';
import type { VideoMemory } from './memory.ts';
import * as mixer from './mixer.ts';
import * as planes from './planes.ts';
import { SPRITE_COLLISION, SpriteUnit } from './sprites.ts';

const { loadColours, mix, paintBackdrop } = mixer;
const { fetchPlanes, forgetNames } = planes;

/** A picture. `pixels` holds exactly `width` × `height`, and its bytes are R, G, B, A. */
export interface Screen {
  pixels: Uint32Array<ArrayBuffer>;
  width: number;
  height: number;
}

/** Whose line and colours the shared buffers hold. */
const shared: { user: object | undefined } = { user: undefined };

/** To be called before anything but a `Renderer` uses the line buffer or the mixer. */
export function borrowSharedBuffers(): void {
  shared.user = undefined;
  spriteLayer.clear = false;
}

export class Renderer {
  private readonly memory: VideoMemory;
  private readonly out = new Int32Array(320 * 240);
  private readonly painted = new Int32Array((320 * 240) / 4);
  /** Counts changes of colour. Each line notes the count that it was painted with, or else 0. */
  private colourEdition = 1;
  private readonly lineEditions = new Float64Array(240);
  readonly sprites: SpriteUnit;
  readonly screen: Screen = {
    pixels: new Uint32Array(this.out.buffer, 0, 320 * 224),
    width: 320,
    height: 224,
  };
  /** The line that we last put in the line buffer, or −1. */
  fetchedLine = -1;
  private scanAbove = 0;
  /** For inspection: called when a line has been painted, and not `fetched` if only repainted. */
  onLine: ((line: number, fetched: boolean) => void) | undefined = undefined;

  constructor(memory: VideoMemory) {
    this.memory = memory;
    this.sprites = new SpriteUnit(memory);
  }

  resize(width: number, height: number): void {
    if (width === this.screen.width && height === this.screen.height) return;
    const pixels = new Uint32Array(this.out.buffer, 0, width * height);
    Object.assign(this.screen, { pixels, width, height });
    this.lineEditions.fill(0);
    forgetNames();
  }

  /** Draws a line, and returns what the sprite unit found; `previous` is that of the line above. */
  drawLine(line: number, previous: number): number {
    this.scanAbove = previous;
    this.fetchedLine = -1;
    return this.redrawLine(line);
  }

  /** Finds what `drawLine` would, as cheaply as it can, given the flags that are already set. */
  skipLine(line: number, previous: number, flags: number): number {
    this.fetchedLine = -1;
    if (!this.memory.settings.display || this.sprites.countOn(line) < 2) return 0;
    borrowSharedBuffers();
    return this.sprites.scan(line, previous, (flags & SPRITE_COLLISION) === 0);
  }

  /** Paints the current line in the colours that CRAM has now, fetching it only if need be. */
  redrawLine(line: number): number {
    const { memory, out } = this;
    const { settings } = memory;
    const { width } = this.screen;
    const start = line * width;
    let found = 0;
    if (shared.user !== this || memory.coloursChanged) this.takeSharedBuffers();
    const sameColours = this.lineEditions[line] === this.colourEdition;
    this.lineEditions[line] =
      settings.display && !settings.blankLeftColumn ? this.colourEdition : 0;

    const fetching = this.fetchedLine !== line;
    if (settings.display) {
      if (fetching) {
        fetchPlanes(memory, line, width >> 4);
        found = this.sprites.scan(line, this.scanAbove, true);
        this.fetchedLine = line;
      }
      mix(out, this.painted, start, width, settings.shadowHighlight, sameColours);
      if (settings.blankLeftColumn) paintBackdrop(out, start, 8);
    } else {
      paintBackdrop(out, start, width);
    }
    this.onLine?.(line, fetching);
    return found;
  }

  private takeSharedBuffers(): void {
    const { memory } = this;
    if (shared.user !== this) {
      this.fetchedLine = -1;
      forgetNames();
    }
    if (memory.coloursChanged) this.colourEdition++;
    shared.user = this;
    memory.coloursChanged = false;
    loadColours(memory.cram, memory.settings.backdrop);
  }
}
