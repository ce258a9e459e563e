import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildCartridge, requireBuilt } from '../../../src/cartridge/build.ts';
import { readSources } from '../../../src/cartridge/node.ts';
import { Button } from '../../../src/emu/index.ts';
import { Demo, LESSONS } from '../../support/demo.ts';

const still = (scene, knobs = {}) => new Demo(scene, { knobs: { AutoPlay: 0, ...knobs } });
const playfield = (demo) => demo.crop(0, 24, 320, 136).join();
const byteAngle = (dx, dy) => (Math.atan2(dy, dx) * 128) / Math.PI;
const stepsApart = (a, b) => Math.abs(((((a - b) % 256) + 384) % 256) - 128);
const built = (parameters) => requireBuilt(buildCartridge(readSources(), { parameters }));

describe.each(LESSONS)('%s', (scene) => {
  test.each([false, true])('moves by itself, at full speed, by the rules (PAL: %s)', (pal) => {
    const demo = new Demo(scene, { pal, garbageSeed: 1 });
    const [before, ticks] = [playfield(demo), demo.long('SceneTicks')];
    const overruns = [];
    demo.machine.vdp.dma.onStart = (transfer) => {
      if (transfer.endLine >= 0) overruns.push(transfer);
    };
    demo.run(200);
    expect(playfield(demo)).not.toBe(before);
    expect(demo.long('SceneTicks') - ticks).toBe(200);
    expect(overruns).toEqual([]);
  });

  test('stands any use of the pad', () => {
    const demo = new Demo(scene);
    // C leaves the scene, and A can choose the loader that runs out of VRAM on purpose.
    const ignored = Button.c | (scene === 'SCENE_LOADING' ? Button.a : 0);
    for (const buttons of fc.sample(fc.nat(255), { seed: 5, numRuns: 60 })) {
      demo.machine.setPad(buttons & ~ignored);
      demo.run(5);
    }
    expect([demo.word('FaultVector'), demo.word('CurrentScene')]).toEqual([0, demo.at(scene)]);
  });
});

test.each([
  ['SCENE_ANIMATION', { 'AnimObjects+ANIM_ART': 2 }],
  ['SCENE_ORBIT', { ShipX: 60 }],
  ['SCENE_AIM', { AimEnemyX: 40 }],
  ['SCENE_RADAR', { RadarPlayerX: 1027 }],
  ['SCENE_FACING', { FacePlayerX: 40 }],
  ['SCENE_SHADOW', { ShadowLight: 32 }],
  ['SCENE_HIGHLIGHT', { LightAngle: 32 }],
])('%s shows %o in the very next picture', (scene, knobs) => {
  const [left, poked] = [still(scene).run(3), still(scene).run(3).set(knobs)];
  expect(playfield(poked.run())).not.toBe(playfield(left.run()));
});

describe('the frame budget', () => {
  // A frame is 128,000 cycles. With its move and dbra, an add takes 18 and a divide over 120.
  test.each([
    ['adds', 0, 1500, 1],
    ['divides', 3, 1500, 2],
    ['divides', 3, 2300, 3],
  ])('of %s (job %d), %d take %d frames', (_, BudgetJob, BudgetCount, frames) => {
    const demo = new Demo('SCENE_BUDGET').set({ BudgetJob, BudgetCount }).run(12);
    expect(demo.word('BudgetFrames')).toBe(frames);
  });

  test('a copy too large for one blank takes several', () => {
    const frames = (BudgetDmaBytes) =>
      new Demo('SCENE_BUDGET').set({ BudgetDmaBytes }).run(12).word('BudgetDmaFrames');
    expect(frames(2048)).toBe(1);
    expect(frames(16384)).toBeGreaterThanOrEqual(3);
  });
});

describe('animation', () => {
  const field = (object, name) => `AnimObjects+${'ANIM_OBJECT_SIZE+'.repeat(object)}${name}`;

  test('each object advances at ones over length of its own pattern', () => {
    const patterns = [0xffff, 0b1010, 0b100, 0b10101];
    const demo = new Demo('SCENE_ANIMATION');
    patterns.forEach((pattern, object) =>
      demo.set({ [field(object, 'ANIM_CHANGE')]: pattern, [field(object, 'ANIM_ADVANCES')]: 0 }),
    );
    demo.run(60);
    const advances = patterns.map((_, object) => demo.word(field(object, 'ANIM_ADVANCES')));
    expect(advances).toEqual([60, 30, 20, 36]);
  });

  test.each([
    ['AnimStep', 0x8000, 4],
    ['AnimStepAsr', 0x8000, 64 - 15],
    ['AnimStepShiftFirst', 0b11, 32],
    ['AnimStepTimer', 4, 16],
  ])('%s takes pattern %d to %d advances in 64 frames', (routine, pattern, advances) => {
    const demo = new Demo('SCENE_ANIMATION').set({
      [field(0, 'ANIM_ROUTINE')]: routine,
      [field(0, 'ANIM_CHANGE')]: pattern,
      [field(0, 'ANIM_ADVANCES')]: 0,
    });
    expect(demo.run(64).word(field(0, 'ANIM_ADVANCES'))).toBe(advances);
  });

  test('the pad changes only the chosen object', () => {
    const demo = new Demo('SCENE_ANIMATION');
    const patterns = () => [0, 1, 2, 3].map((object) => demo.word(field(object, 'ANIM_PATTERN')));
    const before = patterns();
    demo.press(Button.down).press(Button.right);
    expect(patterns().map((pattern, i) => pattern !== before[i])).toEqual([
      false,
      true,
      false,
      false,
    ]);
  });
});

describe('the orbit', () => {
  const radius = (demo) => Math.hypot(demo.word('ShipX') - 160, demo.word('ShipY') - 112);
  const worstDrift = (demo) =>
    Math.max(...Array.from({ length: 40 }, () => Math.abs(radius(demo.run(25)) - 72)));

  test('stays round with the full table, and drifts with a coarse one', () => {
    expect(worstDrift(new Demo('SCENE_ORBIT'))).toBeLessThan(2.5);
    const cartridge = built({ sineFractionBits: 2 });
    expect(worstDrift(new Demo('SCENE_ORBIT', { cartridge }))).toBeGreaterThan(5);
  });

  test('thrust along the orbit raises it', () => {
    const demo = new Demo('SCENE_ORBIT').press(Button.b, 10).run(130);
    expect(radius(demo)).toBeGreaterThan(90);
  });

  test('four right-angle turns lead exactly home', () => {
    const knobs = { OrbitMode: 1, OrbitTurn: 90, OrbitTurnFrames: 20 };
    const demo = new Demo('SCENE_ORBIT', { knobs });
    const place = () => [demo.long('ShipX'), demo.long('ShipY')];
    const home = place();
    expect(demo.run(40) && place()).not.toEqual(home);
    expect(demo.run(40) && place()).toEqual(home);
  });

  test('the dial puts the ship at its cosine and sine', () => {
    const demo = still('SCENE_ORBIT', { OrbitMode: 2, ShipAngle: -150 });
    expect(demo.word('ShipAngle')).toBe(210);
    expect(demo.long('ShipX') / 65536).toBeCloseTo(160 - 36 * Math.sqrt(3), 1);
    expect(demo.long('ShipY') / 65536).toBeCloseTo(112 - 36, 1);
  });
});

describe('aiming', () => {
  test.each([0, 1, 2, 3, 4])('method %d points at the enemy in every quadrant', (AimMethod) => {
    const demo = still('SCENE_AIM', { AimMethod, AimPlayerX: 160, AimPlayerY: 112 });
    for (const dx of [-150, 130]) {
      for (const dy of [-90, 40]) {
        demo.set({ AimEnemyX: 160 + dx, AimEnemyY: 112 + dy }).run();
        expect(stepsApart(demo.word('AimAngle'), byteAngle(dx, dy))).toBeLessThan(2.2);
      }
    }
  });

  test('the map gives a distance, and nothing out of range', () => {
    const demo = still('SCENE_AIM', {
      AimPlayerX: 0,
      AimPlayerY: 0,
      AimEnemyX: 400,
      AimEnemyY: 300,
    });
    expect(Math.abs(demo.word('AimDistance') - 500)).toBeLessThanOrEqual(6);
    expect(demo.set({ AimEnemyX: 640 }).run().word('AimAnswer')).toBe(-1);
  });
});

describe('the radar', () => {
  const enemyAt = (dx, dy) => {
    const player = { RadarPlayerX: 1000, RadarPlayerY: 1000, RadarCount: 1, RadarRange: 500 };
    const enemy = { 'RadarEnemies+MOVER_X': 1000 + dx, 'RadarEnemies+MOVER_Y': 1000 + dy };
    const demo = still('SCENE_RADAR', { ...player, ...enemy });
    const read = (name) => demo.word(`RadarEnemies+BLIP_${name}`);
    return { read, is: (state) => read('STATE') === demo.at(`BLIP_${state}`) };
  };

  test('marks only what is off the screen and in range', () => {
    expect(enemyAt(100, -100).is('SEEN')).toBe(true);
    expect(enemyAt(-200, 0).is('MARKED')).toBe(true);
    expect(enemyAt(400, 400).is('FAR')).toBe(true);
    expect(enemyAt(0, 5000).is('FAR')).toBe(true);
  });

  test('puts a marker on the way to its enemy, smaller with distance', () => {
    const { read } = enemyAt(-300, 300);
    expect(read('MARKER_Y')).toBeGreaterThan(212);
    expect(Math.abs(read('MARKER_X') - 56)).toBeLessThan(5);
    expect([200, 300, 450].map((dx) => enemyAt(dx, 0).read('MARKER'))).toEqual([0, 1, 2]);
  });

  test('terrain that was flown to looks like terrain that was jumped to', () => {
    const flown = still('SCENE_RADAR', { RadarCount: 0 });
    flown.press(Button.up | Button.left, 150).press(Button.down | Button.right, 60);
    const there = ['RadarPlayerX', 'RadarPlayerY', 'RadarPlayerAngle'].map((n) => [
      n,
      flown.word(n),
    ]);
    const jumped = still('SCENE_RADAR', { RadarCount: 0 }).set(Object.fromEntries(there)).run(3);
    expect(flown.crop(0, 0, 320, 224).join()).toBe(jumped.crop(0, 0, 320, 224).join());
  });
});

describe('facing', () => {
  const angle = 'FaceTurret+MOVER_ANGLE';
  // The player is up and to the right of a turret that points right: at 224, or -32.
  const turret = (knobs) =>
    still('SCENE_FACING', { FacePlayerX: 210, FacePlayerY: 62 }).set({ [angle]: 0, ...knobs });

  test('turns the short way, no faster than its rate, and stops on target', () => {
    const demo = turret({ FaceTurnRate: 5 });
    expect(demo.run(2).word(angle)).toBe(246);
    expect(demo.run(10).word(angle)).toBe(224);
    expect(demo.word('FaceTurret+FACER_FRAME')).toBe(4);
    expect(demo.word('FaceTurret+FACER_FLIPS')).toBe(0x1000);
  });

  test('goes the long way if it forgets that angles wrap', () => {
    expect(turret({ FaceTurnRate: 5, FaceLongWay: 1 }).run(2).word(angle)).toBe(10);
  });

  test('looks the same from a table with no flips', () => {
    const cartridge = built({ facingFlips: false });
    const [flat, folded] = [{ cartridge }, {}].map((options) => new Demo('SCENE_FACING', options));
    for (let look = 0; look < 4; look++) {
      expect(playfield(flat.run(110))).toBe(playfield(folded.run(110)));
    }
  });
});

describe('loading', () => {
  const load = (demo, LoadLevel) => demo.set({ LoadLevel }).run(6);
  const intact = (demo, part) => {
    const first = demo.word(`${part}+BLOCK_FIRST`) * 32;
    const source = demo.long(`${part}+BLOCK_SOURCE`);
    const { vdp, rom } = demo.machine;
    const tiles = vdp.vram.subarray(first, first + demo.word(`${part}+BLOCK_TILES`) * 32);
    return tiles.every((byte, i) => byte === rom[source + i]);
  };
  const allIntact = (demo) =>
    ['LoadedGround', 'LoadedSky', 'LoadedEnemy'].every((part) => intact(demo, part));

  test('the allocator fits every level, for ever', () => {
    const demo = still('SCENE_LOADING');
    const top = demo.word('VramTop');
    for (const level of [1, 2, 0, 1, 2, 0]) expect(allIntact(load(demo, level))).toBe(true);
    expect(demo.word('VramTop')).toBe(top);
    expect(demo.press(Button.start).word('LoadedLevel')).toBe(1);
  });

  test('fixed addresses suit the first level, and the second overwrites its own ground', () => {
    const demo = still('SCENE_LOADING', { LoadMode: 1 });
    expect(allIntact(demo)).toBe(true);
    expect(intact(load(demo, 1), 'LoadedGround')).toBe(false);
  });

  test('never freeing runs out of VRAM, and says so', () => {
    const demo = still('SCENE_LOADING', { LoadMode: 2 });
    for (const level of [1, 2, 0, 1, 2, 0]) load(demo, level);
    expect(demo.text(7).trim()).toBe('OUT OF VRAM');
  });
});
