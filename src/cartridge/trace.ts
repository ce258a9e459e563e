// A call with every instruction recorded, for figures that show the steps in between.

import { Caller, type CallInput, type CallOptions, type CallResult } from './call.ts';
import { type Registers, registersOf } from './call.ts';
import { type Cartridge, symbol } from './cartridge.ts';
import { labelAt } from './labels.ts';
import type { MemoryAccess } from './scratch.ts';

export interface TraceStep {
  address: number;
  /** The label that it lies under, such as `SearchSine.probe`. */
  label: string;
  /** The same, but a subroutine counts under the label from which the traced routine called it. */
  stage: string;
  cycles: number;
  before: Registers;
  after: Registers;
  /** Its reads and writes of data. A long is two words. */
  accesses: MemoryAccess[];
}

export interface Trace extends CallResult {
  steps: TraceStep[];
  /** The registers at each arrival at a label. `.fold` means the traced routine's own. */
  at(label: string): Registers[];
}

/** Enough for any trick on a 32×32 sprite, and few enough to record an endless loop quickly. */
const MAX_TRACED_CYCLES = 100_000;

export function trace(
  cartridge: Cartridge,
  routine: string,
  input?: CallInput,
  options?: CallOptions,
): Trace {
  const caller = new Caller(cartridge, routine);
  const { cpu, bus } = caller;
  const steps: TraceStep[] = [];
  const labels = new Map<number, string>();
  const recordStep = () => {
    const { pc: address, clock } = cpu;
    const previous = steps.at(-1);
    const before = previous?.after ?? registersOf(cpu);
    const accesses = (bus.log = []);
    cpu.step();
    const label = labels.get(address) ?? labelAt(cartridge, address);
    labels.set(address, label);
    const stage = !previous || label.split('.')[0] === routine ? label : previous.stage;
    const after = registersOf(cpu);
    steps.push({ address, label, stage, cycles: cpu.clock - clock, before, after, accesses });
  };
  cpu.direct = false;
  const result = caller.call(input, { maxCycles: MAX_TRACED_CYCLES, ...options }, recordStep);
  const at = (label: string) => {
    const address = symbol(cartridge, label.startsWith('.') ? routine + label : label);
    return steps.filter((step) => step.address === address).map(({ before }) => before);
  };
  return { ...result, steps, at };
}

/** Cycles under each label or stage, in the order first reached. */
export function cyclesBy(key: 'label' | 'stage', { steps }: Trace): Record<string, number> {
  const totals: Record<string, number> = {};
  for (const step of steps) totals[step[key]] = (totals[step[key]] ?? 0) + step.cycles;
  return totals;
}
