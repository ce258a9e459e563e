import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { demoCartridge } from '../../src/cartridge/node.ts';
import { buttonsAt, cyclesPerFrame, parsePadScript } from '../../src/emu/index.ts';
import { Demo, LESSONS } from '../support/demo.ts';
import { readPicture } from '../support/picture.ts';

const mame = process.env.MAME_RUN ?? '../shared/mame/run';
const folder = mkdtempSync(join(tmpdir(), 'trickbook-'));
const [romFile, out] = [join(folder, 'demo.bin'), join(folder, 'out')];
writeFileSync(romFile, demoCartridge().rom);
afterAll(() => rmSync(folder, { recursive: true }));

/** Up from the top of the menu to a lesson, then A. */
function route(scene) {
  const ups = LESSONS.length - LESSONS.indexOf(scene);
  const keys = [...'U'.repeat(ups), 'A'];
  return keys.map((key, i) => `${12 + 4 * i}-${13 + 4 * i}:${key}`).join();
}

// MAME counts frames a little differently, and saves its RAM in the middle of an update. So we run
// to the same tick of the scene, and must pass through its very state and draw its very picture.
test.each(['SCENE_MENU', ...LESSONS])('%s has the same picture and variables in MAME', (scene) => {
  const script = scene === 'SCENE_MENU' ? '' : route(scene);
  execFileSync(mame, [romFile, '100', out, script], { stdio: 'pipe' });
  const theirRam = readFileSync(`${out}.ram`);
  // The budget scene's meter is a picture of raster timing, of which MAME is a poor judge.
  const firstPixel = scene === 'SCENE_BUDGET' ? 80 * 320 : 0;
  const theirPicture = readPicture(`${out}.png`).pixels.subarray(firstPixel);

  const demo = new Demo();
  const { machine } = demo;
  const offset = (name) => demo.at(name) & 0xffff;
  expect(theirRam.readUInt16BE(offset('CurrentScene'))).toBe(demo.at(scene));
  const tickBefore = theirRam.readUInt32BE(offset('SceneTicks')) - 1;
  const presses = parsePadScript(script);
  const arrived = () =>
    demo.word('CurrentScene') === demo.at(scene) && demo.long('SceneTicks') === tickBefore;
  while (!arrived() && machine.frame < 110) {
    machine.setPad(buttonsAt(presses, machine.frame + 1));
    machine.runFrame();
  }

  const start = machine.snapshot();
  const wrongPixels = () =>
    theirPicture.filter((pixel, i) => pixel !== machine.screen.pixels[firstPixel + i]).length;
  expect([wrongPixels(), demo.run() && wrongPixels()]).toContain(0);

  machine.restore(start);
  const range = [offset('SCENE_RAM'), offset('SCENE_RAM_END')];
  const sameVariables = () => theirRam.compare(machine.ram, ...range, ...range) === 0;
  expect(machine.runUntil(sameVariables, 2 * cyclesPerFrame(false))).toBe(true);
});
