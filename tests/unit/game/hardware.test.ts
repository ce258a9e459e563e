import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Button, cyclesPerFrame } from '../../../src/emu/index.ts';
import { busyCycles, crowd, Game } from '../../support/game.ts';

/** Turning, boosting and braking, with three barrels and endless missiles. */
function fightHard(game, tick) {
  game.set({ MissileAmmo: 9, GunPower: 2 });
  const throttle = tick & 64 ? Button.up : Button.down;
  game.machine.setPad(Button.a | Button.right | throttle | (tick & 4 ? Button.b : 0));
}

test.each([1, 2, 3].flatMap((level) => [90, 240].map((radius) => [level, radius])))(
  'level %d holds 60 frames a second with 32 enemies starting %d pixels away',
  (level, radius) => {
    const game = new Game(level, { knobs: { Invincible: 1 } }).hold(0, 40);
    crowd(game, radius);
    for (let tick = 0; tick < 200; tick++) {
      fightHard(game, tick);
      expect(busyCycles(game)).toBeLessThan(cyclesPerFrame(false));
      if (tick < 60) expect(game.word('EnemiesInRange')).toBeGreaterThanOrEqual(32);
      expect(game.sprites().length).toBeLessThanOrEqual(80);
    }
    expect(game.word('LateFrames')).toBe(0);
  },
);

/** The sprites that the VDP has no time for on some line: it draws 20, or 320 pixels. */
function dropped(sprites) {
  const late = new Set();
  for (let line = 16; line < 224; line += 4) {
    let pixels = 0;
    const here = sprites.filter(({ y, height }) => line >= y && line < y + height);
    here.forEach((sprite, i) => ((pixels += sprite.width) > 320 || i >= 20) && late.add(sprite));
  }
  return [...late];
}

test('a fight seldom fills a line with sprites, and never hides the player or a bullet', () => {
  const game = new Game(1, { knobs: { Autopilot: 1, Invincible: 1, HideBanner: 1 } });
  const samples = Array.from({ length: 500 }, () => dropped(game.hold(0, 10).sprites()));
  const isOf = (variable, tiles) => (sprite) =>
    sprite.tile >= game.word(variable) && sprite.tile < game.word(variable) + game.at(tiles);
  expect(samples.flat().filter(isOf('PlaneTile', 'ART_PLAYER_TILES'))).toEqual([]);
  expect(samples.flat().filter(isOf('BulletTile', 'ART_ENEMY_SHOT_TILES'))).toEqual([]);
  expect(samples.filter((lost) => lost.length > 0).length).toBeLessThan(0.03 * samples.length);
});

test.each([
  ['Ten minutes', 36000, {}],
  ['On PAL, two minutes', 6000, { pal: true }],
])('%s of random input raise no exception, and keep the rules of DMA', (_, frames, options) => {
  const game = new Game(0, { garbageSeed: 3, ...options });
  const { machine } = game;
  const faults = [];
  machine.cpu.onException = (exception) => faults.push(exception);
  machine.vdp.dma.onStart = (transfer) => {
    const pictureOn = machine.vdp.registers[1] & 0x40;
    const crosses = transfer.source >> 17 !== (transfer.source + transfer.bytes - 1) >> 17;
    if (crosses || (pictureOn && transfer.endLine >= 0)) faults.push(transfer);
  };
  const seen = new Set();
  const presses = fc.sample(fc.nat(0xffff), { seed: 11, numRuns: frames / 10, unbiased: true });
  for (const bits of presses) {
    // Start is rare, so that levels last; with A, B and C it would leave the game.
    machine.setPad(bits >> 8 < 2 ? Button.start | (bits & 0x3f) : bits & 0x7f);
    for (let frame = 0; frame < 10; frame++) machine.runFrame({ draw: false });
    seen.add(`level ${game.word('Level')}`).add(`mode ${game.word('GameMode')}`);
  }
  expect(faults).toEqual([]);
  expect([game.word('CurrentScene'), game.word('LateFrames')]).toEqual([game.at('SCENE_GAME'), 0]);
  expect([...seen]).toEqual(expect.arrayContaining(['level 1', 'level 2', 'mode 3']));
});
