import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Machine } from '../../src/emu/index.ts';
import { readPicture } from '../support/picture.ts';

const folder = process.env.VDP_SCENES ?? '../shared/vdp-scenes';
const scenes = readdirSync(folder).filter((name) => name.endsWith('.bin'));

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
