/** Runs in the browser. */
import { Machine } from '../../src/emu/machine.ts';

const machine = new Machine(await (await fetch('/rom.bin')).bytes());

window.player = {
  async play(pads) {
    for (const buttons of pads) {
      machine.setPad(buttons);
      machine.runFrame();
    }
    if (machine.condition) throw new Error(`The console is stuck: ${machine.condition.kind}.`);
    return pads.length;
  },
};
