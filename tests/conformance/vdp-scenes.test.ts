import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { convertIndexedToRgb, decode } from 'fast-png';
import { expect, test } from 'vitest';
import { Machine } from '../../src/emu/index.ts';

const folder = process.env.VDP_SCENES ?? '../shared/vdp-scenes';
const scenes = readdirSync(folder).filter((name) => name.endsWith('.bin'));

/** The reference picture as screen pixels. Transparent ones are not judged. */
function readPicture(path) {
  const image = decode(readFileSync(path));
  const bytes = image.palette ? convertIndexedToRgb(image) : image.data;
  const channels = bytes.length / (image.width * image.height);
  const pixels = Uint32Array.from({ length: image.width * image.height }, (_, i) => {
    const [red, green, blue, alpha = 255] = bytes.subarray(i * channels, (i + 1) * channels);
    return alpha === 0 ? 0 : red | (green << 8) | (blue << 16) | (alpha << 24);
  });
  return { pixels, width: image.width, height: image.height };
}

test('all 48 scenes are there', () => {
  expect(scenes).toHaveLength(48);
});

test.each(scenes)('%s matches on every judged pixel', (name) => {
  const expected = readPicture(join(folder, name.replace('.bin', '.png')));
  const machine = new Machine(readFileSync(join(folder, name)));
  for (let frame = 1; frame <= 30; frame++) machine.runFrame({ draw: frame === 30 });

  const { pixels, width, height } = machine.screen;
  expect([width, height]).toEqual([expected.width, expected.height]);
  const wrong = [];
  expected.pixels.forEach((pixel, i) => {
    if (pixel !== 0 && pixel !== pixels[i]) wrong.push(`${i % width},${Math.floor(i / width)}`);
  });
  expect(wrong.slice(0, 8), `${wrong.length} wrong pixels`).toEqual([]);
});
