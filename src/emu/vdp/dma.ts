/**
 * The three kinds of DMA. A transfer from the 68000's memory freezes the CPU, and moves a line's
 * worth at a time, so one that overruns the blank slows down and tears the picture. A fill or a
 * copy leaves the CPU running: here its bytes move at once, and the busy flag lasts the true time.
 */
import { Access, CODE_DMA, type Cursor } from './cursor.ts';
import type { VideoMemory } from './memory.ts';
import type { Raster } from './raster.ts';
import { Register } from './registers.ts';
import { CLOCKS_PER_CYCLE, CLOCKS_PER_LINE, lineAt, slotsPerLine } from './timing.ts';

/** The 68000's memory, as DMA reads it. */
export interface DmaSource {
  fetch16(address: number): number;
}

export interface DmaTransfer {
  kind: 'transfer' | 'fill' | 'copy';
  /** A 68000 address for a transfer, a VRAM address for a copy, the word written for a fill. */
  source: number;
  target: 'vram' | 'cram' | 'vsram';
  address: number;
  bytes: number;
  /** Where the beam was at the start and at the end. Lines of the vertical blank are negative. */
  line: number;
  endLine: number;
  /** How long it takes. The CPU is frozen for that long only by a transfer. */
  cycles: number;
}

export function dmaKind(registers: Uint8Array): DmaTransfer['kind'] {
  const mode = registers[Register.dmaSourceHigh] >> 6;
  return mode < 2 ? 'transfer' : mode === 2 ? 'fill' : 'copy';
}

export class Dma {
  private readonly memory: VideoMemory;
  private readonly raster: Raster;
  private readonly cursor: Cursor;
  private readonly source: DmaSource;
  readonly state = {
    /** What a transfer has still to move when a frame ends in the middle of it. */
    wordsLeft: 0,
    busyUntil: -0x3fffffff,
  };
  onStart: ((transfer: DmaTransfer) => void) | undefined = undefined;

  constructor(memory: VideoMemory, raster: Raster, cursor: Cursor, source: DmaSource) {
    this.memory = memory;
    this.raster = raster;
    this.cursor = cursor;
    this.source = source;
  }

  get kind(): DmaTransfer['kind'] {
    return dmaKind(this.memory.registers);
  }

  /** Starts the DMA that the registers describe. A fill uses the word last written. */
  start(time: number): void {
    const { memory, cursor, kind } = this;
    const length = this.registerPair(Register.dmaLengthLow) || 0x10000;
    const slotsEach = kind === 'copy' ? 2 : kind === 'fill' ? 1 : this.slotsPerWord;
    const end = this.timeAfter(time, length * slotsEach);
    if (this.onStart) this.onStart(this.describe(length, time, end));
    cursor.state.code &= ~CODE_DMA;
    this.setRegisterPair(Register.dmaLengthLow, 0);

    if (kind === 'transfer') {
      this.state.wordsLeft = length;
      this.state.busyUntil = time;
      this.resume();
      return;
    }
    const from = this.registerPair(Register.dmaSourceLow);
    const { lastWord } = cursor.state;
    for (let i = 0; i < length; i++) {
      if (kind === 'fill' && cursor.access !== Access.writeVram) {
        cursor.write(lastWord);
        continue;
      }
      // Bytes go to, and come from, the other half of the addressed word.
      const byte = kind === 'fill' ? lastWord >> 8 : memory.vram[((from + i) & 0xffff) ^ 1];
      memory.writeVramByte(cursor.state.address ^ 1, byte);
      cursor.advance();
    }
    this.setRegisterPair(Register.dmaSourceLow, from + length);
    this.state.busyUntil = end;
  }

  /** Carries a transfer on to its end, or to the frame's. */
  resume(): void {
    const { state, raster, cursor, source, slotsPerWord } = this;
    // Only the low 16 bits of the word address count up, so the source wraps within 128 kB.
    const bank = this.sourceBank;
    let from = this.registerPair(Register.dmaSourceLow);
    let time = state.busyUntil;
    while (state.wordsLeft > 0 && time < raster.frameEnd) {
      raster.catchUp(time);
      const room = Math.ceil(this.slotsLeftInLine(time) / slotsPerWord);
      const words = Math.min(state.wordsLeft, room);
      for (let i = 0; i < words; i++) cursor.write(source.fetch16(bank | ((from++ & 0xffff) << 1)));
      if (cursor.access === Access.writeCram) raster.repaintIfInBlank(time);
      state.wordsLeft -= words;
      time = this.timeAfter(time, words * slotsPerWord);
    }
    this.setRegisterPair(Register.dmaSourceLow, from);
    state.busyUntil = time;
    raster.stallUntil(time);
  }

  /** VRAM is a byte wide; CRAM and VSRAM take a word at once. */
  get slotsPerWord(): number {
    return this.cursor.access === Access.writeVram ? 2 : 1;
  }

  /** The time between two access slots, on the line that holds `time`. */
  slotClocks(time: number): number {
    const { raster } = this;
    while (time >= raster.frameEnd) time -= raster.clocksPerFrame;
    return CLOCKS_PER_LINE / slotsPerLine(this.memory.settings.h40, raster.isDrawing(time));
  }

  private slotsLeftInLine(time: number): number {
    return ((lineAt(time) + 1) * CLOCKS_PER_LINE - time) / this.slotClocks(time);
  }

  private timeAfter(time: number, slots: number): number {
    for (let room = this.slotsLeftInLine(time); slots > room; room = this.slotsLeftInLine(time)) {
      slots -= room;
      time = (lineAt(time) + 1) * CLOCKS_PER_LINE;
    }
    return time + (Math.round(slots * this.slotClocks(time)) | 0);
  }

  private get sourceBank(): number {
    return (this.memory.registers[Register.dmaSourceHigh] & 0x7f) << 17;
  }

  private registerPair(low: number): number {
    return this.memory.registers[low] | (this.memory.registers[low + 1] << 8);
  }

  private setRegisterPair(low: number, value: number): void {
    this.memory.registers[low] = value;
    this.memory.registers[low + 1] = value >> 8;
  }

  private describe(length: number, start: number, end: number): DmaTransfer {
    const { kind } = this;
    const { access, state } = this.cursor;
    const from = this.registerPair(Register.dmaSourceLow);
    let target: DmaTransfer['target'] = 'vram';
    if (kind !== 'copy' && access === Access.writeCram) target = 'cram';
    if (kind !== 'copy' && access === Access.writeVsram) target = 'vsram';
    return {
      kind,
      source: { transfer: this.sourceBank | (from << 1), fill: state.lastWord, copy: from }[kind],
      target,
      address: state.address,
      bytes: kind === 'transfer' || target !== 'vram' ? length * 2 : length,
      line: lineAt(start),
      endLine: lineAt(end),
      cycles: Math.ceil((end - start) / CLOCKS_PER_CYCLE),
    };
  }
}
