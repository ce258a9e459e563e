/**
 * A machine's recent past: a snapshot a second, and a log of everything that came from outside.
 * Runs are deterministic, so any moment in between is reached by replaying from a snapshot.
 *
 * Run the machine through its history, or the two will disagree. After going back, running on
 * replays what was recorded; a new input starts a new future instead.
 */
import type { Machine } from './machine.ts';
import type { Snapshot } from './snapshot.ts';

export type Input = { pad: number; port?: number } | { address: number; bytes: readonly number[] };

export interface Entry<I extends Input> {
  frame: number;
  cycles: number;
  input: I;
}

const SNAPSHOT_FRAMES = 60;
const DEFAULT_FRAMES = 30 * 60;

function apply(machine: Machine, input: Input): void {
  if ('pad' in input) machine.setPad(input.pad, input.port);
  else input.bytes.forEach((byte, index) => machine.poke8(input.address + index, byte));
}

function overwrites(next: Input, old: Input): boolean {
  if ('pad' in next) return 'pad' in old && (old.port ?? 0) === (next.port ?? 0);
  return 'address' in old && old.address === next.address && old.bytes.length <= next.bytes.length;
}

export class History<I extends Input = Input> {
  readonly machine: Machine;
  /** The furthest frame that has been reached. */
  lastFrame: number;
  /** Called as each frame ends, in a replay too. */
  onFrame?: () => void;
  private readonly keptFrames: number;
  private snapshots: Snapshot[];
  private entries: Entry<I>[] = [];
  /** How many entries the machine has been given. */
  private applied = 0;

  /** Starts from the machine as it is, and reaches back at least `frames` frames. */
  constructor(machine: Machine, { frames = DEFAULT_FRAMES } = {}) {
    this.machine = machine;
    this.keptFrames = frames;
    this.snapshots = [machine.snapshot()];
    this.lastFrame = machine.frame;
  }

  /** The earliest frame that can be gone back to. Its picture is lost; later ones are redrawn. */
  get firstFrame(): number {
    return this.snapshots[0].frame;
  }

  get log(): readonly Entry<I>[] {
    return this.entries;
  }

  /** Gives the machine a pad state or a poke, now, and forgets any future that it had. */
  add(input: I): void {
    const { machine } = this;
    const { frame, cycles } = machine;
    this.applyDue();
    apply(machine, input);
    this.forgetFuture();
    // A slider dragged while paused would otherwise fill the log with one moment's pokes.
    const sameMoment = this.entries.findLastIndex((entry) => entry.cycles < cycles) + 1;
    const kept = this.entries.splice(sameMoment).filter((old) => !overwrites(input, old.input));
    this.applied = this.entries.push(...kept, { frame, cycles, input });
  }

  /** Makes this moment the last, as after a change to the ROM. */
  forgetFuture(): void {
    const { frame, cycles } = this.machine;
    this.entries = this.entries.filter((entry) => entry.cycles <= cycles);
    this.snapshots = this.snapshots.filter((snapshot) => snapshot.frame <= frame);
    this.lastFrame = frame;
  }

  /** Runs to the end of the current frame. */
  runFrame({ draw = true } = {}): void {
    const { machine } = this;
    const { frame } = machine;
    this.applyDue();
    // An input made in a debugger, part of the way through a frame, has to be stepped up to.
    while (machine.frame === frame && this.entries[this.applied]?.frame === frame) {
      this.step();
      this.applyDue();
    }
    if (machine.frame !== frame) return;
    machine.runFrame({ draw });
    this.endFrame();
  }

  /** Runs one instruction. */
  step(): void {
    const { frame } = this.machine;
    this.applyDue();
    this.machine.step();
    if (this.machine.frame !== frame) this.endFrame();
  }

  /**
   * Undoes one `step`, or as many as it takes to reach a state that passes `isWanted`, looking no
   * further than the frame before this. Returns false at the beginning of what is kept.
   */
  stepBack(isWanted: (machine: Machine) => boolean = () => true): boolean {
    const { machine } = this;
    const { cycles, frame } = machine;
    const from = Math.max(this.firstFrame, frame - 1);
    this.seek(from, { draw: false });
    if (machine.cycles >= cycles) return false;
    let found = { frame: from, cycles: machine.cycles };
    for (; machine.cycles < cycles; this.step()) {
      if (isWanted(machine)) found = { frame: machine.frame, cycles: machine.cycles };
    }
    this.goTo(found);
    return true;
  }

  /** Goes to a moment within a frame, given as the machine's `frame` and `cycles` were then. */
  goTo({ frame, cycles }: { frame: number; cycles: number }): void {
    this.seek(frame);
    while (this.machine.cycles < cycles) this.step();
  }

  /** Goes to the moment at which `frame` frames had finished, or to the nearest that is kept. */
  seek(frame: number, { draw = true } = {}): void {
    const { machine } = this;
    const target = Math.min(this.lastFrame, Math.max(this.firstFrame, frame));
    // A snapshot has no picture, so the frame before the target must always be run.
    const from = this.snapshots.findLast((shot) => shot.frame < target) ?? this.snapshots[0];
    if (machine.frame >= target || machine.frame < from.frame) {
      machine.restore(from);
      this.applied = this.entries.findLastIndex((entry) => entry.frame < from.frame) + 1;
    }
    while (machine.frame < target) this.runFrame({ draw: draw && machine.frame === target - 1 });
  }

  private applyDue(): void {
    const { entries, machine } = this;
    while (this.applied < entries.length && entries[this.applied].cycles <= machine.cycles) {
      apply(machine, entries[this.applied++].input);
    }
  }

  private endFrame(): void {
    const { frame } = this.machine;
    if (frame > this.lastFrame) {
      this.lastFrame = frame;
      if ((frame - this.firstFrame) % SNAPSHOT_FRAMES === 0) this.keepSnapshot();
    }
    this.onFrame?.();
  }

  private keepSnapshot(): void {
    this.snapshots.push(this.machine.snapshot());
    if (this.lastFrame - this.snapshots[1].frame <= this.keptFrames) return;
    this.snapshots.shift();
    const stale = this.entries.findLastIndex((entry) => entry.frame < this.firstFrame) + 1;
    this.entries.splice(0, stale);
    this.applied -= stale;
  }
}
