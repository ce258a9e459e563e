import { describe, expect, test } from 'vitest';
import { Button } from '../../../src/emu/index.ts';
import { byteAngle, Game, turnBetween } from '../../support/game.ts';

const velocity = (game) => [game.long('PlayerVX') / 65536, game.long('PlayerVY') / 65536];
const speed = (game) => Math.hypot(...velocity(game));
const safeGame = (level = 1) => new Game(level, { knobs: { Invincible: 1 } });

/** One turret, straight ahead of a player who is flying right. */
function facingTurret(distance, offAxis = 0) {
  const game = safeGame().set({ PlayerHeading: 0 });
  return { game, turret: game.isolate(game.numberOf('Turret'), distance, offAxis) };
}

describe('the plane', () => {
  test('turns on the tick of the press, and flies where it points', () => {
    const game = safeGame();
    const start = game.word('PlayerHeading');
    expect(turnBetween(start, game.hold(Button.right).word('PlayerHeading'))).toBe(1);
    for (let step = 0; step < 30; step++) {
      const heading = game.hold(Button.left, 3).word('PlayerHeading');
      expect(Math.abs(turnBetween(heading, byteAngle(...velocity(game))))).toBeLessThan(1);
      expect(speed(game)).toBeCloseTo(1.75, 2);
    }
  });

  test.each([
    ['up', 3.25],
    ['c', 3.25],
    ['down', 0.75],
  ])('%s changes its speed to %d until released', (button, pixelsATick) => {
    const game = safeGame();
    expect(speed(game.hold(Button[button], 15))).toBeCloseTo(pixelsATick, 2);
    expect(speed(game.hold(0, 15))).toBeCloseTo(1.75, 2);
  });

  test('stays in the middle of the screen, with a shadow that dims the ground', () => {
    const game = safeGame();
    game.isolate(0, 900, 900);
    game.hold(Button.right, 200).run(1);
    expect(game.spritesOf('PlaneTile', 'ART_PLAYER_TILES')).toMatchObject([{ x: 144, y: 96 }]);
    expect(game.spritesOf('SilhouetteTile', 'ART_SHADOW_TILES')).toMatchObject([{ palette: 3 }]);
    expect(game.machine.vdp.registers[12] & 8).toBe(8);
  });

  test.each([20, 100, 150, 230])('sees the right ground as it wraps on heading %d', (heading) => {
    const game = safeGame().set({ PlayerHeading: heading }).hold(Button.up, 800);
    const { machine } = game;
    const [left, top] = [game.word('ScrollBX') >> 3, game.word('ScrollBY') >> 3];
    const wrong = [];
    for (let row = top; row <= top + 28; row++) {
      for (let column = left; column <= left + 40; column++) {
        const place = ((row >> 1) & 63) * 64 + ((column >> 1) & 63);
        const block =
          game.at('ArtIslandsBlocks') + 8 * machine.peek8(game.at('ArtIslandsMap') + place);
        const cell = machine.peek16(block + 4 * (row & 1) + 2 * (column & 1));
        const shown = game.vramWord(game.at('VRAM_PLANE_B') + (row & 63) * 128 + (column & 63) * 2);
        if (shown !== cell + game.word('TerrainTile') + 0x4000) wrong.push([column, row]);
      }
    }
    expect(wrong).toEqual([]);
  });
});

describe('weapons', () => {
  test.each([0, 1, 2])('gun power %d adds that many barrels', (power) => {
    const game = safeGame().set({ GunPower: power }).hold(Button.a);
    expect(game.particles('Shots')).toHaveLength(power + 1);
  });

  test('the gun wears a turret down: it flashes, explodes, scores and leaves a wreck', () => {
    const { game, turret } = facingTurret(150);
    const health = turret.word('ENEMY_HEALTH');
    const fire = () => Button.a | Button.down;
    const base = () => game.spritesOf('TurretTile', 'ART_TURRET_BASE_TILES');
    game.playUntil(() => turret.word('ENEMY_HEALTH') < health, 60, fire);
    game.hold(0);
    expect(base()).toMatchObject([{ palette: 0, tile: 0 }]);

    expect(game.playUntil(() => game.word('Score') > 0, 120, fire)).toBe(true);
    game.hold(0, 5);
    expect([game.word('Score'), game.word('TargetsLeft')]).toEqual([50, 9]);
    expect(game.spritesOf('ExplosionTile', 'ART_EXPLOSION_TILES')).not.toEqual([]);
    expect(base()).toMatchObject([{ palette: 1, tile: 9 }]);
  });

  test('a missile finds a turret that the gun misses, and uses up one round', () => {
    const { game, turret } = facingTurret(150, 70);
    const health = turret.word('ENEMY_HEALTH');
    expect(game.hold(Button.a | Button.down, 30) && turret.word('ENEMY_HEALTH')).toBe(health);
    game.hold(Button.b | Button.down, 50);
    expect([turret.word('ENEMY_HEALTH'), game.word('MissileAmmo')]).toEqual([health - 6, 5]);
    expect(game.set({ MissileAmmo: 0 }).hold(0).hold(Button.b).particles('Missiles')).toEqual([]);
  });

  test('a kill soon after another is worth double, and the chain then lapses', () => {
    const { game, turret } = facingTurret(100);
    turret.set('ENEMY_HEALTH', 1);
    game.set({ Chain: 1, ChainTicks: 100 }).playUntil(
      () => game.word('Score') > 0,
      60,
      () => Button.a,
    );
    expect(game.word('Score')).toBe(100);
    expect(game.hold(0, 151).word('Chain')).toBe(0);
  });

  test.each([
    ['a repair to the hurt', { Armour: 2 }, 'Armour', 4],
    ['missiles to the well armed', { GunPower: 2 }, 'MissileAmmo', 8],
  ])('a target leaves %s', (_, before, variable, after) => {
    const { game, turret } = facingTurret(100);
    turret.set('ENEMY_HEALTH', 1);
    expect(game.set(before).hold(Button.a, 70).word(variable)).toBe(after);
  });

  test('an explosion shows its six frames in order, by its bit pattern', () => {
    const game = safeGame();
    game.isolate(0, 900, 900);
    game.call('AddExplosion', { d0: 40, d1: 0 });
    const frames = Array.from({ length: 26 }, () =>
      game.hold(0).spritesOf('ExplosionTile', 'ART_EXPLOSION_TILES'),
    ).flatMap((sprites) => sprites.map(({ tile }) => tile / 16));
    expect(frames.join('')).toBe('00111122233334445555');
  });
});
