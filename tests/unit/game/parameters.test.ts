/** A link can carry a figure's parameters into the game, whose art does not change with them. */
import { expect, test } from 'vitest';
import { buildCartridge } from '../../../src/cartridge/build.ts';
import { call } from '../../../src/cartridge/call.ts';
import { readSources } from '../../../src/cartridge/node.ts';
import { Game, turnBetween } from '../../support/game.ts';

const sources = readSources();
const build = (parameters) => buildCartridge(sources, { parameters });

/** The byte angle that a frame of the art shows, once the VDP has flipped it. */
function shown(frame, flips) {
  const across = flips & 0x0800 ? 128 - 8 * frame : 8 * frame;
  return flips & 0x1000 ? 256 - across : across;
}

test.each([
  [4, false],
  [8, true],
  [32, false],
  [64, false],
  [64, true],
])('with %i directions and flips %s, sprites face the right way', (facingFrames, facingFlips) => {
  const cartridge = build({ facingFrames, facingFlips });
  // Half a sector. Sectors finer than the art's frames are rounded a second time.
  const allowed = 128 / facingFrames + (facingFrames > 32 ? 4 : 0);
  for (let angle = 0; angle < 256; angle++) {
    const { d0: frame, d1: flips } = call(cartridge, 'ArtFacing', { d0: angle });
    expect(frame).toBeLessThanOrEqual(8);
    expect(Math.abs(turnBetween(angle, shown(frame, flips)))).toBeLessThanOrEqual(allowed);
  }
});

test.each([
  { sineEntries: 2, sineFractionBits: 1, mapCellSize: 64, mapAngleBits: 2, logSteps: 2 },
  { sineEntries: 1024, mapCellSize: 4, mapAngleBits: 8, radarWidth: 640, facingFlips: false },
])('the game plays on with %o', (parameters) => {
  const game = new Game(0, { cartridge: build(parameters) });
  const start = game.word('GameTick');
  for (let frame = 0; frame < 200; frame++) game.machine.runFrame({ draw: false });
  expect(game.word('GameTick') - start).toBeGreaterThan(190);
  expect(game.sprites().filter(({ tile }) => tile >= game.word('VramTop'))).toEqual([]);
});
