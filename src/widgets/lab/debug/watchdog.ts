// Tells an endless loop from the loops in which every game idles and waits.
//
// A program is alive while its main code, outside interrupt handlers, takes notice of the world: it
// reads a device, draws, sleeps until an interrupt, or reads RAM that a handler writes. After a
// second without any of those its trail is followed, and a second later it is judged.
import { type MemoryAccess, RAM_START } from '../../../emu/bus.ts';
import { describeCondition } from '../../../emu/conditions.ts';
import { RAM_MASK } from '../../../emu/m68k/state.ts';
import type { Machine } from '../../../emu/machine.ts';
import { depthBelow, type Moment, momentOf, Opcode, pcOf, type Step } from './step.ts';
import type { Stop } from './stop.ts';
import { Trail } from './trail.ts';

const QUIET_FRAMES = 60;
const JUDGED_FRAMES = 120;
/** For a loop that has a way out. Adding up a 4 MB ROM's checksum takes six seconds. */
const PATIENT_FRAMES = 480;
/** How long a program is left alone once it has been found idle. */
const TRUSTED_FRAMES = 600;
const DEVICES_START = 0xa00000;
/** Addresses this close to the stack pointer are the stack, which handlers and main code share. */
const STACK_REACH = 128;

export interface WatchdogOptions {
  /** The address of a long that the program counts up in each frame. If given, it alone decides. */
  heartbeat?: number;
  /** The program is not meant to show anything, so it may end, outside any routine, with the display off. */
  blind?: boolean;
}

export class Watchdog {
  /** The program has parked with a picture, and no handler is at work, so nothing will ever change. */
  atRest = false;
  private readonly machine: Machine;
  private readonly step: Step;
  private readonly options: WatchdogOptions;
  private trail: Trail | undefined;
  private quietFrames = 0;
  private beat = 0;
  private handlers = 0;
  private mainRan = false;
  /** A handler has run that is more than an `rte`. */
  private interrupted = false;
  private readonly writtenByHandlers = new Set<number>();
  private lastPoll: { address: number; moment: Moment } | undefined;

  constructor(machine: Machine, step: Step, options: WatchdogOptions) {
    this.machine = machine;
    this.step = step;
    this.options = options;
  }

  /** Whether it must hear of accesses to RAM too, which slows the CPU. */
  get isSuspicious(): boolean {
    return this.trail !== undefined && this.options.heartbeat === undefined;
  }

  /** Starts afresh, as after a jump in time. */
  forget(): void {
    this.noteLife();
    this.handlers = 0;
    this.atRest = false;
    this.lastPoll = undefined;
  }

  noteAccess({ address, write }: MemoryAccess): void {
    const { machine, step } = this;
    if (address < DEVICES_START || this.options.heartbeat !== undefined) {
      if (write) this.trail?.noteWrite();
    } else if (address >= RAM_START) this.noteRam(address, write);
    else if (this.handlers === 0 && (!write || machine.vdp.memory.settings.display))
      this.noteLife();

    if (!write && address === machine.bus.z80.state.polledAddress) {
      this.lastPoll = { address: step.pc, moment: momentOf(step) };
    }
  }

  noteStep(): void {
    const { step } = this;
    if (step.kind === 'interrupt') {
      this.handlers++;
    } else if (this.handlers > 0) {
      if (step.opcode === Opcode.rte) this.handlers--;
      else this.interrupted = true;
    } else {
      this.mainRan = true;
      if (step.opcode === Opcode.stop && this.options.heartbeat === undefined) this.noteLife();
      else if (step.kind === 'instruction') this.trail?.noteInstruction(step);
    }
  }

  endFrame(): Stop | undefined {
    const { machine } = this;
    const { condition } = machine;
    if (condition?.kind === 'z80-wait' && this.lastPoll) {
      return { kind: condition.kind, message: describeCondition(condition), ...this.lastPoll };
    }
    // A handler that has not returned for a whole frame is the main code now.
    if (!this.mainRan) this.handlers = 0;
    this.mainRan = false;

    const { heartbeat } = this.options;
    if (heartbeat !== undefined && machine.peek32(heartbeat) !== this.beat) {
      this.beat = machine.peek32(heartbeat);
      this.noteLife();
    }
    if (++this.quietFrames === QUIET_FRAMES) {
      this.trail = new Trail(machine);
      this.interrupted = false;
      this.writtenByHandlers.clear();
    }
    const { trail } = this;
    const message = trail && this.quietFrames % JUDGED_FRAMES === 0 && this.judge(trail);
    if (!message) return undefined;
    const { address = pcOf(machine), moment } = trail.turn ?? {};
    const asleep = !trail.turn && machine.cpu.stopped;
    return { kind: 'endless-loop', message, address: asleep ? address - 4 : address, moment };
  }

  private noteLife(): void {
    this.quietFrames = Math.min(0, this.quietFrames);
    this.trail = undefined;
  }

  private noteRam(address: number, write: boolean): void {
    if (!this.trail) return;
    const word = (address & RAM_MASK) >> 1;
    if (this.handlers > 0 || this.step.kind === 'interrupt') {
      const onStack = Math.abs(depthBelow(this.step.sp, address)) < STACK_REACH;
      if (write && !onStack) this.writtenByHandlers.add(word);
    } else if (write) this.trail.noteWrite();
    else if (this.writtenByHandlers.has(word)) this.noteLife();
  }

  /** What is wrong, if this is an endless loop. */
  private judge(trail: Trail): string | undefined {
    const { machine, interrupted, options } = this;
    if (options.heartbeat !== undefined) {
      return 'The program has gone round this loop for two seconds without finishing a frame. What should end it?';
    }

    const atTopLevel = depthBelow(machine.peek32(0), trail.turn?.sp ?? machine.cpu.a[7]) === 0;
    const shown = machine.vdp.memory.settings.display || (!!options.blind && atTopLevel);
    const { isParked, isClosed, spins } = trail;
    if (interrupted ? isParked || spins || (isClosed && atTopLevel) : isParked && shown) {
      this.atRest = !interrupted;
      this.trail = undefined;
      this.quietFrames = -TRUSTED_FRAMES;
      return undefined;
    }
    if (isParked) {
      return 'The program stays here for ever. The display is off, and no interrupt will carry on its work.';
    }
    if (spins) {
      return 'This loop waits for a change that cannot come: it alters nothing itself, and no interrupt handler is at work.';
    }
    if (isClosed) return 'This loop has no way out: every branch in it leads back into it.';
    if (this.quietFrames < PATIENT_FRAMES) return undefined;
    return 'The program has gone round this loop for eight seconds without drawing, waiting for a frame or reading the pad. What should end it?';
  }
}
