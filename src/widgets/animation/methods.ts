// The three ways to pace an animation, each set as near as it can get to a wanted rate.
import { Caller } from '../../cartridge/call.ts';
import type { Cartridge } from '../../cartridge/cartridge.ts';
import { bytesAt } from '../../cartridge/labels.ts';
import { play } from './record.ts';
import { solve } from './solver.ts';

const MEASURED_FRAMES = 240;

function timerPeriod(rate: number): number {
  const [short, long] = [Math.max(1, Math.floor(1 / rate)), Math.ceil(1 / rate)];
  return 1 / short - rate < rate - 1 / long ? short : long;
}

/** `rate` is in pictures a frame. Each is an actor for the scene, too. */
export const methodsFor = (rate: number) =>
  [
    { label: 'Timer', tone: 'd', routine: 'AnimStepTimer', pattern: timerPeriod(rate) },
    { label: 'Pattern', tone: 'a', routine: 'AnimStep', pattern: solve(rate).pattern },
    {
      label: 'Accumulator',
      tone: 'f',
      routine: 'AnimStepAccumulator',
      pattern: Math.min(0xffff, Math.ceil(rate * 0x10000)),
      bits: 0,
    },
  ] as const;

/** What each method costs over four seconds, by running it. */
export function measureCosts(cartridge: Cartridge, rate: number) {
  return methodsFor(rate).map((method) => {
    const { label, tone, routine, pattern } = method;
    const calls = play(
      cartridge,
      new Caller(cartridge, routine),
      pattern,
      'bits' in method ? 0 : pattern,
    );
    const cycles: number[] = [];
    for (const call of calls) if (cycles.push(call.cycles) === MEASURED_FRAMES) break;
    const mean = cycles.reduce((sum, spent) => sum + spent) / cycles.length;
    return { label, tone, mean, worst: Math.max(...cycles), bytes: bytesAt(cartridge, routine) };
  });
}
