// The instruments explain the last frame by running it again on a second machine. So they cost
// nothing until they are opened, and work as well after a rewind as on a live program.
import { History } from '../../../emu/history.ts';
import { recordFrame, type Recording } from '../../../emu/inspect/index.ts';
import { Machine } from '../../../emu/machine.ts';
import type { Snapshot } from '../../../emu/snapshot.ts';
import type { Debugger } from './debugger.ts';
import { momentOf, Step } from './step.ts';

export class Rerun {
  readonly machine: Machine;
  private readonly debug: Debugger;
  /** The latest two frame boundaries that the debugger's machine has passed. */
  private starts: Snapshot[] = [];

  constructor(debug: Debugger) {
    const { rom, pal } = debug.machine;
    this.machine = new Machine(rom, { pal });
    this.debug = debug;
    debug.history.onFrame = () => this.keepStart();
  }

  /** The picture on the screen: the last frame's, with as much of this one as has been drawn. */
  record(): Recording {
    const { machine } = this;
    const now = momentOf(this.debug.machine);
    const { history, inputs } = this.rewind();
    return recordFrame(machine, () => {
      for (const { frame, cycles, input } of [...inputs, { ...now, input: undefined }]) {
        while (machine.frame < frame) history.runFrame();
        while (machine.cycles < cycles) history.step();
        if (input) history.add(input);
      }
    });
  }

  /** Calls `onStep` after each step of the last whole frame, or of the first frame so far. */
  trace(onStep: (step: Step) => void): void {
    const { machine } = this;
    const { history, inputs } = this.rewind();
    const [{ frame }, { cycles }] = [machine, this.debug.machine];
    const step = new Step();
    while (machine.frame === frame && machine.cycles < cycles) {
      while (inputs.length > 0 && inputs[0].cycles <= machine.cycles) {
        history.add(inputs.splice(0, 1)[0].input);
      }
      step.begin(machine);
      history.step();
      onStep(step);
    }
  }

  private keepStart(): void {
    this.starts = [...this.starts.slice(-1), this.debug.machine.snapshot()];
  }

  private rewind() {
    const { debug, machine } = this;
    const now = momentOf(debug.machine);
    const frame = Math.max(debug.history.firstFrame, now.frame - 1);
    const findStart = () => this.starts.findLast((snapshot) => snapshot.frame === frame);
    let start = findStart();
    if (!start) {
      debug.replay(() => {
        debug.history.seek(frame, { draw: false });
        this.keepStart();
        start = findStart();
        debug.history.goTo(now);
      });
    }
    if (start) machine.restore(start);
    const inputs = debug.history.log.filter(
      (entry) => entry.frame >= frame && entry.cycles <= now.cycles,
    );
    return { history: new History(machine), inputs };
  }
}
