import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { demoCartridge } from '../../src/cartridge/node.ts';
import { Game, recordTour, withScript } from '../support/game.ts';
import { readPicture } from '../support/picture.ts';

const mame = process.env.MAME_RUN ?? '../shared/mame/run';
const folder = mkdtempSync(join(tmpdir(), 'trickbook-'));
afterAll(() => rmSync(folder, { recursive: true }));

const TICKS = 900;
/** Time for the menu, and for loading each level. */
const SPARE_FRAMES = 100;

test('a replay of play on all three levels ends in the same state and picture in MAME', () => {
  const cartridge = withScript(demoCartridge(), recordTour(new Game(), TICKS));
  const [romFile, out] = [join(folder, 'game.bin'), join(folder, 'out')];
  writeFileSync(romFile, cartridge.rom);
  execFileSync(mame, [romFile, `${TICKS + SPARE_FRAMES}`, out, '12-13:A'], { stdio: 'pipe' });

  const game = new Game(0, { cartridge }).run(TICKS + SPARE_FRAMES);
  expect([game.word('GameTick'), game.word('Level')]).toEqual([TICKS, 2]);
  expect(game.word('Kills')).toBeGreaterThan(5);
  expect(game.state(readFileSync(`${out}.ram`))).toEqual(game.state());
  const { pixels } = readPicture(`${out}.png`);
  // Sprite masking keeps bullets off the HUD, and MAME is a poor judge of that.
  const differs = (pixel, i) =>
    i >= 320 * game.at('HUD_HEIGHT') && pixel !== game.machine.screen.pixels[i];
  expect(pixels.filter(differs)).toHaveLength(0);
});
