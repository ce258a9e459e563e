/**
 * The beam: the VDP's clock, its interrupts, and the drawing of lines as their time comes.
 *
 * Nothing here runs beside the CPU. Whatever could see or change the picture calls `catchUp` first,
 * which does all that has fallen due since the last call. So the CPU need stop only for interrupts,
 * and most frames are drawn in one go at their end.
 */
import type { VideoMemory } from './memory.ts';
import { Register } from './registers.ts';
import type { Renderer } from './renderer.ts';
import { SPRITE_COLLISION, SPRITE_OVERFLOW } from './sprites.ts';
import {
  CLOCKS_PER_CYCLE,
  CLOCKS_PER_LINE,
  FIRST_PIXEL,
  linesPerFrame,
  lineTiming,
} from './timing.ts';

/** The CPU, as far as the VDP is wired to it. */
export interface CpuPins {
  clock: number;
  deadline: number;
  interruptLevel: number;
}

const LINE_INTERRUPT_LEVEL = 4;
const FRAME_INTERRUPT_LEVEL = 6;
const NEVER = 0x3fffffff;

export function powerOnRaster(pal: boolean) {
  const origin = (224 - linesPerFrame(pal)) * CLOCKS_PER_LINE;
  return {
    /** The time at which the CPU's clock read 0. */
    origin,
    /** The size of this frame's picture, fixed once it has begun. */
    width: 256,
    height: 224,
    /** The first line that has not begun. */
    nextLine: 0,
    frameInterruptTime: NEVER,
    frameInterruptPending: false,
    lineInterruptPending: false,
    lineCounter: 0,
    /** Overflow and collision since the status was last read. */
    spriteFlags: 0,
    lastSpriteScan: 0,
  };
}

export type RasterState = ReturnType<typeof powerOnRaster>;

export class Raster {
  readonly cpu: CpuPins;
  private readonly memory: VideoMemory;
  private readonly renderer: Renderer;
  readonly pal: boolean;
  readonly state: RasterState;
  draw = true;

  constructor(cpu: CpuPins, memory: VideoMemory, renderer: Renderer, pal: boolean) {
    this.cpu = cpu;
    this.memory = memory;
    this.renderer = renderer;
    this.pal = pal;
    this.state = powerOnRaster(pal);
  }

  now(): number {
    return this.state.origin + this.cpu.clock * CLOCKS_PER_CYCLE;
  }

  /** The first reading of the CPU's clock at or after a time. */
  clockAt(time: number): number {
    return Math.ceil((time - this.state.origin) / CLOCKS_PER_CYCLE) | 0;
  }

  stallUntil(time: number): void {
    this.cpu.clock = Math.max(this.cpu.clock, this.clockAt(time));
  }

  get frameEnd(): number {
    return this.state.height * CLOCKS_PER_LINE;
  }

  get clocksPerFrame(): number {
    return linesPerFrame(this.pal) * CLOCKS_PER_LINE;
  }

  /** Whether the VDP is busy with the picture, which it starts to fetch one line early. */
  isDrawing(time: number): boolean {
    return time >= -CLOCKS_PER_LINE && time < this.frameEnd && this.memory.settings.display;
  }

  /** The time of the next thing that the CPU must stop for. */
  nextEvent(): number {
    const { nextLine, lineCounter, frameInterruptTime } = this.state;
    const next = Math.min(frameInterruptTime, this.frameEnd);
    if (!this.memory.settings.lineInterrupt) return next;
    const counter = nextLine === 0 ? this.memory.registers[Register.lineInterval] : lineCounter;
    return Math.min(next, (nextLine + counter) * CLOCKS_PER_LINE);
  }

  catchUp(time: number): void {
    const { state } = this;
    if (time >= state.nextLine * CLOCKS_PER_LINE || time >= state.frameInterruptTime) {
      this.advance(time);
    }
  }

  /** A colour changed before the current line's first pixel, so that line shows it too. */
  repaintIfInBlank(time: number): void {
    const line = this.state.nextLine - 1;
    if (line < 0 || line >= this.state.height || !this.draw) return;
    if (time < line * CLOCKS_PER_LINE + FIRST_PIXEL) this.renderer.redrawLine(line);
  }

  /** To be called after any change to the registers. */
  reschedule(): void {
    const { state, cpu } = this;
    if (state.nextLine === 0) {
      state.width = this.memory.settings.h40 ? 320 : 256;
      state.height = this.memory.settings.v30 && this.pal ? 240 : 224;
    }
    this.driveInterruptPins();
    cpu.deadline = Math.min(cpu.deadline, this.clockAt(this.nextEvent()));
  }

  /** The VDP does not see which level the CPU took: it clears the higher one that it is raising. */
  acknowledge(): void {
    const { state } = this;
    if (state.frameInterruptPending && this.memory.settings.frameInterrupt) {
      state.frameInterruptPending = false;
    } else {
      state.lineInterruptPending = false;
    }
    this.driveInterruptPins();
  }

  /** The picture is over: the vertical blank begins, and times now count to the next picture. */
  beginFrame(): void {
    const { state } = this;
    const blankStart = this.frameEnd - this.clocksPerFrame;
    state.frameInterruptTime = blankStart + lineTiming(this.memory.settings.h40).zeroTime;
    state.origin = this.now() - this.clocksPerFrame;
    this.cpu.clock = 0;
    state.nextLine = 0;
    state.lastSpriteScan = 0;
    this.reschedule();
  }

  private advance(time: number): void {
    const { state } = this;
    if (time >= state.frameInterruptTime) {
      state.frameInterruptTime = NEVER;
      state.frameInterruptPending = true;
    }
    while (state.nextLine <= state.height && time >= state.nextLine * CLOCKS_PER_LINE) {
      this.beginLine(state.nextLine++);
    }
    this.driveInterruptPins();
  }

  /** A line is fetched as its interrupt is raised, so what the handler scrolls is the next one. */
  private beginLine(line: number): void {
    const { state, renderer } = this;
    const interval = this.memory.registers[Register.lineInterval];
    if (line === 0) state.lineCounter = interval;
    if (state.lineCounter-- === 0) {
      state.lineCounter = interval;
      state.lineInterruptPending = true;
    }
    // The counter also runs on the first line of the blank.
    if (line === state.height) return;

    if (this.draw) {
      renderer.resize(state.width, state.height);
      state.lastSpriteScan = renderer.drawLine(line, state.lastSpriteScan);
    } else {
      state.lastSpriteScan = renderer.skipLine(line, state.lastSpriteScan, state.spriteFlags);
    }
    state.spriteFlags |= state.lastSpriteScan & (SPRITE_COLLISION | SPRITE_OVERFLOW);
    state.lastSpriteScan &= ~SPRITE_COLLISION;
  }

  private driveInterruptPins(): void {
    const { state } = this;
    const { frameInterrupt, lineInterrupt } = this.memory.settings;
    let level = 0;
    if (state.lineInterruptPending && lineInterrupt) level = LINE_INTERRUPT_LEVEL;
    if (state.frameInterruptPending && frameInterrupt) level = FRAME_INTERRUPT_LEVEL;
    this.cpu.interruptLevel = level;
  }
}
