/**
 * Collects the JavaScript for one instruction, and counts its cycles: four for each word that
 * crosses the bus, plus whatever the instruction spends idle.
 *
 * Besides the registers (see SLOTS), the text can use `t` (the clock), `end` (when to stop),
 * `base` (the block's address), `pc` (where to go on, as an offset from `base`), `cpu`, `bus`,
 * `ram`, `rom` and `alu`. Only numbers are ever put into it from the program. Values of every size
 * are held sign-extended to 32 bits. The text is terse because parsing it is most of the cost of
 * starting a program.
 */
import type { Instruction } from './decode.ts';
import type { Size } from './encodings.ts';
import { ADDRESS_MASK, Access, BUS_CYCLE, RAM_MASK, RAM_START, Vector } from './state.ts';

/** A JavaScript expression. */
export type Code = string;
export type Meaning = (e: Emitter, instruction: Instruction) => void;

export const BITS = { b: 8, w: 16, l: 32 } as const;

export const extend = (value: Code, size: Size): Code =>
  size === 'l' ? `(${value}|0)` : `((${value})<<${32 - BITS[size]}>>${32 - BITS[size]})`;

const isConstant = (value: Code) => /^(\d+|\(-\d+\))$/.test(value);
const valueOf = (text: Code) => Number(text.replace(/[()]/g, ''));
const transferCycles = (size: Size) => (size === 'l' ? 2 * BUS_CYCLE : BUS_CYCLE);

/** A number as an expression that is safe beside any operator. */
export const constant = (value: number): Code => (value < 0 ? `(${value})` : `${value}`);

export const unsigned = (value: Code, size: Size): Code =>
  size === 'l' ? value : `(${value}&${2 ** BITS[size] - 1})`;

/** An address given as an offset from the start of the block, so that blocks can be anywhere. */
export const relative = (offset: number): Code => `(base+${offset}|0)`;

export interface BlockContext {
  /** Whether RAM and ROM are reached without calling the bus. */
  direct: boolean;
  /** The case number of each instruction in the block, by offset. */
  cases: Map<number, number>;
}

export class Emitter {
  readonly size: Size;
  /** The offset of the next instruction. */
  readonly next: number;
  /** Cycles so far that the text has not added to `t`. */
  cycles: number;
  text = '';
  /** Whether the next opcode has been fetched, so that an address error stacks that one. */
  prefetched = false;
  private temporaries = 0;
  private readonly offset: number;
  private readonly block: BlockContext;

  constructor(block: BlockContext, offset: number, words: number, size: Size = 'w') {
    this.block = block;
    this.offset = offset;
    this.size = size;
    this.next = offset + 2 * words;
    this.cycles = BUS_CYCLE * words;
  }

  emit(statement: string): void {
    this.text += `${statement};`;
  }

  /** A new variable, which the caller may change. */
  variable(value?: Code): Code {
    const name = `_${this.temporaries++}`;
    this.emit(value === undefined ? `var ${name}` : `var ${name}=${value}`);
    return name;
  }

  /** Evaluates an expression here and now, and names the result. */
  hold(value: Code): Code {
    return isConstant(value) || /^_\d+$/.test(value) ? value : this.variable(value);
  }

  idle(cycles: number | Code): void {
    if (typeof cycles === 'number') this.cycles += cycles;
    else this.emit(`t=t+(${cycles})|0`);
  }

  /** Emits a side path that ends in a jump or an exception. */
  when(condition: Code, body: () => void): void {
    const { cycles } = this;
    this.text += `if(${condition}){`;
    body();
    this.text += '}';
    this.cycles = cycles;
  }

  read(address: Code, size: Size, access: number = Access.readData): Code {
    const get = `getInt${BITS[size]}`;
    const known = this.knownRamOffset(address, size);
    if (known !== undefined) {
      this.cycles += transferCycles(size);
      return this.variable(`ram.${get}(${known})`);
    }
    const value = this.variable();
    const at = this.busAddress(address, size, access);
    const call =
      size === 'l'
        ? `bus.read16(${at})<<16|bus.read16(${at}+2&${ADDRESS_MASK})`
        : extend(`bus.read${BITS[size]}(${at})`, size);
    if (this.block.direct) {
      this.emit(`if(${this.inRam(at, size)})${value}=ram.${get}(${at}&${RAM_MASK})`);
      this.emit(`else if(${at}<romEnd${size === 'l' ? '-2' : ''})${value}=rom.${get}(${at})`);
      this.text += 'else';
    }
    this.callBus(`${value}=${call}`, size);
    return value;
  }

  write(address: Code, size: Size, code: Code, lowWordFirst = false): void {
    const set = `ram.setInt${BITS[size]}`;
    const known = this.knownRamOffset(address, size);
    if (known !== undefined) {
      this.cycles += transferCycles(size);
      return this.emit(`${set}(${known},${code})`);
    }
    const value = this.hold(code);
    const at = this.busAddress(address, size, Access.writeData, lowWordFirst ? 2 : 0);
    const halves = [
      `bus.write16(${at},${value}>>>16)`,
      `bus.write16(${at}+2&${ADDRESS_MASK},${value}&65535)`,
    ];
    if (lowWordFirst) halves.reverse();
    if (this.block.direct) {
      this.emit(`if(${this.inRam(at, size)})${set}(${at}&${RAM_MASK},${value})`);
      this.text += 'else';
    }
    const call = `bus.write${BITS[size]}(${at},${unsigned(value, size)})`;
    this.callBus(size === 'l' ? halves.join(';') : call, size);
  }

  push(value: Code): void {
    const held = this.hold(value);
    this.emit('a7=a7-4|0');
    this.write('a7', 'l', held);
  }

  pop(size: 'w' | 'l'): Code {
    const value = this.read('a7', size);
    this.emit(`a7=a7+${BITS[size] / 8}|0`);
    return value;
  }

  /** Raises an address error if the CPU could not fetch code from here. */
  checkTarget(address: Code): void {
    this.checkEven(address, Access.readProgram, 0);
  }

  /** Leaves the block for an address that `checkTarget` has passed. */
  jump(address: Code): void {
    this.leave(`${address}-base|0`);
  }

  /** Goes to an offset, staying in the block if the offset is in it and there is time left. */
  branch(offset: number): void {
    const inside = this.block.cases.get(offset);
    if (offset & 1) this.checkTarget(relative(offset));
    if (inside === undefined) return this.leave(offset);
    this.finish(offset);
    this.emit(`at=${inside};continue`);
  }

  /** Ends the instruction. The block stops here if its time is up. */
  finish(offset = this.next): void {
    this.text += `if((t=t+${this.cycles}|0)>=end){pc=${offset};break run}`;
  }

  /** Takes an exception whose handler returns to the next instruction. */
  trap(vector: number): void {
    this.emit(`cpu.raise(${vector},base+${this.offset})`);
    this.leave(this.next);
  }

  /** Takes an exception instead of running the instruction. */
  refuse(vector: number): void {
    this.emit(`cpu.raise(${vector},base+${this.offset})`);
    this.leave(this.offset, BUS_CYCLE);
  }

  private leave(offset: number | Code, cycles = this.cycles): void {
    this.emit(`t=t+${cycles}|0;pc=${offset};break run`);
  }

  private checkEven(address: Code, access: number, firstByte: number): void {
    if (isConstant(address) && !(valueOf(address) & 1)) return;
    this.when(`${address}&1`, () => {
      const details = [
        Vector.addressError,
        `base+${this.offset}`,
        `${address}+${firstByte}`,
        access,
      ];
      if (this.prefetched) details.push(`base+${this.next}`);
      this.emit(`cpu.raise(${details.join()})`);
      this.leave(this.next);
    });
  }

  /** Where in RAM a constant address lies, if the access needs no check as it runs. */
  private knownRamOffset(address: Code, size: Size): number | undefined {
    if (!this.block.direct || !isConstant(address)) return undefined;
    const at = valueOf(address) & ADDRESS_MASK;
    const offset = at & RAM_MASK;
    const fits = size === 'b' || (!(at & 1) && offset + BITS[size] / 8 <= RAM_MASK + 1);
    return at >= RAM_START && fits ? offset : undefined;
  }

  private busAddress(address: Code, size: Size, access: number, firstByte = 0): Code {
    if (size !== 'b') this.checkEven(address, access, firstByte);
    return this.hold(`${address}&${ADDRESS_MASK}`);
  }

  /** A long word that straddles the end of RAM is left to the bus. */
  private inRam(at: Code, size: Size): Code {
    return `${at}>=${RAM_START}` + (size === 'l' ? `&&(${at}&${RAM_MASK})!==${RAM_MASK - 1}` : '');
  }

  /** A device sees the time of the access, and may stall the CPU or end the block early. */
  private callBus(call: string, size: Size): void {
    const { cycles } = this;
    this.text += `{cpu.clock=t+${cycles}|0;${call};t=cpu.clock-${cycles}|0;end=cpu.limit|0}`;
    this.cycles += transferCycles(size);
  }
}
