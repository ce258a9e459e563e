// A scene of the demo ROM on a machine of its own, with its history. No DOM and no Preact: the
// build uses it for stills and for numbers in prose, and the page for live figures.
import { type Cartridge, symbol } from '../../../cartridge/cartridge.ts';
import { describeCondition } from '../../../emu/conditions.ts';
import { type Entry, History, type Input } from '../../../emu/history.ts';
import { Machine } from '../../../emu/machine.ts';
import { buttonsAt, type PadPress, parsePadScript } from '../../../emu/pads.ts';
import { clamp } from '../numbers.ts';
import { describeException, describeHang } from '../rom/faults.ts';
import { encodePoke, locate, type Place, type Pokes, readPlace } from '../rom/place.ts';
import { finish, type Job } from '../time/slices.ts';
import { bootOnce } from './boot.ts';
import type { SceneDescription } from './description.ts';

/** A poke keeps its name, so that it can be replayed on a ROM in which things have moved. */
type NamedInput = Input & { poke?: Pokes };

/** The watched places as they were when a frame had ended. */
export type Sample = Record<string, number> & { frame: number };

const KEPT_FRAMES = 30 * 60;
/** A scene that has not finished an update in this many frames never will. */
const HANG_FRAMES = 90;
/** A game's picture is two frames behind its RAM. */
const DEFAULT_START = 2;

export class SceneRun {
  readonly machine: Machine;
  cartridge: Cartridge;
  description: SceneDescription;
  /** Why the scene has stopped, in words for the reader. */
  fault?: string;
  private history: History<NamedInput>;
  /** The machine's count of frames at the scene's frame 0. */
  private origin = 0;
  private samples: Sample[] = [];
  private script: PadPress[] = [];
  private progress = { ticks: 0, frame: 0 };
  private readonly places = new Map<string, Place>();

  /** Run `open` before anything else. */
  constructor(cartridge: Cartridge, description: SceneDescription) {
    this.cartridge = cartridge;
    this.description = description;
    this.machine = new Machine(cartridge.rom, { pal: description.pal });
    this.history = new History(this.machine);
    this.machine.cpu.onException = (exception) => {
      this.fault ??= describeException(exception, this.cartridge);
    };
  }

  get frame(): number {
    return this.machine.frame - this.origin;
  }

  get firstFrame(): number {
    return this.history.firstFrame - this.origin + 1;
  }

  get lastFrame(): number {
    return this.history.lastFrame - this.origin;
  }

  /** A sample for each frame that is kept, starting with the one before `firstFrame`. */
  get trace(): readonly Sample[] {
    return this.samples;
  }

  /** What the reader has done since frame 0, by the scene's own count of frames. */
  get inputs(): Entry<NamedInput>[] {
    return this.history.log.map((entry) => ({ ...entry, frame: entry.frame - this.origin }));
  }

  /** Starts the scene afresh and runs it to `frame`, replaying `inputs` on the way. */
  *open(frame = this.description.start ?? DEFAULT_START, inputs?: Entry<NamedInput>[]): Job {
    const { machine, description } = this;
    this.fault = undefined;
    yield* bootOnce(machine, this.cartridge, description.scene, () => this.fault !== undefined);
    this.origin = machine.frame;
    this.script = parsePadScript(description.script ?? '');
    this.progress = { ticks: -1, frame: 0 };
    this.samples = [];
    this.history = new History(machine, { frames: Math.max(KEPT_FRAMES, description.length ?? 0) });
    this.history.onFrame = () => this.endFrame();
    this.write({ ...description.setup, ...description.pokes });
    this.endFrame();

    const end = description.length ?? frame;
    let replayed = 0;
    while (this.frame < end && !this.fault) {
      for (; inputs?.[replayed]?.frame === this.frame; replayed++) {
        const { input } = inputs[replayed];
        if (input.poke) this.write(input.poke);
        else this.history.add(input);
      }
      // Replayed inputs hold the script's presses already.
      if (!inputs) this.press(undefined);
      this.history.runFrame({ draw: this.frame === end - 1 });
      yield;
    }
    if (frame < this.frame) this.seek(frame);
  }

  read(place: string, index = 0): number {
    const found = this.places.get(place) ?? locate(this.cartridge, place);
    this.places.set(place, found);
    return readPlace(this.machine, found, index);
  }

  /** Runs on, drawing only the last frame. `held` is the reader's pad, once they have taken it. */
  advance(frames: number, held?: number): void {
    const { length } = this.description;
    if (length && !this.fault) return this.seek(((this.frame - 1 + frames) % length) + 1);
    for (let left = frames; left > 0 && !this.fault; left--) {
      // In the past, the recording plays until the reader presses something.
      if (held || this.frame === this.lastFrame) this.press(held);
      this.history.runFrame({ draw: left === 1 });
    }
  }

  seek(frame: number): void {
    if (frame < this.frame && this.lastFrame > 0) this.fault = undefined;
    this.history.seek(clamp(frame, this.firstFrame, this.lastFrame) + this.origin);
  }

  /** Pokes now. The picture will show it when the scene next draws. */
  write(pokes: Pokes): void {
    for (const [place, value] of Object.entries(pokes)) {
      this.history.add({ ...encodePoke(this.cartridge, place, value), poke: { [place]: value } });
    }
  }

  /** Makes a change a moment ago and runs up to now again, so that this very picture shows it. */
  rewrite(change: () => void): void {
    const { frame } = this;
    const lag = this.read('ShownEarly.b') ? 1 : 2;
    this.history.seek(this.machine.frame - lag, { draw: false });
    this.history.forgetFuture();
    this.fault = undefined;
    change();
    while (this.frame < frame && !this.fault) this.history.runFrame();
  }

  /** Swaps in a ROM in which nothing has moved. */
  patch(cartridge: Cartridge): void {
    this.cartridge = cartridge;
    this.machine.patchRom(0, cartridge.rom);
  }

  private press(held: number | undefined): void {
    const pad = held ?? buttonsAt(this.script, this.frame + 1);
    if (pad !== this.machine.bus.io.pads[0]) this.history.add({ pad });
  }

  private endFrame(): void {
    const { frame, machine, samples } = this;
    const sample: Sample = { frame };
    for (const [name, place] of Object.entries(this.description.watch ?? {})) {
      sample[name] = this.read(place);
    }
    const oldest = samples[0]?.frame ?? frame;
    samples[frame - oldest] = sample;
    samples.length = this.lastFrame - oldest + 1;
    samples.splice(0, this.firstFrame - 1 - oldest);

    const ticks = machine.peek32(symbol(this.cartridge, 'SceneTicks'));
    if (ticks !== this.progress.ticks) this.progress = { ticks, frame };
    if (machine.condition) this.fault ??= describeCondition(machine.condition);
    if (frame - this.progress.frame >= HANG_FRAMES) {
      this.fault ??= describeHang(machine.cpu.pc, this.cartridge);
    }
  }
}

/** A scene, run as far as its description says. */
export function runScene(cartridge: Cartridge, description: SceneDescription): SceneRun {
  const run = new SceneRun(cartridge, description);
  finish(run.open());
  return run;
}
