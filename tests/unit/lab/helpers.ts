import { expect } from 'vitest';
import { assemble } from '../../../src/asm/index.ts';
import { Debugger } from '../../../src/widgets/lab/debug/debugger.ts';
import { GOALS, reach } from '../../../src/widgets/lab/debug/goals.ts';
import { ProgramMap } from '../../../src/widgets/lab/debug/program-map.ts';
import { pcOf } from '../../../src/widgets/lab/debug/step.ts';
import { cartridgeSource } from '../../support/lab.ts';

export function run(debug, frames, goal?) {
  const end = debug.machine.frame + frames;
  while (debug.machine.frame < end && debug.run(goal) === 'frame');
  return debug.stop;
}

/** Code may have `|` for a new line with no label. */
export function open(code, handler = '') {
  const source = cartridgeSource(code, handler).replaceAll('|', '\n ');
  const { bytes: rom, errors, ...rest } = assemble(source);
  expect(errors).toEqual([]);
  const map = new ProgramMap({ rom, ...rest });
  const debug = new Debugger(rom);
  const { machine } = debug;
  const lines = source.split('\n').map((line) => line.replace(/^\S*\s+/, '').trim());
  const textAt = (address) => lines[map.lineAt(address).line - 1];
  return {
    debug,
    machine,
    map,
    textAt,
    next: () => textAt(pcOf(machine)),
    step: (how) => run(debug, 9, GOALS[how](machine)),
    reach: (label) => run(debug, 9, reach(machine, rest.symbols[label])),
  };
}
