/**
 * Paints shapes, one over another, into the pixels of one frame. A shape is turned first and lit
 * afterwards, so the light stays at the top left and no frame is a blurred copy of another.
 */
import { clamp, noise, shapeOf, type Depth, type Point, type Shape } from './geometry.ts';
import type { Image } from './image.ts';
import {
  allowOptions,
  ArtError,
  countOption,
  numberIn,
  option,
  type Library,
  type Line,
} from './source.ts';

const SHADING_OPTIONS = ['tone', 'round', 'glow', 'fade', 'dither', 'cast'];
const PLACING_OPTIONS = ['mirror', 'repeat', 'angle', 'x', 'y', 'show'];
const SHAPE_OPTIONS = [...SHADING_OPTIONS, ...PLACING_OPTIONS, 'rough', 'mode'];
const MODES = ['over', 'decal', 'inside', 'cut'];
const MOST_REPEATS = 32;
const ROUGH_BUMP_PIXELS = 3;
/** Ramp steps lost at the very edge of a rounded shape, whichever way it faces. */
const RIM_DARKENING = 0.9;

/** What a block's head says about all of its shapes in one frame. */
export interface View {
  frame: number;
  degrees: number;
  scale: number;
  /** Pixels that a shape leans right for each pixel up. */
  slant: number;
  /** Ramp steps gained by a slope that faces the light squarely. */
  light: number;
}

interface Placed {
  depth: Depth;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export class Painter {
  private image: Image;
  private view: View;
  private library: Library;
  /** For each pixel: the ramp painted there, the step on it, and the light's share of that step. */
  private ramps: (number[] | undefined)[] = [];
  private steps: Float32Array;
  private lighting: Float32Array;

  constructor(image: Image, view: View, library: Library) {
    this.image = image;
    this.view = view;
    this.library = library;
    this.steps = new Float32Array(image.pixels.length);
    this.lighting = new Float32Array(image.pixels.length);
  }

  paint(line: Line): void {
    const { frame } = this.view;
    const numbers = line.words.slice(2).map((word) => numberIn(line, word, frame));
    const shape = shapeOf(line, numbers);
    allowOptions(line, SHAPE_OPTIONS);
    if (!option(line, 'show', 1, frame)) return;
    const repeats = countOption(line, 'repeat', MOST_REPEATS);
    for (let copy = 0; copy < repeats; copy++) {
      const degrees = this.view.degrees + option(line, 'angle', 0, frame) + (360 * copy) / repeats;
      for (const side of option(line, 'mirror', 0) ? [1, -1] : [1]) {
        this.fill(line, this.place(line, shape, degrees, side));
      }
    }
  }

  /** Moves a shape from the model's coordinates, centred on the frame, to the image's. */
  private place(line: Line, shape: Shape, degrees: number, side: number): Placed {
    const { scale, slant, frame } = this.view;
    const { width, height } = this.image;
    const cos = Math.cos((degrees * Math.PI) / 180);
    const sin = Math.sin((degrees * Math.PI) / 180);
    const originX = (width - 1) / 2 + option(line, 'x', 0, frame);
    const originY = (height - 1) / 2 + option(line, 'y', 0, frame);
    const rough = option(line, 'rough', 0, frame);

    const depth: Depth = (pixelX, pixelY) => {
      const down = (pixelY - originY) / scale;
      const across = (pixelX - originX) / scale + down * slant;
      const x = across * cos + down * sin;
      const y = (down * cos - across * sin) * side;
      const bump = rough && rough * noise(x / ROUGH_BUMP_PIXELS, y / ROUGH_BUMP_PIXELS);
      return (shape.depth(x, y) + bump) * scale;
    };
    const hull = shape.hull.map(([x, y]): Point => {
      const down = (x * sin + y * side * cos) * scale;
      return [originX + (x * cos - y * side * sin) * scale - down * slant, originY + down];
    });
    const margin = (shape.margin + rough) * scale + 1;
    const xs = hull.map(([x]) => x);
    const ys = hull.map(([, y]) => y);
    return {
      depth,
      left: Math.max(0, Math.floor(Math.min(...xs) - margin)),
      right: Math.min(width - 1, Math.max(...xs) + margin),
      top: Math.max(0, Math.floor(Math.min(...ys) - margin)),
      bottom: Math.min(height - 1, Math.max(...ys) + margin),
    };
  }

  private fill(line: Line, { depth, left, right, top, bottom }: Placed): void {
    const [tone, round, glow, fade, dither, cast] = SHADING_OPTIONS.map((name) =>
      option(line, name, 0, this.view.frame),
    );
    const mode = line.options.get('mode')?.toLowerCase() ?? 'over';
    if (!MODES.includes(mode)) throw new ArtError(line, `mode must be one of: ${MODES.join(', ')}`);
    const ramp = this.library.ramp(line, line.words[1]);
    const { width, height } = this.image;
    const covered = new Set<number>();

    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const at = y * width + x;
        if (mode !== 'over' && !this.ramps[at]) continue;
        const inside = depth(x, y);
        if (!(inside > 0)) continue;
        if (mode !== 'decal') {
          this.lighting[at] = inside < round ? this.lightOn(depth, x, y, 1 - inside / round) : 0;
        }
        // Flat paint takes a ramp's second lightest colour, which leaves one for highlights.
        const base = glow ? (inside / glow) * ramp.length - 0.5 : Math.max(0, ramp.length - 2);
        const checker = (x + y) % 2 ? dither : -dither;
        const step = base + tone + this.lighting[at] + checker - fade * (y - (height - 1) / 2);
        this.set(at, mode === 'cut' ? undefined : ramp, step);
        if (cast) covered.add(at);
      }
    }
    for (const at of covered) {
      const behind = at + width + 1;
      if (this.ramps[behind] && !covered.has(behind)) {
        this.set(behind, this.ramps[behind], this.steps[behind] - cast);
      }
    }
  }

  /** Ramp steps gained or lost on a slope; `steepness` is 1 at the edge and 0 on the flat top. */
  private lightOn(depth: Depth, x: number, y: number, steepness: number): number {
    const riseX = depth(x + 0.5, y) - depth(x - 0.5, y);
    const riseY = depth(x, y + 0.5) - depth(x, y - 0.5);
    const facing = (riseX * 0.6 + riseY * 0.8) / (Math.sqrt(riseX * riseX + riseY * riseY) || 1);
    return steepness * (facing * this.view.light - steepness * RIM_DARKENING);
  }

  private set(at: number, ramp: number[] | undefined, step: number): void {
    this.ramps[at] = ramp;
    this.steps[at] = step;
    this.image.pixels[at] = ramp ? ramp[clamp(Math.round(step), 0, ramp.length - 1)] : 0;
  }
}
