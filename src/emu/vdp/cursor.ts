/** The address and code registers: where the next word through the data port, or by DMA, goes. */
import type { VideoMemory } from './memory.ts';
import { Register } from './registers.ts';

/** The low four bits of a command's code. */
export const Access = {
  readVram: 0b0000,
  writeVram: 0b0001,
  writeCram: 0b0011,
  readVsram: 0b0100,
  writeVsram: 0b0101,
  readCram: 0b1000,
  readVramByte: 0b1100,
} as const;

export const CODE_DMA = 0x20;

export class Cursor {
  private readonly memory: VideoMemory;
  readonly state = {
    address: 0,
    code: 0,
    /** The last word written. Its bits show through wherever a read leaves a gap. */
    lastWord: 0,
  };

  constructor(memory: VideoMemory) {
    this.memory = memory;
  }

  get access(): number {
    return this.state.code & 0xf;
  }

  /** A write under any other code is lost, but still moves the address. */
  write(value: number): void {
    const { memory, access } = this;
    const { address } = this.state;
    const index = (address >> 1) & 0x3f;
    if (access === Access.writeVram) return this.writeVram(value);
    if (access === Access.writeCram) {
      memory.writeColour(index, value);
    } else if (access === Access.writeVsram && index < memory.vsram.length) {
      memory.vsram[index] = value & 0x7ff;
    }
    this.state.lastWord = value;
    this.advance();
  }

  writeVram(value: number): void {
    const { state } = this;
    const { address } = state;
    // An odd address swaps the bytes.
    const word = address & 1 ? ((value << 8) | (value >> 8)) & 0xffff : value;
    this.memory.writeVramWord(address & ~1, word);
    state.lastWord = value;
    this.advance();
  }

  /** Undefined if the code is not one for reading: the VDP then never answers. */
  read(): number | undefined {
    const { vram, view, cram, vsram } = this.memory;
    const { address, lastWord } = this.state;
    const index = (address >> 1) & 0x3f;
    this.advance();
    switch (this.access) {
      case Access.readVram:
        return view.getUint16(address & ~1);
      case Access.readVramByte:
        return (lastWord & 0xff00) | vram[address ^ 1];
      case Access.readCram:
        return (lastWord & ~0xeee) | cram[index];
      case Access.readVsram:
        return (lastWord & ~0x7ff) | vsram[index < vsram.length ? index : 0];
      default:
        return undefined;
    }
  }

  advance(): void {
    this.state.address = (this.state.address + this.memory.registers[Register.increment]) & 0xffff;
  }
}
