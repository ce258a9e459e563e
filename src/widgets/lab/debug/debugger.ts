/**
 * A machine under watch. It always runs an instruction at a time, so that a fault is caught where
 * it happens, and in slices, so that its caller can keep a page alive whatever the program does.
 */
import type { MemoryAccess } from '../../../emu/bus.ts';
import { History, type Input } from '../../../emu/history.ts';
import { Machine } from '../../../emu/machine.ts';
import { FaultFinder } from './faults.ts';
import type { Goal } from './goals.ts';
import { isHeld, Step } from './step.ts';
import { isFault, type Stop } from './stop.ts';
import { Watchdog, type WatchdogOptions } from './watchdog.ts';
import { tripped, type Watchpoint } from './watchpoints.ts';

export interface DebuggerOptions extends WatchdogOptions {
  pal?: boolean;
  /** The lowest address that the stack may use. */
  stackLimit?: number;
  /** A poke to make when the program first reaches an address. */
  cue?: { address: number; input: Input };
}

/** Why `run` returned. */
export type Outcome = 'goal' | 'stop' | 'frame' | 'late';

const STEPS_BETWEEN_LOOKS_AT_CLOCK = 64;

const excuseFor = ({ kind, address }: Stop) => `${kind} ${address}`;

export class Debugger {
  readonly machine: Machine;
  readonly history: History;
  breakpoints: ReadonlySet<number> = new Set();
  watchpoints: readonly Watchpoint[] = [];
  /** Why the machine is where it is, if it was stopped. Any move clears it. */
  stop: Stop | undefined;
  private readonly step = new Step();
  private readonly faults: FaultFinder;
  private readonly watchdog: Watchdog;
  private cue: DebuggerOptions['cue'];
  private watched: Stop | undefined;
  /** Where the program was last stopped or moved to: it must be able to leave from there. */
  private leaving = -1;
  /** Faults, by kind and address, that the reader has seen and chosen to run on through. */
  private readonly excused = new Set<string>();

  constructor(rom: Uint8Array, options: DebuggerOptions = {}) {
    this.machine = new Machine(rom, { pal: options.pal });
    this.history = new History(this.machine);
    this.faults = new FaultFinder(this.machine, options.stackLimit);
    this.watchdog = new Watchdog(this.machine, this.step, options);
    this.cue = options.cue;
  }

  get atRest(): boolean {
    return this.watchdog.atRest;
  }

  /** Runs until the frame ends, the goal is met, something stops the program, or time is up. */
  run(goal?: Goal, isLate: () => boolean = () => false): Outcome {
    const { machine } = this;
    this.excuse();
    machine.bus.onAccess = this.noteAccess;
    machine.cpu.direct = this.watchpoints.length === 0 && !this.watchdog.isSuspicious;
    this.faults.exception = undefined;
    for (let steps = 1; ; steps++) {
      const stop = this.advance();
      if (stop) return this.halt(stop);
      if (goal?.(this.step)) {
        this.leaving = machine.cycles;
        return 'goal';
      }
      if (machine.frame !== this.step.frame) return 'frame';
      if (steps % STEPS_BETWEEN_LOOKS_AT_CLOCK === 0 && isLate()) return 'late';
    }
  }

  /** Holds buttons from now on. In the past, the recording plays on until one is pressed. */
  press(buttons: number): void {
    const { machine, history } = this;
    const replaying = buttons === 0 && machine.frame < history.lastFrame;
    if (!replaying && buttons !== machine.bus.io.pads[0]) history.add({ pad: buttons });
  }

  /** Undoes one instruction, or the entry to an interrupt handler. */
  stepBack(): void {
    this.excused.clear();
    this.travel(() => this.history.stepBack((machine) => !isHeld(machine)));
  }

  /** Goes to the start of a frame, or to the nearest that is kept. */
  seek(frame: number): void {
    this.excused.clear();
    this.travel(() => this.history.seek(frame));
  }

  /** Goes to the start of this frame, or from there to the start of the one before. */
  frameBack(): void {
    const { frame, cpu } = this.machine;
    this.seek(cpu.clock > 0 ? frame : frame - 1);
  }

  /** Moves the machine with nobody watching, and at full speed. */
  replay(move: () => void): void {
    this.machine.watch(undefined);
    move();
  }

  private travel(move: () => void): void {
    this.replay(move);
    this.watchdog.forget();
    this.stop = undefined;
    this.leaving = this.machine.cycles;
  }

  private advance(): Stop | undefined {
    const { machine, step } = this;
    step.begin(machine);
    if (step.pc === this.cue?.address) {
      this.history.add(this.cue.input);
      this.cue = undefined;
    }
    const { breakpoints } = this;
    if (breakpoints.size > 0 && breakpoints.has(step.pc) && step.kind === 'instruction') {
      const message = 'This instruction is next to run.';
      if (step.cycles !== this.leaving) return { kind: 'breakpoint', message, address: step.pc };
    }
    this.watched = undefined;
    this.history.step();
    this.watchdog.noteStep();
    const fault = this.faults.check(step);
    const stuck = machine.frame === step.frame ? undefined : this.watchdog.endFrame();
    return this.unlessExcused(fault) ?? this.watched ?? this.unlessExcused(stuck);
  }

  private unlessExcused(stop: Stop | undefined): Stop | undefined {
    if (!stop || stop.kind === 'lock-up') return stop;
    return this.excused.has(excuseFor(stop)) ? undefined : stop;
  }

  private halt(stop: Stop): Outcome {
    const { moment } = stop;
    if (moment) this.travel(() => this.history.goTo(moment));
    this.stop = stop;
    this.leaving = this.machine.cycles;
    return 'stop';
  }

  /** Running on from a fault lets the 68000 do what it would: most often, enter a handler. */
  private excuse(): void {
    const { stop } = this;
    if (stop?.kind === 'endless-loop') this.watchdog.forget();
    else if (stop && isFault(stop)) this.excused.add(excuseFor(stop));
    this.stop = undefined;
  }

  private readonly noteAccess = (access: MemoryAccess): void => {
    this.watchdog.noteAccess(access);
    for (const point of this.watchpoints) {
      const message = tripped(point, access, this.machine);
      if (message) this.watched ??= { kind: 'watchpoint', message, address: this.step.pc };
    }
  };
}
