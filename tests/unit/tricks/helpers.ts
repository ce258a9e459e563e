import { expect } from 'vitest';
import { requireBuilt } from '../../../src/cartridge/build.ts';
import { buildTrick } from '../../../src/cartridge/build-trick.ts';
import { call } from '../../../src/cartridge/call.ts';
import { readSources } from '../../../src/cartridge/node.ts';
import { sweep } from '../../../src/cartridge/sweep.ts';

export const sources = readSources();

/** A routine assembled alone, which also shows that its file needs no other. */
export const alone = (name, parameters = {}) =>
  requireBuilt(buildTrick(sources, name, { parameters }));

/** A routine as a function from two words to two. */
export function routine(name, parameters = {}) {
  const cartridge = alone(name, parameters);
  return (d0, d1 = 0) => {
    const result = call(cartridge, name, { d0, d1 });
    expect(result.fault).toBeUndefined();
    return [result.d0, result.d1];
  };
}

/** Sweeps a domain, with junk in upper halves and spare registers, and insists on clean returns. */
export function run(name, domain, parameters = {}) {
  const results = sweep(alone(name, parameters), name, domain);
  expect(results.fault).toBeUndefined();
  expect(results.done).toBeGreaterThan(0);
  return results;
}

/** The largest value of `score(inD0, inD1, outD0, outD1, cycles)` over a sweep. */
export function worst(results, score) {
  let most = -Infinity;
  for (let i = 0; i < results.size; i++) {
    const [x, y] = [results.inputD0(i), results.inputD1(i)];
    most = Math.max(most, score(x, y, results.d0[i], results.d1[i], results.cycles[i]));
  }
  return most;
}

export const worstCycles = (results) => results.cycles.reduce((a, b) => Math.max(a, b));

/** Degrees between an offset and an angle. An angle outside one turn is infinitely wrong. */
export function degreesOff(dx, dy, angle, turn = 256) {
  if (angle < 0 || angle >= turn) return Infinity;
  if (dx === 0 && dy === 0) return 0;
  const apart = Math.abs((Math.atan2(dy, dx) * 180) / Math.PI - (angle * 360) / turn) % 360;
  return Math.min(apart, 360 - apart);
}

export const EVERY_WORD = { from: -32768, to: 32767 };
export const EVERY_OFFSET = { d0: { from: -639, to: 639 }, d1: { from: -447, to: 447 } };
/** Includes the corners. */
export const SOME_OFFSETS = {
  d0: { from: -639, to: 639, step: 9 },
  d1: { from: -447, to: 447, step: 6 },
};
