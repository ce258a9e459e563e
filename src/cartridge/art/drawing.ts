/** Turns a sprite, picture or part into its frames: rows of pixels, then shapes and stamps. */
import { blankImage, DROP_SHADOW, OUTLINE, overlay, surround, type Image } from './image.ts';
import { Painter } from './painter.ts';
import {
  allowOptions,
  ArtError,
  coloursIn,
  countOption,
  keyword,
  numberIn,
  option,
  type Block,
  type Library,
  type Line,
} from './source.ts';
import { VRAM_TILES } from './tiles.ts';

const HEAD_OPTIONS = 'frames turn angle scale slant light outline shadow ink'.split(' ');
const LARGEST_SIDE = 512;
const MOST_FRAMES = 128;
const DEFAULT_LIGHT = 2.4;

const isPixelRow = (line: Line) => /^[.#0-9a-f]+$/.test(keyword(line));

function sizeOf({ head }: Block): [width: number, height: number] {
  const [width = 0, height = 0] = (head.words[2] ?? '').split(/x/i).map(Number);
  if (![width, height].every((side) => side > 0 && side <= LARGEST_SIDE && side % 8 === 0)) {
    throw new ArtError(head, `expected a size such as 32x32: multiples of 8, to ${LARGEST_SIDE}`);
  }
  return [width, height];
}

/** Frames stand side by side with a space between, and continue in further bands of rows. */
function readPixels(block: Block, rows: Line[], frames: Image[]): void {
  const { width, height } = frames[0];
  const ink = coloursIn(block.head, block.head.options.get('ink') ?? 'F');
  let done = 0;
  for (let first = 0; first < rows.length; first += height) {
    const band = rows.slice(first, first + height);
    const across = band[0].words.length;
    if (band.length < height) {
      throw new ArtError(band[0], `this frame has ${band.length} rows of pixels, not ${height}`);
    }
    for (const [y, row] of band.entries()) {
      if (row.words.length !== across || row.words.some((word) => word.length !== width)) {
        throw new ArtError(row, `expected ${across} group(s) of ${width} pixels in this row`);
      }
      const rowInk = ink[Math.min(y, ink.length - 1)].toString(16);
      for (const [column, word] of row.words.entries()) {
        const colours = coloursIn(row, word.replaceAll('#', rowInk));
        frames.at(done + column)?.pixels.set(colours, y * width);
      }
    }
    done += across;
  }
  if (done !== frames.length) {
    throw new ArtError(block.head, `${done} frame(s) are drawn, but frames=${frames.length}`);
  }
}

/** Draws blocks on demand, each only once. */
export class Studio {
  readonly library: Library;
  private drawn = new Map<Block, Image[]>();
  private underway = new Set<Block>();

  constructor(library: Library) {
    this.library = library;
  }

  frames(block: Block): Image[] {
    const frames = this.drawn.get(block) ?? this.guarded(block, () => this.draw(block));
    this.drawn.set(block, frames);
    return frames;
  }

  /** The frame that a line asks for by name: `Tree`, or `Tree:2` for a frame after the first. */
  image(at: Line, reference = ''): Image {
    const [name, frame = '0'] = reference.split(':');
    const image = this.frames(this.library.find(at, name)).at(numberIn(at, frame));
    if (!image) throw new ArtError(at, `${name} has no frame ${frame}`);
    return image;
  }

  private guarded<T>(block: Block, work: () => T): T {
    if (this.underway.has(block)) throw new ArtError(block.head, `${block.name} contains itself`);
    this.underway.add(block);
    const result = work();
    this.underway.delete(block);
    return result;
  }

  /** A block's body, with each `use` replaced by the body that it names. */
  private linesOf(block: Block): Line[] {
    return block.body.flatMap((line) => {
      if (keyword(line) !== 'use') return [line];
      const used = this.library.find(line, line.words[1]);
      return this.guarded(used, () => this.linesOf(used));
    });
  }

  private draw(block: Block): Image[] {
    const { head } = block;
    allowOptions(head, HEAD_OPTIONS);
    const [width, height] = sizeOf(block);
    const length = countOption(head, 'frames', MOST_FRAMES);
    if (length > 1 && (length * width * height) / 64 > VRAM_TILES) {
      throw new ArtError(head, `these frames need more than VRAM's ${VRAM_TILES} tiles`);
    }
    const frames = Array.from({ length }, () => blankImage(width, height));
    const lines = this.linesOf(block);
    const rows = lines.filter(isPixelRow);
    const layers = lines.filter((line) => !isPixelRow(line));
    if (rows.length > 0) readPixels(block, rows, frames);
    frames.forEach((image, frame) => this.drawLayers(head, layers, image, frame));
    return frames;
  }

  private drawLayers(head: Line, layers: Line[], image: Image, frame: number): void {
    const view = {
      frame,
      degrees: option(head, 'angle', 0, frame) + option(head, 'turn', 0) * frame,
      scale: option(head, 'scale', 1, frame),
      slant: option(head, 'slant', 0, frame),
      light: option(head, 'light', DEFAULT_LIGHT),
    };
    const painter = new Painter(image, view, this.library);
    for (const line of layers) {
      if (keyword(line) === 'stamp') this.stamp(line, image, frame);
      else painter.paint(line);
    }
    const outline = head.options.get('outline');
    const shadow = head.options.get('shadow');
    if (outline) surround(image, coloursIn(head, outline)[0], OUTLINE);
    if (shadow) surround(image, coloursIn(head, shadow)[0], DROP_SHADOW);
  }

  private stamp(line: Line, image: Image, frame: number): void {
    allowOptions(line, []);
    const stamp = this.image(line, line.words[1]);
    const places = line.words.slice(2).map((word) => numberIn(line, word, frame));
    if (places.length === 0 || places.length % 2 || !places.every(Number.isInteger)) {
      throw new ArtError(line, 'stamp takes a name, then a whole x and y for each copy');
    }
    for (let i = 0; i < places.length; i += 2) overlay(image, stamp, places[i], places[i + 1]);
  }
}
