// Where one frame's cycles went: by routine, by line, and along the frame.
import { hexAddress } from '../../../cartridge/fault.ts';
import type { ProgramMap } from './program-map.ts';
import type { Rerun } from './rerun.ts';
import { depthBelow, isCall, pcOf } from './step.ts';

export const ASLEEP = '(asleep)';
export const DMA = '(DMA)';
/** In a ROM without symbols, code that was already running when the frame began. */
const UNNAMED = '(main code)';

export interface RoutineCost {
  name: string;
  address?: number;
  /** Cycles in its own instructions. */
  own: number;
  /** Those, and the cycles of all that it calls. */
  total: number;
  calls: number;
}

export interface LineCost {
  /** Of its first instruction that ran. */
  address: number;
  routine: string;
  cycles: number;
  runs: number;
}

/** An unbroken stretch in one routine, in cycles from the start of the frame. */
export interface Span {
  name: string;
  start: number;
  end: number;
}

export interface Profile {
  frame: number;
  cycles: number;
  /** These two have the dearest first. */
  routines: RoutineCost[];
  lines: LineCost[];
  spans: Span[];
}

interface Call {
  caller: RoutineCost;
  target: number;
  /** The stack pointer before the call: it is over once the stack is back there. */
  sp: number;
  isInterrupt: boolean;
}

/** A macro's instructions are all on one line. */
function byLine(instructions: Iterable<LineCost>, map: ProgramMap): LineCost[] {
  const lines = new Map<unknown, LineCost>();
  for (const cost of instructions) {
    const place = map.lineAt(cost.address);
    const key = place ? `${place.file}:${place.line}` : cost.address;
    const line = lines.get(key);
    if (line) line.cycles += cost.cycles;
    else lines.set(key, cost);
  }
  return [...lines.values()].sort((a, b) => b.cycles - a.cycles);
}

export function profileFrame(rerun: Rerun, map: ProgramMap): Profile {
  const { machine } = rerun;
  const routines = new Map<string, RoutineCost>();
  const instructions = new Map<number, LineCost>();
  const spans: Span[] = [];
  const calls: Call[] = [];
  let [frame, elapsed] = [0, 0];

  const named = (name: string, address?: number) => {
    const routine = routines.get(name) ?? { name, address, own: 0, total: 0, calls: 0 };
    routines.set(name, routine);
    return routine;
  };
  const routineAt = (pc: number) => {
    const label = map.routineAt(pc);
    if (label) return named(label.name, label.address);
    const target = calls.at(-1)?.target;
    return named(target === undefined ? UNNAMED : hexAddress(target), target);
  };
  const chargeCallers = (routine: RoutineCost, cycles: number) => {
    const charged = [routine];
    // An interrupt is not the doing of the code that it interrupts.
    for (let depth = calls.length - 1; depth >= 0 && !calls[depth].isInterrupt; depth--) {
      const { caller } = calls[depth];
      if (!charged.includes(caller)) charged.push(caller);
    }
    for (const each of charged) each.total += cycles;
  };

  rerun.trace((step) => {
    const cycles = machine.cycles - step.cycles;
    const isInterrupt = step.kind === 'interrupt';
    const isAsleep = step.kind === 'held' && (machine.cpu.stopped || machine.cpu.halted);
    let routine = step.kind === 'held' ? named(isAsleep ? ASLEEP : DMA) : routineAt(step.pc);
    const enter = () => {
      calls.push({ caller: routine, target: pcOf(machine), sp: step.sp, isInterrupt });
      const callee = routineAt(pcOf(machine));
      callee.calls++;
      return callee;
    };
    if (isInterrupt) routine = enter();

    routine.own += cycles;
    if (isAsleep) routine.total += cycles;
    else chargeCallers(routine, cycles);
    if (step.kind === 'instruction') {
      const cost = instructions.get(step.pc) ?? {
        address: step.pc,
        routine: routine.name,
        cycles: 0,
        runs: 0,
      };
      cost.cycles += cycles;
      cost.runs++;
      instructions.set(step.pc, cost);
    }
    const last = spans.at(-1);
    if (last?.name === routine.name) last.end += cycles;
    else spans.push({ name: routine.name, start: elapsed, end: elapsed + cycles });
    [frame, elapsed] = [step.frame, elapsed + cycles];

    if (isCall(step.opcode)) enter();
    while (calls.length > 0 && depthBelow(calls[calls.length - 1].sp, machine.cpu.a[7]) <= 0)
      calls.pop();
  });

  return {
    frame,
    cycles: elapsed,
    routines: [...routines.values()].filter(({ total }) => total > 0).sort((a, b) => b.own - a.own),
    lines: byLine(instructions.values(), map),
    spans,
  };
}
