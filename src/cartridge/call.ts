// Calls a routine by name on a scratch 68000. Wrong code comes back as a described fault, never as
// a hang or a thrown error.

import type { Cpu } from '../emu/m68k/cpu.ts';
import { ADDRESS_MASK, INTERRUPT_MASK, RAM_MASK, RAM_START } from '../emu/m68k/state.ts';
import { SUPERVISOR } from '../emu/m68k/state.ts';
import { type Cartridge, symbol } from './cartridge.ts';
import { accessFault, exceptionFault, type Fault, hexAddress } from './fault.ts';
import { RETURN_ADDRESS, RETURN_CYCLES, ScratchBus } from './scratch.ts';

type Digit = 0 | 1 | 2 | 3 | 4 | 5 | 6;
export type RegisterName = `d${Digit | 7}` | `a${Digit}`;

/** A number, the name of a symbol, or bytes, which are put in RAM with the register pointing at them. */
export type CallInput = Partial<Record<RegisterName, number | string | Uint8Array>>;

export interface CallOptions {
  /** A routine that has not returned by now is taken to be in an endless loop. */
  maxCycles?: number;
  /** Fills registers that have no input with a pattern, not zeros, so that `changed` sees all. */
  junk?: boolean;
  /** Longs to put above the return address, first argument first, as a C caller does. */
  stack?: readonly number[];
}

export interface Registers {
  /** Signed longs. */
  d: number[];
  a: number[];
  sr: number;
}

export interface CallResult {
  /** The low words of d0 and d1, signed. */
  d0: number;
  d1: number;
  registers: Registers;
  /** From the first instruction through `rts`. */
  cycles: number;
  /** What each input that was given as bytes holds now. */
  memory: Partial<Record<RegisterName, Uint8Array>>;
  /** The registers that no longer hold what they were given. */
  changed: RegisterName[];
  fault?: Fault;
}

/** About eight frames. */
export const MAX_CYCLES = 1_000_000;
const BUFFERS_START = 0xff0000;
export const STACK_TOP = 0xffff00;
const STACK_BYTES = 0x1000;
const BUFFERS_END = STACK_TOP - STACK_BYTES;

const REGISTER_NAMES = 'd0 d1 d2 d3 d4 d5 d6 d7 a0 a1 a2 a3 a4 a5 a6'.split(' ') as RegisterName[];
/** Odd, and far from ROM and RAM, so that using one as an address is noticed. */
const JUNK = Int32Array.from(REGISTER_NAMES, (_, index) => 0x5a9bc3e1 + index * 0x01010202);

/** The registers that a trick must hand back as it found them. */
export const PRESERVED = REGISTER_NAMES.filter((name) => Number(name[1]) >= 2);

/** The low word of a register, signed. */
export const signedWord = (value: number): number => (value << 16) >> 16;

/** A word in a register whose upper half holds junk, as a real caller's may. */
export const wordInJunk = (word: number): number => (JUNK[0] & ~0xffff) | (word & 0xffff);

export const registersOf = (cpu: Cpu): Registers => ({ d: [...cpu.d], a: [...cpu.a], sr: cpu.sr });

/** One routine, ready to be called many times. Its RAM lasts from call to call. */
export class Caller {
  readonly bus: ScratchBus;
  readonly cpu: Cpu;
  readonly ram: Uint8Array;
  private readonly cartridge: Cartridge;
  private readonly entry: number;

  /** Throws if the cartridge has no such routine. */
  constructor(cartridge: Cartridge, routine: string) {
    this.cartridge = cartridge;
    this.entry = symbol(cartridge, routine);
    this.bus = new ScratchBus(cartridge.rom);
    this.cpu = this.bus.cpu;
    this.ram = new Uint8Array(this.bus.ram.buffer);
  }

  /** Goes an instruction at a time, so a fault is caught where it happens. `step` runs each one. */
  call(input: CallInput = {}, options: CallOptions = {}, step = () => this.cpu.step()): CallResult {
    const { maxCycles = MAX_CYCLES, junk = false, stack = [] } = options;
    const { given, buffers } = this.place(input, junk);
    const { cpu, bus } = this;
    const stackTop = STACK_TOP - 4 * stack.length;
    stack.forEach((value, index) => bus.ram.setInt32((stackTop & RAM_MASK) + 4 * index, value));
    this.enter(given, stackTop);

    let fault: Fault | undefined;
    while (!fault && cpu.pc !== RETURN_ADDRESS) {
      const address = cpu.pc;
      step();
      fault = this.diagnose(address, stackTop, maxCycles);
    }
    const registers = registersOf(cpu);
    const now = [...registers.d, ...registers.a];
    const memory = buffers.map(({ name, from, to }) => [name, this.ram.slice(from, to)]);
    return {
      d0: signedWord(cpu.d[0]),
      d1: signedWord(cpu.d[1]),
      registers,
      cycles: cpu.clock,
      memory: Object.fromEntries(memory),
      changed: REGISTER_NAMES.filter((_, index) => now[index] !== given[index]),
      ...(fault && { fault }),
    };
  }

  /**
   * The quick way, for sweeps: two words in, with junk everywhere else, and the results left in
   * `cpu.d`. Gives the cycles, or -1 if there was a fault or a `PRESERVED` register changed.
   */
  callWords(d0: number, d1: number, maxCycles = MAX_CYCLES): number {
    const { cpu, bus } = this;
    const { d, a } = cpu;
    this.enter(JUNK, STACK_TOP);
    d[0] = wordInJunk(d0);
    d[1] = wordInJunk(d1);
    cpu.run(maxCycles + 1);
    let difference = (a[7] ^ STACK_TOP) | (d[7] ^ JUNK[7]);
    for (let n = 2; n < 7; n++) difference |= (d[n] ^ JUNK[n]) | (a[n] ^ JUNK[8 + n]);
    return bus.returned && difference === 0 ? cpu.clock - RETURN_CYCLES : -1;
  }

  private place(input: CallInput, junk: boolean) {
    const buffers: { name: RegisterName; from: number; to: number }[] = [];
    let free = BUFFERS_START;
    const given = Int32Array.from(REGISTER_NAMES, (name, index) => {
      const value = input[name] ?? (junk ? JUNK[index] : 0);
      if (typeof value === 'number') return value;
      if (typeof value === 'string') return symbol(this.cartridge, value);
      const address = free;
      free += value.length + (value.length % 2);
      if (free > BUFFERS_END) {
        throw new RangeError(`A call has room for ${BUFFERS_END - BUFFERS_START} bytes of input.`);
      }
      const from = address & RAM_MASK;
      this.ram.set(value, from);
      buffers.push({ name, from, to: from + value.length });
      return address;
    });
    return { given, buffers };
  }

  private enter(given: Int32Array, stackTop: number): void {
    const { cpu, bus } = this;
    // A fault may have left the CPU halted or about to trace.
    if (bus.exception || cpu.entryDue || cpu.stopped || cpu.halted) cpu.reset();
    cpu.halted = bus.returned = false;
    bus.exception = bus.refused = undefined;
    cpu.sr = SUPERVISOR | INTERRUPT_MASK;
    for (let n = 0; n < 8; n++) cpu.d[n] = given[n];
    for (let n = 0; n < 7; n++) cpu.a[n] = given[8 + n];
    cpu.a[7] = stackTop - 4;
    bus.ram.setUint32((stackTop - 4) & RAM_MASK, RETURN_ADDRESS);
    cpu.pc = this.entry;
    cpu.clock = 0;
  }

  /** What the instruction at `address` has just done wrong, if anything. */
  private diagnose(address: number, stackTop: number, maxCycles: number): Fault | undefined {
    const { cpu, bus } = this;
    const fault = (kind: Fault['kind'], message: string) => ({ kind, address, message });
    const stack = cpu.a[7] & ADDRESS_MASK;
    const next = cpu.pc & ADDRESS_MASK;
    if (bus.exception) return exceptionFault(bus.exception, address);
    if (bus.refused) return accessFault(bus.refused, address);
    if (cpu.stopped) return fault('endless-loop', 'This waits for an interrupt, and none comes.');
    if (cpu.clock > maxCycles) {
      return fault('endless-loop', `The routine is still running after ${maxCycles} cycles.`);
    }
    if (stack < STACK_TOP - STACK_BYTES) {
      const message = `The stack has grown past ${STACK_BYTES} bytes. Is there a push or a call in a loop?`;
      return fault('runaway-stack', message);
    }
    if (cpu.pc === RETURN_ADDRESS && cpu.a[7] === stackTop) return undefined;
    if (cpu.pc === RETURN_ADDRESS || stack > stackTop) {
      return fault('unbalanced-stack', 'The pushes and pops on the stack do not match.');
    }
    if (next >= bus.rom.byteLength && next < RAM_START) {
      const message = `This goes on to ${hexAddress(next)}, where there is no code. Is an rts missing, or something left on the stack?`;
      return fault('wild-jump', message);
    }
    return undefined;
  }
}

/** Calls a routine once, with RAM that is clear but for the input. */
export const call = (
  cartridge: Cartridge,
  routine: string,
  input?: CallInput,
  options?: CallOptions,
): CallResult => new Caller(cartridge, routine).call(input, options);
