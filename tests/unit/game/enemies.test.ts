import { describe, expect, test } from 'vitest';
import { Button } from '../../../src/emu/index.ts';
import { byteAngle, Game, turnBetween } from '../../support/game.ts';

/** One enemy of a kind, held at an offset from the player for as long as `pin` runs. */
function duel(level, kind, dx, dy) {
  const game = new Game(level, { knobs: { Invincible: 1 } });
  const enemy = game.isolate(game.numberOf(kind), dx, dy);
  const pin = (ticks, until = () => false) => {
    for (let tick = 0; tick < ticks && !until(); tick++) game.place(enemy.number, dx, dy).hold(0);
  };
  const firstVolley = () => {
    pin(200, () => game.particles('Bullets').length > 0);
    return game.particles('Bullets').map(({ vx, vy }) => byteAngle(vx, vy));
  };
  return { game, enemy, pin, firstVolley };
}
const offBy = (angle, x, y) => Math.abs(turnBetween(angle, byteAngle(x, y)));

describe('the radar', () => {
  const markers = (kind, dx, dy) => {
    const { game, pin } = duel(1, kind, dx, dy);
    pin(4);
    const tiles = kind === 'Turret' ? 'TargetMarkerTile' : 'EnemyMarkerTile';
    return game.spritesOf(tiles, 'ART_MARKER_TILES');
  };

  test.each([
    [220, 40, 0],
    [-250, 250, 1],
    [-600, -100, 2],
    [20, 430, 1],
  ])('marks an enemy at %d, %d on the edge toward it, in size %d', (dx, dy, size) => {
    const [marker, ...others] = markers('Fighter', dx, dy);
    const [x, y] = [marker.x + 4 - 160, marker.y + 4 - 112];
    expect([marker.tile, others]).toEqual([size, []]);
    expect(offBy(byteAngle(x, y), dx, dy)).toBeLessThan(4);
    expect(Math.abs(x) === 152 || Math.abs(y) === 104).toBe(true);
  });

  test('gives a target its own marker, clear of the HUD', () => {
    expect(markers('Turret', 0, -300)[0].y).toBeGreaterThanOrEqual(16);
  });

  test.each([
    ['on the screen', 150, 100],
    ['too far across', 660, 0],
    ['too far up', 0, -470],
  ])('does not mark one that is %s', (_, dx, dy) => {
    expect(markers('Fighter', dx, dy)).toEqual([]);
  });

  test('looks across the edge of the world', () => {
    const game = new Game().set({ PlayerX: 2000 });
    const enemy = game.isolate(0, -1800, 0);
    game.hold(0, 2);
    expect(enemy.word('ENEMY_DISTANCE')).toBeCloseTo(248, -1.3);
  });

  test('points an arrow at a target that is out of its range', () => {
    const { game, pin } = duel(1, 'Turret', -900, 700);
    pin(4);
    const [{ x, y }] = game.spritesOf('ArrowTile', 'ART_ARROW_TILES');
    expect(offBy(byteAngle(x + 8 - 160, y + 8 - 112), -900, 700)).toBeLessThan(3);
  });
});

describe('a fighter', () => {
  test.each([
    [100, 70, 0x1800],
    [-100, 70, 0x1000],
    [100, -70, 0x0800],
    [-100, -70, 0],
  ])('at %d, %d turns to face the player, in its own sprite', (dx, dy, flips) => {
    const { game, enemy, pin } = duel(1, 'Fighter', dx, dy);
    enemy.set('BODY_HEADING', Math.round(byteAngle(dx, dy)));
    pin(20);
    expect(offBy(enemy.word('BODY_HEADING'), -dx, -dy)).toBeGreaterThan(90);
    pin(80);
    expect(offBy(enemy.word('BODY_HEADING'), -dx, -dy)).toBeLessThan(4);
    // 35 degrees from the horizontal is the fourth of nine frames, of nine tiles each.
    const sprites = game.spritesOf('FighterTile', 'ART_FIGHTER_TILES');
    expect(sprites).toMatchObject([{ palette: 1, tile: 27, flips }]);
  });

  test('that flies into the player costs a plate of armour, and dies', () => {
    const { game, enemy } = duel(1, 'Fighter', 2, 2);
    game.set({ Invincible: 0, PlayerShield: 0 }).hold(0, 3);
    expect([game.word('Armour'), game.enemy(enemy.number).alive]).toEqual([5, false]);
  });
});

describe('guns', () => {
  test.each([
    [130, 0],
    [-60, 90],
    [20, -40],
  ])('a turret at %d, %d aims and fires at the player', (dx, dy) => {
    const { enemy, pin, firstVolley } = duel(1, 'Turret', dx, dy);
    expect(offBy(firstVolley()[0], -dx, -dy)).toBeLessThan(8);
    pin(10);
    expect(offBy(enemy.word('ENEMY_AIM'), -dx, -dy)).toBeLessThan(3);
  });

  test('a turret on screen holds its fire beyond 150 pixels', () => {
    expect(duel(1, 'Turret', 140, 80).firstVolley()).toEqual([]);
  });

  test('that range comes from the distance stored in the map', () => {
    const { game, firstVolley } = duel(1, 'Turret', 140, 80);
    game.machine.patchRom(game.at('AngleMap'), new Uint8Array(80 * 56 * 2));
    expect(firstVolley()).toHaveLength(1);
  });

  test.each([
    [1, 'Gunboat', 3],
    [2, 'Jet', 2],
    [2, 'Bomber', 3],
    [3, 'Fortress', 5],
  ])('on level %d a %s fires %d at once', (level, kind, count) => {
    expect(duel(level, kind, 100, 0).firstVolley()).toHaveLength(count);
  });

  test('a tank aims ahead of the player', () => {
    const { game, firstVolley } = duel(2, 'Tank', 0, 100);
    game.set({ PlayerHeading: 0 });
    expect(turnBetween(192, firstVolley()[0])).toBeGreaterThan(10);
  });

  test('a burst that hits costs one plate, not three', () => {
    const { game, pin } = duel(1, 'Turret', 60, -60);
    game.set({ Invincible: 0, PlayerShield: 0 });
    pin(200, () => game.word('Armour') < 6);
    pin(40);
    expect(game.word('Armour')).toBe(5);
  });
});

describe("each level's own code", () => {
  const waiting = (game) => game.enemies().filter(({ word }) => word('ENEMY_STATE') === 1).length;

  test('islands: two fighters answer the loss of a target', () => {
    const game = new Game(1);
    const before = waiting(game);
    game.playUntil(
      () => game.word('TargetsLeft') === 9,
      200,
      () => Button.a,
    );
    expect(waiting(game.hold(0, 2))).toBe(before - 2);
  });

  test('desert: a storm blows the player west, and dies down', () => {
    const game = new Game(2, { knobs: { Invincible: 1 } }).set({ PlayerHeading: 64 });
    const drift = (ticks) => game.hold(0, ticks).long('PlayerVX') / 65536;
    expect([drift(600), drift(300), drift(300)]).toEqual([0, -0.875, 0]);
  });

  test('desert: a turret launches rockets that home in', () => {
    const { game, pin } = duel(2, 'Turret', 200, 0);
    const rocket = () => game.enemies().find(({ alive, kind }) => alive && kind() === 'Rocket');
    pin(100, rocket);
    const { word } = rocket();
    game.hold(Button.down, 50);
    expect(offBy(word('BODY_HEADING'), -word('ENEMY_DX'), -word('ENEMY_DY'))).toBeLessThan(8);
  });

  test('winter: the fortress comes only when the other targets are gone', () => {
    const game = new Game(3, { knobs: { Invincible: 1 } });
    const fortress = () => game.enemy(game.numberOf('Fortress'));
    expect(game.hold(0, 300) && fortress().alive).toBe(false);
    game.set({ TargetsLeft: 1 }).hold(0, 200);
    expect([fortress().alive, fortress().word('ENEMY_SEEN')]).toEqual([true, 255]);
  });
});
