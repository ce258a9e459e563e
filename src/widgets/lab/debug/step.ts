// One step of the machine, as the debugger and the profiler see it.
import type { Machine } from '../../../emu/machine.ts';
import { ADDRESS_MASK } from '../../../emu/m68k/state.ts';

/** A point in a run. Runs are deterministic, so this is enough to find it again. */
export interface Moment {
  frame: number;
  cycles: number;
}

export const momentOf = ({ frame, cycles }: Moment): Moment => ({ frame, cycles });

export const pcOf = (machine: Machine): number => machine.cpu.pc & ADDRESS_MASK;

/** Whether time must pass before the CPU can do anything: it is asleep, or DMA has its bus. */
export const isHeld = ({ cpu, vdp }: Machine): boolean =>
  vdp.dma.state.wordsLeft > 0 || cpu.halted || (cpu.stopped && !cpu.entryDue);

/** The state just before a step. There are a million a second, so one object serves for them all. */
export class Step implements Moment {
  kind: 'instruction' | 'interrupt' | 'held' = 'held';
  frame = 0;
  cycles = 0;
  pc = 0;
  sp = 0;
  /** Negative if no instruction runs. */
  opcode = -1;

  begin(machine: Machine): void {
    this.kind = isHeld(machine) ? 'held' : machine.cpu.entryDue ? 'interrupt' : 'instruction';
    this.frame = machine.frame;
    this.cycles = machine.cycles;
    this.pc = pcOf(machine);
    this.sp = machine.cpu.a[7];
    this.opcode = this.kind === 'instruction' ? machine.bus.fetch16(this.pc) : -1;
  }
}

/** How far `sp` lies below `top`. A stack may start at 0 and wrap round into RAM. */
export const depthBelow = (top: number, sp: number): number => ((top - sp) << 8) >> 8;

export const Opcode = { nop: 0x4e71, stop: 0x4e72, rte: 0x4e73, rts: 0x4e75, rtr: 0x4e77 } as const;

/** `bsr`, `jsr` or `trap`. */
export const isCall = (opcode: number): boolean =>
  opcode >> 8 === 0x61 || (opcode & 0xffc0) === 0x4e80 || (opcode & 0xfff0) === 0x4e40;

export const isReturn = (opcode: number): boolean =>
  opcode === Opcode.rts || opcode === Opcode.rte || opcode === Opcode.rtr;

/** `bra` or `jmp`. */
export const isJump = (opcode: number): boolean =>
  opcode >> 8 === 0x60 || (opcode & 0xffc0) === 0x4ec0;
