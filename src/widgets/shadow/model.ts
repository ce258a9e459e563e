// Feeds the PlayStation model with the cartridge's own station, shadow and terrain.
import { colourToRgba } from '../../emu/vdp/dac.ts';
import { makeBitmap, pixel, type Scene } from '../kit/index.ts';
import { channels } from '../kit/stage/bitmap.ts';
import { type Colour, drawTexel, greyTexel, texelColour } from './playstation.ts';
import { greysOf, objectOf, RAMP_PALETTE, viewOf } from './scene.ts';
import { SIDE } from './tiles.ts';

/** The cartridge's greys run from 0 to 7, and the PlayStation's to 31. */
const GREY_SCALE = 4;

const toFiveBits = (rgba: number): Colour =>
  channels(rgba)
    .slice(0, 3)
    .map((byte) => byte >> 3);

function toRgba(colour: Colour): number {
  const [red, green, blue] = colour.map((level) => (level << 3) | (level >> 2));
  return pixel(red, green, blue);
}

/** Draws the terrain, the unlit object and then the shadow, in a square of `size` pixels. */
export function playStationView(scene: Scene, size: number, greys = greysOf(scene)) {
  const object = objectOf(scene);
  // Outside the object's outline, the console's result shows bare terrain.
  const terrain = viewOf(scene, 'SHADOW_RESULT_X', size);
  const margin = (size - SIDE) / 2;

  const sumAt = (x: number, y: number) => {
    const inside = [x, y].every((at) => at >= margin && at < margin + SIDE);
    const index = (y - margin) * SIDE + x - margin;
    const colour = inside ? object[index] : 0;
    const before = toFiveBits(
      colour
        ? colourToRgba(scene.machine.vdp.cram[RAMP_PALETTE + colour])
        : terrain.pixels[y * size + x],
    );
    const texel = greyTexel(inside ? GREY_SCALE * greys[index] : 0);
    return { before, grey: texelColour(texel), after: drawTexel(before, texel), colour };
  };
  const picture = (stage: 'before' | 'grey' | 'after') =>
    makeBitmap(size, size, (x, y) => toRgba(sumAt(x, y)[stage]));

  /** How many pixels outside the object the shadow has changed. */
  const countHalo = () => {
    let count = 0;
    for (let y = 0; y < size; y++) {
      for (let x = 0; x < size; x++) {
        const { before, after, colour } = sumAt(x, y);
        if (!colour && before.some((level, channel) => level !== after[channel])) count++;
      }
    }
    return count;
  };
  return { sumAt, picture, countHalo };
}
