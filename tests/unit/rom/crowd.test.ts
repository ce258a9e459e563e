import { expect, test } from 'vitest';
import { Demo } from '../../support/demo.ts';

const METHODS = { search: 0, map: 1, logs: 2, division: 3, CORDIC: 4 };
const PLAYER = { x: 171, y: 99 };

const crowd = (knobs) =>
  new Demo('SCENE_CROWD', {
    knobs: { AutoPlay: 0, CrowdPlayer: PLAYER.x, 'CrowdPlayer+MOVER_Y': PLAYER.y, ...knobs },
  });

/** Each arrow's centre, and the degrees at which its tiles in plane A point. */
function arrowsOf(demo) {
  const rightwards = [0, 2, 4, 6].map((offset) => demo.word(`CrowdPictures+${offset}`) & 0x7ff);
  const firstTile = Math.min(...rightwards);
  return Array.from({ length: 200 }, (_, index) => {
    const [column, row] = [index % 20, Math.floor(index / 20)];
    const name = demo.vramWord(demo.at('VRAM_PLANE_A') + (3 + 2 * row) * 128 + column * 4);
    const stored = Math.floor(((name & 0x7ff) - firstTile) / 4) * 11.25;
    const across = name & 0x800 ? 180 - stored : stored;
    return { x: 8 + 16 * column, y: 32 + 16 * row, degrees: name & 0x1000 ? -across : across };
  });
}

test.each(Object.entries(METHODS))('every arrow points at the player, by %s', (name, method) => {
  const arrows = arrowsOf(crowd({ CrowdMethod: method }).run(12));
  for (const { x, y, degrees } of arrows) {
    const [dx, dy] = [PLAYER.x - x, PLAYER.y - y];
    if (name === 'map' && Math.hypot(dx, dy) < 112) continue;
    const miss = Math.abs(((degrees - (Math.atan2(dy, dx) * 180) / Math.PI + 540) % 360) - 180);
    expect(miss, `the arrow at ${x}, ${y}`).toBeLessThan(11.25 / 2 + 3);
  }
});

test('the search is late with the whole crowd, and on time when the arrows take turns', () => {
  const whole = crowd({ CrowdMethod: METHODS.search }).run(12);
  const inTurns = crowd({ CrowdMethod: METHODS.search, CrowdShare: 25 }).run(12);
  // 200 calls of about 2,600 cycles are just over four frames of 128,000.
  expect(whole.word('CrowdFrames')).toBe(5);
  expect(inTurns.word('LateFrames')).toBe(0);
  expect(arrowsOf(inTurns)).toEqual(arrowsOf(whole));
});
