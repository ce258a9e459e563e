// Where a program that shows no sign of life has been, and what that says about its loop.
import { decode } from '../../../emu/m68k/decode.ts';
import { ADDRESS_MASK } from '../../../emu/m68k/state.ts';
import type { Machine } from '../../../emu/machine.ts';
import { depthBelow, isCall, isJump, isReturn, type Moment, momentOf } from './step.ts';
import { Opcode, pcOf, type Step } from './step.ts';

interface Turn {
  address: number;
  sp: number;
  moment: Moment;
}

export class Trail {
  /** The branch that closes the outermost loop, as it was last taken. */
  turn: Turn | undefined;
  /** The latest turn of the loop wrote nothing, and left each register as it was. */
  spins = false;
  private readonly machine: Machine;
  private readonly visited = new Set<number>();
  private readonly registers = new Int32Array(16);
  private wrote = false;

  constructor(machine: Machine) {
    this.machine = machine;
  }

  noteWrite(): void {
    this.wrote = true;
    this.spins = false;
  }

  noteInstruction(step: Step): void {
    const { pc: address, sp, opcode } = step;
    this.visited.add(address);
    if (pcOf(this.machine) > address || isCall(opcode) || isReturn(opcode)) return;
    const { turn } = this;
    const outward = turn ? depthBelow(sp, turn.sp) || address - turn.address : 1;
    // A loop that has been left behind gives way to the one that is running.
    if (outward < 0 && turn && step.frame - turn.moment.frame < 10) return;
    const same = this.keepRegisters();
    this.spins = outward === 0 && same && !this.wrote;
    this.wrote = false;
    this.turn = { address, sp, moment: momentOf(step) };
  }

  /** It has done nothing but jump on the spot, or sleep. */
  get isParked(): boolean {
    const opcodes = [...this.visited].map((address) => this.machine.peek16(address));
    return opcodes.every((opcode) => isJump(opcode) || opcode === Opcode.nop);
  }

  /** Both ways of every conditional branch have been taken, so there is no way out left to find. */
  get isClosed(): boolean {
    const read = (address: number) => this.machine.peek16(address);
    return [...this.visited].every((address) => {
      const instruction = decode(read, address);
      if (!instruction) return false;
      const { form, operands, words } = instruction;
      if (form.mnemonic !== 'bcc' && form.mnemonic !== 'dbcc') return true;
      const ways = [address + 2 * words.length, operands[operands.length - 1].value];
      return ways.every((way) => this.visited.has(way & ADDRESS_MASK));
    });
  }

  /** Copies the registers, and says whether they were the same as the last copy. */
  private keepRegisters(): boolean {
    const { d, a } = this.machine.cpu;
    let same = true;
    for (let index = 0; index < 8; index++) {
      same &&= this.registers[index] === d[index] && this.registers[index + 8] === a[index];
      this.registers[index] = d[index];
      this.registers[index + 8] = a[index];
    }
    return same;
  }
}
