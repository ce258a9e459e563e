/**
 * The video display processor in Mode 5, a line at a time. This file wires its units together:
 *
 *     68000 ─ ports ─┬─ cursor ─ memory ─┬─ planes ──┬─ mixer ─ dac ─ screen
 *                   dma                  └─ sprites ─┘
 *
 * with the raster keeping time for all of them. Left out: Master System mode, interlace, 128 kB of
 * VRAM, the borders, CRAM dots, and changes within a line.
 */
import { Cursor } from './cursor.ts';
import { Dma, type DmaSource } from './dma.ts';
import { VideoMemory } from './memory.ts';
import { Ports } from './ports.ts';
import { Raster, type CpuPins } from './raster.ts';
import { Renderer } from './renderer.ts';
import { lineAt } from './timing.ts';

/** All of the VDP's state except VRAM, which snapshots store in pages. */
export type VdpState = ReturnType<Vdp['snapshot']>;

export class Vdp {
  readonly memory = new VideoMemory();
  /** For reading. To change them from outside, use `memory`'s methods or the ports. */
  readonly vram = this.memory.vram;
  readonly cram = this.memory.cram;
  readonly vsram = this.memory.vsram;
  readonly registers = this.memory.registers;

  readonly renderer = new Renderer(this.memory);
  private readonly cursor = new Cursor(this.memory);
  readonly raster: Raster;
  readonly dma: Dma;
  readonly ports: Ports;

  constructor(cpu: CpuPins, source: DmaSource, pal: boolean) {
    this.raster = new Raster(cpu, this.memory, this.renderer, pal);
    this.dma = new Dma(this.memory, this.raster, this.cursor, source);
    this.ports = new Ports(this.memory, this.raster, this.cursor, this.dma);
  }

  /** The line that the beam is on: 0 is the top of the picture, and the blank above is negative. */
  get line(): number {
    return lineAt(this.raster.now());
  }

  /** Moves every remembered time back by a frame. */
  beginFrame(): void {
    const { raster, dma } = this;
    const ports = this.ports.state;
    const { clocksPerFrame } = raster;
    const earlier = (time: number) => Math.max(time - clocksPerFrame, -clocksPerFrame);
    ports.fifoEmptyAt = earlier(ports.fifoEmptyAt);
    ports.fifoFullUntil = earlier(ports.fifoFullUntil);
    dma.state.busyUntil = earlier(dma.state.busyUntil);
    raster.beginFrame();
    this.ports.forgetShortcuts();
  }

  /** The CPU has taken an interrupt. */
  acknowledge(): void {
    this.raster.acknowledge();
    this.ports.forgetShortcuts();
  }

  snapshot() {
    return {
      registers: this.registers.slice(),
      cram: this.cram.slice(),
      vsram: this.vsram.slice(),
      spriteCache: this.memory.spriteCache.slice(),
      raster: { ...this.raster.state },
      cursor: { ...this.cursor.state },
      dma: { ...this.dma.state },
      ports: { ...this.ports.state },
    };
  }

  /** VRAM must have been put back first. */
  restore(state: VdpState): void {
    this.registers.set(state.registers);
    this.cram.set(state.cram);
    this.vsram.set(state.vsram);
    this.memory.spriteCache.set(state.spriteCache);
    this.memory.refresh();
    this.renderer.fetchedLine = -1;
    Object.assign(this.raster.state, state.raster);
    Object.assign(this.cursor.state, state.cursor);
    Object.assign(this.dma.state, state.dma);
    Object.assign(this.ports.state, state.ports);
    this.ports.forgetShortcuts();
  }
}
