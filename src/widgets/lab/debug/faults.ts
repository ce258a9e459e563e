// The mistakes that show in a single step: exceptions, lock-ups, wild jumps and a runaway stack.
import { exceptionFault, hexAddress } from '../../../cartridge/fault.ts';
import { RAM_START } from '../../../emu/bus.ts';
import { describeCondition } from '../../../emu/conditions.ts';
import { type CpuException, Vector } from '../../../emu/m68k/cpu.ts';
import { ADDRESS_MASK } from '../../../emu/m68k/state.ts';
import type { Machine } from '../../../emu/machine.ts';
import { range } from '../../kit/numbers.ts';
import { depthBelow, isReturn, momentOf, pcOf, type Step } from './step.ts';
import type { Stop } from './stop.ts';

/** Half of RAM, for a program that does not say how much is the stack's. */
const USUAL_STACK_BYTES = 0x8000;
const RAM_BOTTOM = 0xff0000;
/** A larger change in the stack pointer than these is a move to another stack. */
const LARGEST_PUSH = 0x1000;
const LARGEST_POP = 64;
const DBRA = 0x51c8;
const CLEARING_LOOP_WORDS = 24;

const UNBALANCED = 'Does the routine take off the stack exactly what it put on?';

const OTHER_EXCEPTIONS: Record<number, string> = {
  [Vector.chk]: 'The value that this checks is out of bounds.',
  [Vector.trapv]: 'The overflow flag is set, so this traps.',
  [Vector.privilege]: 'This instruction is for supervisor mode, and the 68000 is in user mode.',
};

/** Programs raise these on purpose. */
const isDeliberate = ({ vector }: CpuException) => vector >= Vector.trap || vector === Vector.trace;

export class FaultFinder {
  /** Set by the CPU during a step. */
  exception: CpuException | undefined;
  private readonly machine: Machine;
  private readonly stackTop: number;
  private readonly stackBytes: number;

  constructor(machine: Machine, stackLimit?: number) {
    this.machine = machine;
    this.stackTop = machine.peek32(0);
    const room = depthBelow(this.stackTop, stackLimit ?? RAM_BOTTOM);
    this.stackBytes = room > 0 ? Math.min(room, USUAL_STACK_BYTES) : USUAL_STACK_BYTES;
    machine.cpu.onException = (exception) => (this.exception ??= exception);
  }

  /** What went wrong in the step that has just been made, if anything. */
  check(step: Step): Stop | undefined {
    const fault = this.raised(step) ?? this.lockUp() ?? this.stack(step) ?? this.wildJump(step);
    return fault && { ...fault, address: step.pc, moment: momentOf(step) };
  }

  private raised(step: Step): Pick<Stop, 'kind' | 'message'> | undefined {
    const { exception } = this;
    this.exception = undefined;
    if (!exception || isDeliberate(exception)) return undefined;
    const { kind, message } = exceptionFault(exception, step.pc);
    if (isReturn(step.opcode) && kind === 'address-error') {
      return { kind, message: `${message} ${UNBALANCED}` };
    }
    return { kind, message: OTHER_EXCEPTIONS[exception.vector] ?? message };
  }

  private lockUp() {
    const condition = this.machine.cpu.halted && this.machine.condition;
    return condition
      ? ({ kind: 'lock-up', message: describeCondition(condition) } as const)
      : undefined;
  }

  private stack(step: Step) {
    const sp = this.machine.cpu.a[7];
    if (sp === step.sp) return undefined;
    const before = depthBelow(this.stackTop, step.sp);
    const after = depthBelow(this.stackTop, sp);
    const pushed = after - before;
    const runaway = (message: string) => ({ kind: 'runaway-stack', message }) as const;
    if (pushed > 0 && pushed <= LARGEST_PUSH) {
      if (before <= this.stackBytes && after > this.stackBytes && !this.isClearing()) {
        return runaway(
          `The stack has grown past ${this.stackBytes.toLocaleString('en')} bytes, and will overwrite other data. ` +
            'Does a routine call itself without end, or push more than it pops?',
        );
      }
      if (pushed <= LARGEST_POP && (sp & ADDRESS_MASK) < RAM_START) {
        return runaway(`This pushes to ${hexAddress(sp)}, which is not RAM, so the value is lost.`);
      }
    }
    if (before < 0 || after >= 0 || pushed < -LARGEST_POP) return undefined;
    const message = isReturn(step.opcode)
      ? 'This returns, but the stack is empty: there is no call to go back to.'
      : 'This takes more off the stack than was put on it.';
    return { kind: 'unbalanced-stack', message } as const;
  }

  /** Start-up code may clear RAM by pushing zeros, in a loop that a `dbra` will end. */
  private isClearing(): boolean {
    const { machine } = this;
    const isDbra = (word: number) => (machine.peek16(machine.cpu.pc + 2 * word) & 0xfff8) === DBRA;
    return machine.peek32(machine.cpu.a[7]) === 0 && range(CLEARING_LOOP_WORDS).some(isDbra);
  }

  private wildJump(step: Step) {
    const pc = pcOf(this.machine);
    if (this.holdsCode(pc) || !this.holdsCode(step.pc)) return undefined;
    const cause = isReturn(step.opcode) ? UNBALANCED : 'Is a jump wrong, or an rts missing?';
    const message = `From here the 68000 goes to ${hexAddress(pc)}, which is neither ROM nor RAM. ${cause}`;
    return { kind: 'wild-jump', message } as const;
  }

  private holdsCode(address: number): boolean {
    // A `stop` may be the last thing in a ROM.
    return address < this.machine.rom.length || address >= RAM_START || this.machine.cpu.stopped;
  }
}
