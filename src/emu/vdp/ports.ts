/**
 * What the 68000 sees of the VDP: the data port, the control port with its status, and the HV
 * counter. Written words take effect at once; the four-word FIFO is modelled by the time it costs.
 */
import { Access, CODE_DMA, type Cursor } from './cursor.ts';
import type { Dma } from './dma.ts';
import type { VideoMemory } from './memory.ts';
import type { CpuPins, Raster } from './raster.ts';
import { decodeRegisters, Register, REGISTER_COUNT, SETTINGS_REGISTERS } from './registers.ts';
import { CLOCKS_PER_LINE, hCounter, lineAt, lineTiming, vCounter } from './timing.ts';

export const Status = {
  pal: 0x001,
  dmaBusy: 0x002,
  horizontalBlank: 0x004,
  verticalBlank: 0x008,
  frameInterrupt: 0x080,
  fifoFull: 0x100,
  fifoEmpty: 0x200,
} as const;

/** The VDP does not drive the top six bits; this is what Sega's manual gives for them. */
const STATUS_UNUSED = 0x3400;
const FIFO_WORDS = 4;

export class Ports {
  private readonly cpu: CpuPins;
  private readonly memory: VideoMemory;
  private readonly raster: Raster;
  private readonly cursor: Cursor;
  private readonly dma: Dma;
  readonly state = {
    /** A command is two words, and the first has arrived. */
    halfCommand: false,
    fifoFullUntil: -0x3fffffff,
    fifoEmptyAt: -0x3fffffff,
    latchedCounter: 0,
  };

  /** Shortcuts, good until these readings of the CPU's clock. They are no part of the state. */
  private streamUntil = 0;
  private statusUntil = 0;
  private steadyStatus = 0;

  constructor(memory: VideoMemory, raster: Raster, cursor: Cursor, dma: Dma) {
    this.cpu = raster.cpu;
    this.memory = memory;
    this.raster = raster;
    this.cursor = cursor;
    this.dma = dma;
  }

  /** Most words are part of a stream to VRAM during a blank, and need none of the checks. */
  writeData(value: number): void {
    if (this.cpu.clock < this.streamUntil) this.cursor.writeVram(value);
    else this.writeDataWithCare(value);
  }

  /** To be called when anything but the passing of time may have changed what the ports do. */
  forgetShortcuts(): void {
    this.streamUntil = this.statusUntil = 0;
  }

  private writeDataWithCare(value: number): void {
    const { raster, cursor } = this;
    this.forgetShortcuts();
    this.state.halfCommand = false;
    let time = raster.now();
    if (raster.isDrawing(time)) time = this.joinFifo(time);
    raster.catchUp(time);
    cursor.write(value);
    if (cursor.access === Access.writeCram) raster.repaintIfInBlank(time);
    if (cursor.state.code & CODE_DMA && this.dma.kind === 'fill') this.dma.start(time);
    if (cursor.access === Access.writeVram && !raster.isDrawing(time)) {
      this.streamUntil = raster.clockAt((lineAt(time) + 1) * CLOCKS_PER_LINE);
    }
  }

  /** Undefined if the VDP is not set up for reading, which hangs the console. */
  readData(): number | undefined {
    this.state.halfCommand = false;
    this.raster.stallUntil(this.state.fifoEmptyAt);
    return this.cursor.read();
  }

  writeControl(value: number): void {
    const { state, raster } = this;
    const command = this.cursor.state;
    this.forgetShortcuts();
    if (state.halfCommand) {
      state.halfCommand = false;
      command.address = (command.address & 0x3fff) | ((value & 3) << 14);
      command.code = (command.code & 3) | ((value >> 2) & (this.memory.settings.dma ? 0x3c : 0x1c));
      if (command.code & CODE_DMA && this.dma.kind !== 'fill') {
        raster.catchUp(raster.now());
        this.dma.start(Math.max(raster.now(), state.fifoEmptyAt));
      }
      return;
    }
    // A register write passes through the same latches, and so spoils the last command.
    command.address = (command.address & 0xc000) | (value & 0x3fff);
    command.code = (command.code & 0x3c) | (value >> 14);
    if (value >> 14 === 0b10) this.writeRegister((value >> 8) & 0x1f, value & 0xff);
    else state.halfCommand = true;
  }

  /** Programs wait by reading this over and over, and it changes only a few times in a line. */
  readStatus(): number {
    return this.cpu.clock < this.statusUntil ? this.steadyStatus : this.workOutStatus();
  }

  /** Reading forgets half a command, and clears the sprite flags. */
  private workOutStatus(): number {
    const { state, raster } = this;
    const beam = raster.state;
    const time = raster.now();
    raster.catchUp(time);
    const { blankStart, blankEnd } = lineTiming(this.memory.settings.h40);
    const timeInLine = time - lineAt(time) * CLOCKS_PER_LINE;

    let status = STATUS_UNUSED;
    if (raster.pal) status |= Status.pal;
    if (time < this.dma.state.busyUntil) status |= Status.dmaBusy;
    if (timeInLine >= blankStart && timeInLine < blankEnd) status |= Status.horizontalBlank;
    if (!raster.isDrawing(time)) status |= Status.verticalBlank;
    if (beam.frameInterruptPending) status |= Status.frameInterrupt;
    if (time < state.fifoFullUntil) status |= Status.fifoFull;
    if (time >= state.fifoEmptyAt) status |= Status.fifoEmpty;

    if (status & Status.fifoEmpty && !(status & Status.dmaBusy)) {
      let edge = timeInLine < blankStart ? blankStart : blankEnd;
      if (timeInLine >= blankEnd) edge = CLOCKS_PER_LINE;
      this.statusUntil = raster.clockAt(
        Math.min(time - timeInLine + edge, beam.frameInterruptTime),
      );
      this.steadyStatus = status;
    }
    status |= beam.spriteFlags;
    beam.spriteFlags = 0;
    state.halfCommand = false;
    return status;
  }

  readCounter(): number {
    const { latchCounter, h40, v30 } = this.memory.settings;
    if (latchCounter) return this.state.latchedCounter;
    const time = this.raster.now();
    const line = lineAt(time);
    const h = hCounter(time - line * CLOCKS_PER_LINE, h40);
    return (vCounter(line, this.raster.pal, v30) << 8) | h;
  }

  private writeRegister(index: number, value: number): void {
    const { memory, raster } = this;
    const before = memory.settings;
    // Master System mode has only the first eleven registers.
    if (index >= (before.mode5 ? REGISTER_COUNT : 11) || memory.registers[index] === value) return;
    if (index !== Register.lineInterval && !(SETTINGS_REGISTERS & (1 << index))) {
      memory.registers[index] = value;
      return;
    }
    const time = raster.now();
    raster.catchUp(time);
    if (index === Register.mode1) this.state.latchedCounter = this.readCounter();
    memory.registers[index] = value;
    const after = (memory.settings = decodeRegisters(memory.registers));
    memory.namesChanged = true;
    if (after.h40 !== before.h40) memory.spritesChanged = true;
    if (after.backdrop !== before.backdrop) memory.coloursChanged = true;
    if (after.backdrop !== before.backdrop || after.display !== before.display) {
      raster.repaintIfInBlank(time);
    }
    raster.reschedule();
  }

  /** Queues a word, and returns when the CPU was let go. In a blank the FIFO keeps up by itself. */
  private joinFifo(time: number): number {
    const { state, dma } = this;
    const wordClocks = Math.round(dma.slotsPerWord * dma.slotClocks(time)) | 0;
    this.raster.stallUntil(state.fifoFullUntil);
    state.fifoEmptyAt = Math.max(state.fifoEmptyAt, time) + wordClocks;
    state.fifoFullUntil = state.fifoEmptyAt - (FIFO_WORDS - 1) * wordClocks;
    return this.raster.now();
  }
}
