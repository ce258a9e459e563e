import { expect, test } from 'vitest';
import { demoCartridge } from '../../../src/cartridge/node.ts';
import { bootScene } from '../../../src/cartridge/scene.ts';
import { Easel, LAYERS } from '../../../src/emu/inspect/easel.ts';

function playing() {
  const machine = bootScene(demoCartridge(), 'SCENE_GAME');
  for (let frame = 0; frame < 60; frame++) machine.runFrame();
  return machine;
}

const differences = (a, b) => a.filter((value, at) => value !== b[at]).length;

test('an easel draws what the console drew, and altering it leaves the console alone', () => {
  const machine = playing();
  const cram = machine.vdp.cram.slice();
  const easel = new Easel().copy(machine);
  expect(differences(easel.draw().pixels, machine.screen.pixels)).toBe(0);

  for (let entry = 0; entry < 64; entry++) easel.memory.writeColour(entry, 0);
  expect(new Set(easel.draw().pixels)).toEqual(new Set([0xff000000]));
  expect(machine.vdp.cram).toEqual(cram);
  expect(differences(easel.copy(machine).draw().pixels, machine.screen.pixels)).toBe(0);
});

test("the game's layers, stacked in order, make its picture wherever no shadow falls", () => {
  const machine = playing();
  const layers = new Easel().copy(machine).drawLayers();
  const { pixels } = machine.screen;
  let shadowed = 0;
  const stacked = pixels.map((shown, at) => {
    const front = LAYERS.map((layer) => layers[layer].pixels[at]).findLast(Boolean);
    if (front >>> 24 === 255) return front;
    shadowed++;
    return shown;
  });
  expect(differences(stacked, pixels)).toBe(0);
  expect(shadowed).toBeGreaterThan(0);
  expect(shadowed).toBeLessThan(pixels.length / 20);
});
