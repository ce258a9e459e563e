import { describe, expect, test } from 'vitest';
import { demoCartridge } from '../../../src/cartridge/node.ts';
import { Button } from '../../../src/emu/index.ts';
import { botButtons, Game, recordTour, withScript } from '../../support/game.ts';

const pressStart = (game) => game.hold(Button.start).hold(0, 20);
const tiles = (game, first, count) =>
  Buffer.from(game.machine.vdp.vram.subarray(32 * first, 32 * (first + count)));
const art = (game, label, bytes) =>
  Buffer.from(game.machine.rom.subarray(game.at(label), game.at(label) + bytes));

/** The second row of the HUD. Its icons follow Z: life [, missile \, target ], plates ^ and _. */
function hud(game) {
  const cell = (column) => game.vramWord(game.at('VRAM_WINDOW') + 128 + 2 * column) & 0x7ff;
  const codes = Array.from({ length: 40 }, (_, i) => cell(i) - game.word('HudTile') + 32);
  return String.fromCharCode(...codes)
    .trim()
    .split(/ +/);
}

describe('Start', () => {
  test('switches level, each with its own tiles, palettes and enemies, over common tiles', () => {
    const game = new Game().hold(0, 20);
    const common = () =>
      tiles(game, game.word('PlaneTile'), game.word('VramCommonTop') - game.word('PlaneTile'));
    const [commonBefore, topBefore] = [common(), game.word('VramTop')];
    const levels = [
      ['Desert', 'ArtDesertEnemyPalette', 'Bomber,Jet,Tank,Turret'],
      ['Winter', 'ArtWinterEnemyPalette', 'Bomber,Fighter,Fortress,Jet,Turret'],
      ['Islands', 'ArtEnemyPalette', 'Fighter,Gunboat,Turret'],
    ];
    for (const [name, enemyPalette, kinds] of levels) {
      const reloaded = [];
      game.machine.vdp.dma.onStart = ({ source }) =>
        source === game.at('ArtPlayer') && reloaded.push(source);
      pressStart(game);
      const count = game.at(`ART_${name.toUpperCase()}_TILES`);
      expect(tiles(game, game.word('TerrainTile'), count)).toEqual(
        art(game, `Art${name}`, 32 * count),
      );
      const palettes = [
        'ArtPlayerPalette',
        enemyPalette,
        `Art${name}Palette`,
        `Art${name}SkyPalette`,
      ];
      const colours = Buffer.concat(palettes.map((label) => art(game, label, 32))).swap16();
      expect([...game.machine.vdp.cram]).toEqual([
        ...new Uint16Array(new Uint8Array(colours).buffer),
      ]);
      const found = new Set(game.enemies().flatMap(({ kind }) => kind() ?? []));
      expect([...found].sort().join()).toBe(kinds);
      expect([common().equals(commonBefore), reloaded]).toEqual([true, []]);
    }
    expect(game.word('VramTop')).toBe(topBefore);
  });

  test('passes over a level that has been cleared', () => {
    expect(pressStart(new Game().set({ LevelsCleared: 0b010 })).word('Level')).toBe(2);
  });

  test('does not mend the plane', () => {
    expect(pressStart(new Game().set({ Armour: 2 })).word('Armour')).toBe(2);
  });
});

describe('lives', () => {
  const destroyed = (game) =>
    game.enemies().filter(({ kind, word }) => kind() && word('ENEMY_HEALTH') <= 0);
  const inPlay = (game, number) => [1, 3].includes(game.enemy(number).word('ENEMY_STATE'));

  test('dying restarts the level with a life fewer, and the destroyed stay dead', () => {
    const game = new Game();
    const start = [game.word('PlayerX'), game.word('PlayerY')];
    game.playUntil(() => game.word('TargetsLeft') <= 8, 3000, botButtons);
    expect(game.playUntil(() => game.inMode('MODE_DYING'), 5000)).toBe(true);
    game.hold(0, 100);
    const dead = destroyed(game).map(({ number }) => number);
    const kept = ['Score', 'TargetsLeft', 'Level'].map((name) => game.word(name));
    expect(dead.length).toBeGreaterThan(2);

    game.playUntil(() => game.inMode('MODE_PLAY'), 100);
    game.hold(0);
    expect([game.word('Lives'), game.word('Armour')]).toEqual([2, 6]);
    expect(
      Math.hypot(game.word('PlayerX') - start[0], game.word('PlayerY') - start[1]),
    ).toBeLessThan(6);
    expect(['Score', 'TargetsLeft', 'Level'].map((name) => game.word(name))).toEqual(kept);
    const missing = () =>
      game.enemies().flatMap(({ kind, number }) => (kind() && !inPlay(game, number) ? number : []));
    expect(missing()).toEqual(dead);

    expect(pressStart(game) && missing()).toEqual([]);
    pressStart(pressStart(game));
    expect(missing()).toEqual(dead);
    game.set({ GameRequest: game.at('GAME_NEW') }).hold(0, 2);
    expect(missing()).toEqual([]);
  });

  test('doing nothing loses all three, and the title returns', () => {
    const game = new Game();
    expect(game.playUntil(() => game.inMode('MODE_OVER'), 120 * 60)).toBe(true);
    expect([game.word('Lives'), game.word('LevelsCleared')]).toEqual([0, 0]);
    expect(game.playUntil(() => game.word('Attract') === 1, 600)).toBe(true);
  });

  test('the game can be won by the pad alone, and keeps the high score', () => {
    // The bot never dodges, so like a person it is allowed a few games.
    const attempt = (openingTurn) => {
      const game = new Game().hold(Button.right, openingTurn);
      game.playUntil(() => game.inMode('MODE_WON') || game.inMode('MODE_OVER'), 36000, botButtons);
      return game.inMode('MODE_WON') ? game : undefined;
    };
    const game = attempt(1) ?? attempt(10) ?? attempt(20);
    expect([game.word('LevelsCleared'), game.word('LateFrames')]).toEqual([0b111, 0]);
    game.playUntil(() => game.word('Attract') === 1, 600);
    expect(game.hold(0, 2).word('HighScore')).toBeGreaterThan(5000);
  });
});

test('the HUD shows score, chain, armour, targets, missiles and lives', () => {
  const game = new Game();
  game.set({ Score: 1234, Chain: 3, ChainTicks: 99, Armour: 4, TargetsLeft: 7, MissileAmmo: 8 });
  expect(hud(game.hold(0, 8))).toEqual(['01234X3', '^^^^__', ']]]]]]]', '\\', '8', '[', '3']);
});

describe('the attract mode', () => {
  test('tours all three levels, destroys targets in each, and starts again', () => {
    const game = new Game(0);
    const fewest = [];
    const note = () => void (fewest[game.word('Level')] = game.word('TargetsLeft'));
    game.playUntil(
      () => game.word('GameTick') > 2800,
      3000,
      () => note() ?? 0,
    );
    expect(fewest.map((left) => left <= 8)).toEqual([true, true, true]);
    expect([game.word('Lives'), game.word('HighScore')]).toEqual([3, 0]);
    expect(game.hold(0, 200).word('GameTick')).toBeLessThan(200);
  });

  test.each(['start', 'a', 'b', 'c'])('gives way to a new game on %s', (button) => {
    const game = new Game(0).hold(0, 150).hold(Button[button], 10);
    expect(['Attract', 'Level', 'Score', 'BannerLogo'].map((name) => game.word(name))).toEqual([
      0, 0, 0, 0,
    ]);
  });
});

test.each([
  ['NTSC', {}],
  ['PAL, with garbage in RAM', { pal: true, garbageSeed: 7 }],
])('a script replays a game that was played by pad, on %s', (_, options) => {
  const played = new Game();
  const cartridge = withScript(demoCartridge(), recordTour(played, 900));
  const replay = new Game(0, { cartridge, ...options }).hold(0, 910);
  expect([replay.word('Frozen'), replay.word('GameTick')]).toEqual([1, 900]);
  expect(replay.state()).toEqual(played.state());
});
