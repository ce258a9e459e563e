// What each line of a file costs, found by running its routines, and the line of their first fault.

import type { Build } from '../build.ts';
import { Caller, type CallInput, PRESERVED, wordInJunk } from '../call.ts';
import { DEFAULT_PARAMETERS } from '../parameters.ts';
import { domainOf, PUBLIC_ROUTINES, type Routine, TRAP_ROUTINES } from '../routines.ts';
import type { Span } from '../sweep.ts';
import { packWords, tabulate } from '../tables/pack.ts';
import { describeInput, TRIAL } from './judge.ts';

export interface LineCost {
  line: number;
  bytes: number;
  /** The least and most that an instruction on it took. Data, and code that never ran, have none. */
  cycles?: [number, number];
}

export interface Problem {
  line: number;
  column?: number;
  message: string;
}

export interface Probe {
  routine: string;
  input: CallInput;
  /** The input, in words. */
  given?: string;
}

export function measureLines(build: Build, file: string, probes: readonly Probe[]) {
  const costs = new Map<number, LineCost>();
  const costAt = new Map<number, LineCost>();
  for (const { line, address, length } of build.lines.filter((each) => each.file === file)) {
    const cost = costs.get(line) ?? { line, bytes: 0 };
    costs.set(line, cost);
    cost.bytes += length;
    for (let at = address; at < address + length; at += 2) costAt.set(at, cost);
  }

  const callers = new Map<string, Caller>();
  const firstProblem = ({ routine, input, given }: Probe): Problem | undefined => {
    const caller = callers.get(routine) ?? new Caller(build, routine);
    callers.set(routine, caller);
    const { cpu } = caller;
    // Code that runs off the end of the file is blamed on the last line of it that ran.
    let line = 1;
    const { fault, changed } = caller.call(input, TRIAL, () => {
      const { pc, clock } = cpu;
      cpu.step();
      const cost = costAt.get(pc);
      if (!cost) return;
      const spent = cpu.clock - clock;
      const [least, most] = cost.cycles ?? [spent, spent];
      cost.cycles = [Math.min(least, spent), Math.max(most, spent)];
      line = cost.line;
    });
    const lost = changed.filter((name) => PRESERVED.includes(name)).join(' and ');
    const cause =
      fault?.message ?? (lost && `This returns with ${lost} changed, which the caller relies on.`);
    if (!cause) return undefined;
    return { line, message: `${cause} (${routine}, with ${given ?? describeInput(input)})` };
  };

  let fault: Problem | undefined;
  for (const probe of probes) fault ??= firstProblem(probe);
  return { costs: [...costs.values()], fault };
}

/** The ends of a span, values around zero, and an even spread between. */
function samplesOf({ from, to }: Span, count: number): number[] {
  const spread = tabulate(count + 1, (index) => Math.round(from + ((to - from) * index) / count));
  return [...new Set([0, 1, -1, 7, -30, ...spread])].filter((value) => value >= from);
}

const OUT_OF_RANGE = [
  [1000, 0],
  [0, 1000],
  [-1000, 0],
  [0, -1000],
];

function inputsFor(routine: Routine): Omit<Probe, 'routine'>[] {
  const domain = domainOf(routine, DEFAULT_PARAMETERS);
  if (domain) {
    const rows = domain.d1 ? samplesOf(domain.d1, 8) : [0];
    const columns = samplesOf(domain.d0, domain.d1 ? 10 : 72);
    const pairs = rows.flatMap((d1) => columns.map((d0) => [d0, d1]));
    return [...pairs, ...(routine.trapOf ? [] : OUT_OF_RANGE)].map(([d0, d1]) => ({
      input: { d0: wordInJunk(d0), d1: wordInJunk(d1) },
      given: domain.d1 ? `d0.w = ${d0}, d1.w = ${d1}` : `d0.w = ${d0}`,
    }));
  }
  if (routine.kind === 'shade') {
    const tiles = (byte: (index: number) => number) => Uint8Array.from(tabulate(64, byte));
    const [a0, a1] = [
      tiles((at) => (at % 3 ? 0x88 | (5 * at) : 0)),
      tiles((at) => (3 * at) & 0x77),
    ];
    const input = { a0, a1, a2: tiles(() => 0), d0: 2 };
    const table = routine.tables.find((name) => name === 'RemapTable');
    return [{ input: { ...input, a3: table }, given: 'two tiles' }];
  }
  return [1, 2, 3, 0xffff].flatMap((working) =>
    [0, 7].map((picture) => ({ input: { a0: packWords([working, 5, picture, 8]), d0: 5, d1: 8 } })),
  );
}

/** Calls that between them run the code of a file of rom/tricks. */
export const probesFor = (build: Build, path: string): Probe[] =>
  [...PUBLIC_ROUTINES, ...TRAP_ROUTINES]
    .filter(({ file, name }) => file === path && name in build.symbols)
    .flatMap((routine) => inputsFor(routine).map((each) => ({ routine: routine.name, ...each })));
