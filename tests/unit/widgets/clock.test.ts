import { afterEach, describe, expect, test, vi } from 'vitest';
import { onTick } from '../../../src/widgets/kit/time/clock.ts';
import { Pacer } from '../../../src/widgets/kit/time/pacer.ts';

const NTSC = 59.92;
const total = (steps) => steps.reduce((sum, count) => sum + count, 0);

function stepsOver(seconds, hertz, rate, jitterMs = 0) {
  const pacer = new Pacer();
  return Array.from({ length: seconds * hertz }, (_, tick) =>
    pacer.stepsDue(1000 / hertz + (tick % 2 ? jitterMs : -jitterMs), rate),
  );
}

describe('the pacer', () => {
  test.each([30, 60, 75, 120, 144])('runs 3,595 frames a minute on a %i Hz display', (hertz) => {
    expect(Math.abs(total(stepsOver(60, hertz, NTSC)) - 3595)).toBeLessThanOrEqual(1);
  });

  test('slow motion keeps its rate', () => {
    expect(total(stepsOver(60, 144, NTSC / 15))).toBe(239);
  });

  test('does not make up for a hidden tab', () => {
    expect(new Pacer().stepsDue(60_000, NTSC)).toBeLessThanOrEqual(6);
  });

  test('jitter in the timestamps does not become stutter', () => {
    const uneven = stepsOver(60, 60, NTSC, 1).filter((steps) => steps !== 1);
    expect(uneven).toEqual([0, 0, 0, 0, 0]);
  });
});

describe('the clock', () => {
  afterEach(() => vi.unstubAllGlobals());

  test('shares one loop, stops it when nobody listens, and forgets the time in between', () => {
    const waiting = [];
    vi.stubGlobal('requestAnimationFrame', (callback) => waiting.push(callback));
    const display = (time) => waiting.splice(0).forEach((callback) => callback(time));
    const heard = [];
    const stops = [onTick((elapsed) => heard.push(elapsed)), onTick(() => {})];
    expect(waiting).toHaveLength(1);
    [100, 116].forEach(display);
    stops.forEach((stop) => stop());
    display(132);
    expect(waiting).toHaveLength(0);

    onTick((elapsed) => heard.push(elapsed));
    [9000, 9008].forEach(display);
    expect(heard).toEqual([0, 16, 0, 8]);
  });
});
