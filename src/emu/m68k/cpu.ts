/**
 * The Motorola 68000: its registers, its run loop, interrupts and exceptions. The instructions
 * themselves are in instructions/, and run as code that compiler.ts generates.
 *
 * Results and cycle counts are exact for each instruction. Left out: the prefetch queue (code that
 * overwrites the next instruction sees the change at once), the order of bus cycles within an
 * instruction, bus errors, and the jitter of an interrupt acknowledge.
 */
import { CodeMap } from './code-map.ts';
import { ADDRESS_MASK, Access, INTERRUPT_MASK, SUPERVISOR, SYSTEM_BITS, TRACE } from './state.ts';
import { C, N, OTHER_SP, SLOTS, SP, SYSTEM, V, Vector, X, Z } from './state.ts';
import type { Bus } from './state.ts';

export { Vector };
export type { Bus };

export interface CpuState {
  registers: Int32Array;
  pc: number;
  clock: number;
  interruptLevel: number;
  nonMaskable: boolean;
  tracing: boolean;
  stopped: boolean;
  halted: boolean;
}

export interface CpuException {
  vector: number;
  /** The address of the instruction that caused it. */
  pc: number;
  /** For an address error, the odd address. */
  address?: number;
}

/** With what an address error's stack frame needs. */
type Raised = CpuException & { access: number; opcodeAt: number };

/** Cycles from the end of an instruction's own work to the first instruction of the handler. */
const ENTRY_CYCLES = { trap: 30, trace: 34, interrupt: 44, addressError: 54 };
/** Keeps every time a small integer, which JavaScript engines handle fastest. */
const FAR = 2 ** 30 - 1024;

export class Cpu {
  private readonly registers = new Int32Array(SLOTS.length);
  /** Compiled code works on copies, so inside a bus call these are not current. */
  readonly d = this.registers.subarray(0, 8);
  readonly a = this.registers.subarray(8, 16);
  /** In cycles. A device adds to it to stall the CPU; the owner must keep it below 2^30. */
  clock = 0;
  /** Waiting in `stop` for an interrupt. */
  stopped = false;
  /** Dead until reset, after an address error within an address error. */
  halted = false;
  /** Called once the handler has been entered; not for interrupts. */
  onException: ((exception: CpuException) => void) | undefined = undefined;

  /** @internal When the running block must return. */
  limit = 0;
  /** @internal */
  romEnd = 0;

  private readonly bus: Bus;
  private code: CodeMap;
  private next = 0;
  private until = 0;
  private level = 0;
  private nonMaskable = false;
  /** The last instruction ran with the trace bit set. */
  private tracing = false;
  private raised: Raised | undefined = undefined;

  constructor(bus: Bus) {
    this.bus = bus;
    this.code = new CodeMap(bus, true);
    this.sr = SUPERVISOR | INTERRUPT_MASK;
  }

  get pc(): number {
    return this.next >>> 0;
  }
  set pc(address: number) {
    this.next = address | 0;
  }

  get sr(): number {
    const r = this.registers;
    const flag = (slot: number) => (slot === Z ? r[Z] === 0 : r[slot] < 0);
    return [C, V, Z, N, X].reduce((sr, slot, bit) => sr | (Number(flag(slot)) << bit), r[SYSTEM]);
  }
  set sr(value: number) {
    const r = this.registers;
    if ((r[SYSTEM] ^ value) & SUPERVISOR) [r[SP], r[OTHER_SP]] = [r[OTHER_SP], r[SP]];
    r[SYSTEM] = value & SYSTEM_BITS;
    r[C] = value << 31;
    r[V] = value << 30;
    r[Z] = ~value & 4;
    r[N] = value << 28;
    r[X] = value << 27;
  }

  get usp(): number {
    return this.registers[this.supervisor ? OTHER_SP : SP] >>> 0;
  }
  set usp(address: number) {
    this.registers[this.supervisor ? OTHER_SP : SP] = address;
  }

  get ssp(): number {
    return this.registers[this.supervisor ? SP : OTHER_SP] >>> 0;
  }
  set ssp(address: number) {
    this.registers[this.supervisor ? SP : OTHER_SP] = address;
  }

  /** `run` returns at the first instruction boundary at or past this. A bus call may move it. */
  get deadline(): number {
    return this.until;
  }
  set deadline(clock: number) {
    this.until = Math.ceil(Math.max(-FAR, Math.min(clock, FAR))) | 0;
    this.limit = Math.min(this.limit, this.until);
  }

  /** The interrupt pins, 0 to 7. */
  get interruptLevel(): number {
    return this.level;
  }
  set interruptLevel(level: number) {
    if (level === 7 && this.level !== 7) this.nonMaskable = true;
    this.level = level;
    if (this.interruptDue) this.limit = -FAR;
  }

  /** Whether compiled code may skip the bus for RAM and ROM. Watchpoints turn this off. */
  get direct(): boolean {
    return this.code.direct;
  }
  set direct(direct: boolean) {
    if (direct !== this.direct) this.code = new CodeMap(this.bus, direct);
  }

  /** Whether the next step enters an interrupt or trace handler, and runs no instruction. */
  get entryDue(): boolean {
    return this.tracing || this.interruptDue;
  }

  reset(): void {
    this.sr = SUPERVISOR | INTERRUPT_MASK;
    this.ssp = this.readLong(0);
    this.pc = this.readLong(4);
    this.stopped = this.tracing = this.nonMaskable = false;
    this.halted = (this.next & 1) !== 0;
  }

  run(deadline: number): void {
    this.deadline = deadline;
    this.romEnd = this.bus.rom.byteLength;
    while (this.clock < this.until) {
      if (!this.advance(this.until)) this.clock = this.until;
    }
  }

  /** Runs one instruction with any exception that it raises, or enters one interrupt or trace. */
  step(): void {
    this.romEnd = this.bus.rom.byteLength;
    this.advance(-FAR);
  }

  /** Call this after changing ROM. Code in RAM is checked as it runs. */
  forgetCode(): void {
    this.code = new CodeMap(this.bus, this.direct);
  }

  snapshot(): CpuState {
    const { pc, clock, interruptLevel, nonMaskable, tracing, stopped, halted } = this;
    const registers = this.registers.slice();
    // Flags hold spare bits; equal machines should give equal snapshots.
    for (const flag of [C, V, N, X]) registers[flag] >>= 31;
    registers[Z] = Number(registers[Z] !== 0);
    return { registers, pc, clock, interruptLevel, nonMaskable, tracing, stopped, halted };
  }

  restore({ registers, interruptLevel, ...rest }: CpuState): void {
    this.registers.set(registers);
    this.level = interruptLevel;
    Object.assign(this, rest);
  }

  /** @internal Compiled code names an exception here, and returns. */
  raise(vector: number, pc: number, address?: number, access = 0, opcodeAt = pc): void {
    this.raised = { vector, pc: pc >>> 0, address: address && address >>> 0, access, opcodeAt };
  }

  private get supervisor(): boolean {
    return (this.registers[SYSTEM] & SUPERVISOR) !== 0;
  }

  private get interruptDue(): boolean {
    return this.level > (this.registers[SYSTEM] & INTERRUPT_MASK) >> 8 || this.nonMaskable;
  }

  /** Does the next thing, or as many instructions as fit. Returns false if the CPU is asleep. */
  private advance(limit: number): boolean {
    if (this.halted) return false;
    if (this.tracing) this.enterTrace();
    else if (this.interruptDue) this.enterInterrupt();
    else if (this.stopped) return false;
    else if (this.next & 1) this.raise(Vector.addressError, this.pc, this.pc, Access.readProgram);
    else {
      this.tracing = (this.registers[SYSTEM] & TRACE) !== 0;
      this.limit = this.tracing ? -FAR : limit;
      const { run, base, at } = this.code.find(this.next);
      this.next = run(this, this.registers, this.bus, base, at);
    }
    while (this.raised) this.enterRaised(this.raised);
    return true;
  }

  private enterTrace(): void {
    this.raise(Vector.trace, this.pc);
    this.clock += ENTRY_CYCLES.trace - ENTRY_CYCLES.trap;
  }

  private enterInterrupt(): void {
    const level = this.nonMaskable ? 7 : this.level;
    this.nonMaskable = false;
    this.enter(Vector.interrupt + level, ENTRY_CYCLES.interrupt);
    this.registers[SYSTEM] = SUPERVISOR | (level << 8);
    this.bus.acknowledge(level);
  }

  private enterRaised({ access, opcodeAt, ...exception }: Raised): void {
    const { vector, address = 0 } = exception;
    this.raised = undefined;
    // Only an instruction that ran to its end is traced.
    const completed =
      vector >= Vector.trap || (vector >= Vector.zeroDivide && vector <= Vector.trapv);
    this.tracing &&= completed;
    if (vector === Vector.addressError) {
      const opcode = this.bus.fetch16(opcodeAt & ADDRESS_MASK & ~1);
      const status = (opcode & 0xffe0) | access | (this.supervisor ? 4 : 0);
      this.enter(vector, ENTRY_CYCLES.addressError, [opcode, address, address >>> 16, status]);
    } else this.enter(vector, ENTRY_CYCLES.trap);
    this.onException?.(exception);
  }

  /** Stacks the program counter, the status and any further words, and goes to the handler. */
  private enter(vector: number, cycles: number, further: number[] = []): void {
    const { pc, sr, registers } = this;
    this.sr = (sr | SUPERVISOR) & ~TRACE;
    this.stopped = false;
    this.clock += cycles;
    // With an odd stack, the address error could not be stacked either.
    this.halted = (registers[SP] & 1) !== 0;
    if (this.halted) return;
    for (const word of [pc, pc >>> 16, sr, ...further]) {
      registers[SP] -= 2;
      this.bus.write16(registers[SP] & ADDRESS_MASK, word & 0xffff);
    }
    this.pc = this.readLong(4 * vector);
    this.halted = vector === Vector.addressError && (this.next & 1) !== 0;
  }

  private readLong(address: number): number {
    return (this.bus.read16(address) << 16) | this.bus.read16(address + 2);
  }
}
