import { assemble, formatError } from '../../asm/index.ts';
import { Machine } from '../../emu/machine.ts';

export interface Example {
  code: string;
  /** Instructions that run first, to arrange the case. */
  setup?: string[];
  /** The case in words, where the time depends on the data. */
  when?: string;
}

/** A machine about to run the example. Pointers lead to RAM, and d1 can be divided by. */
export function machineAt({ code, setup = [] }: Example): { machine: Machine; bytes: number } {
  const source = `
    dc.l $FFF000,Start
    org $200
Start:
    lea $FF1000,a0
    lea $FF2000,a1
    moveq #2,d0
    moveq #2,d1
    ${setup.join('\n    ')}
Example:
    ${code}
End:
    nop
There:
    nop`;
  const { bytes, symbols, errors } = assemble(source, { file: code });
  if (errors.length > 0) throw new Error(errors.map(formatError).join('\n'));

  const machine = new Machine(bytes, { tmss: false });
  machine.runUntil(symbols.Example, 1000);
  return { machine, bytes: symbols.End - symbols.Example };
}

/** Runs one instruction on the emulator, and counts. */
export function measure(example: Example): { cycles: number; bytes: number } {
  const { machine, bytes } = machineAt(example);
  const before = machine.cycles;
  machine.step();
  return { cycles: machine.cycles - before, bytes };
}
