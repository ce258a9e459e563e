/**
 * A Mega Drive, and the one driver for tests, the command line and the widgets.
 *
 * A frame runs from the start of one vertical blank to the start of the next, so a pad or a poke
 * set between frames is seen by the very next interrupt handler. Runs are deterministic: the same
 * ROM, pads and pokes give the same state, however the run is cut up and whether or not it draws.
 */
import { RAM_START, SystemBus, type MemoryAccess } from './bus.ts';
import { hexAddress, type Condition } from './conditions.ts';
import { fillWithGarbage } from './garbage.ts';
import type { Cpu } from './m68k/cpu.ts';
import { Snapshots, type Snapshot } from './snapshot.ts';
import type { Screen } from './vdp/renderer.ts';
import { CLOCKS_PER_LINE } from './vdp/timing.ts';
import type { Vdp } from './vdp/vdp.ts';

export interface MachineOptions {
  /** A 50 Hz console. */
  pal?: boolean;
  /** False makes an early console, whose VDP needs no unlocking. */
  tmss?: boolean;
  /** Starts with garbage from this seed in every memory, instead of zeros. */
  garbageSeed?: number;
}

export class Machine {
  readonly bus: SystemBus;
  readonly cpu: Cpu;
  readonly vdp: Vdp;
  readonly ram: Uint8Array;
  readonly rom: Uint8Array;
  /** What was last drawn, for reading only. A snapshot does not keep it. */
  readonly screen: Screen;
  readonly pal: boolean;
  private readonly counters = { frame: 0, cyclesBeforeFrame: 0 };
  private readonly snapshots: Snapshots;
  private readonly powerOn: Snapshot;

  constructor(rom: Uint8Array, { pal = false, tmss = true, garbageSeed }: MachineOptions = {}) {
    const romBuffer = new ArrayBuffer(rom.length + (rom.length & 1));
    this.rom = new Uint8Array(romBuffer);
    this.rom.set(rom);
    this.pal = pal;
    this.bus = new SystemBus(romBuffer, pal, tmss);
    this.cpu = this.bus.cpu;
    this.vdp = this.bus.vdp;
    this.ram = new Uint8Array(this.bus.ram.buffer);
    this.screen = this.vdp.renderer.screen;
    if (garbageSeed !== undefined) fillWithGarbage(this.bus, garbageSeed);
    this.snapshots = new Snapshots(this.bus, this.counters);
    this.powerOn = this.snapshot();
    this.cpu.reset();
  }

  /** Frames finished since power-on. */
  get frame(): number {
    return this.counters.frame;
  }

  /** CPU cycles since power-on. */
  get cycles(): number {
    return this.counters.cyclesBeforeFrame + this.cpu.clock;
  }

  /** Why the console is stuck, if it is; `describeCondition` puts it in words. */
  get condition(): Condition | undefined {
    if (this.cpu.halted) {
      return this.bus.state.lockUp ?? { kind: 'double-fault', address: this.cpu.a[7] };
    }
    const address = this.bus.z80.awaitedAddress;
    return address === undefined ? undefined : { kind: 'z80-wait', address };
  }

  /** Switches the console off and on again. Patches to the ROM stay. */
  reset(): void {
    this.restore(this.powerOn);
    this.cpu.reset();
  }

  /** Holds these `Button` bits until further notice. */
  setPad(buttons: number, port = 0): void {
    this.bus.io.pads[port] = buttons;
  }

  /** Runs to the end of the current frame. Without `draw` it is quicker, and the screen stays. */
  runFrame({ draw = true } = {}): void {
    const { raster } = this.vdp;
    const { frame } = this;
    raster.draw = draw;
    try {
      while (this.frame === frame) this.runTo(raster.nextEvent());
    } finally {
      // A caller's hook may throw to stop the run.
      raster.draw = true;
    }
  }

  /** Runs to the start of the next line. */
  runLine(): void {
    const { frame, vdp } = this;
    const end = (vdp.line + 1) * CLOCKS_PER_LINE;
    while (this.frame === frame && vdp.raster.now() < end) {
      this.runTo(Math.min(end, vdp.raster.nextEvent()));
    }
  }

  /** Runs one instruction or enters one interrupt. A CPU that is not running waits, a line at most. */
  step(): void {
    const { cpu, vdp } = this;
    const asleep = cpu.stopped && !cpu.entryDue;
    if (vdp.dma.state.wordsLeft > 0) vdp.dma.resume();
    else if (cpu.halted || asleep)
      vdp.raster.stallUntil(Math.min(vdp.raster.nextEvent(), (vdp.line + 1) * CLOCKS_PER_LINE));
    else cpu.step();
    this.settle();
  }

  /**
   * Steps, at least once, until the program counter is at an address or a test passes.
   * Returns false if `maxCycles` went by first; the default is about a second.
   */
  runUntil(goal: number | ((machine: Machine) => boolean), maxCycles = 8_000_000): boolean {
    const reached = typeof goal === 'number' ? () => ((this.cpu.pc ^ goal) & 0xffffff) === 0 : goal;
    const limit = this.cycles + maxCycles;
    do {
      this.step();
      if (reached(this)) return true;
    } while (this.cycles < limit);
    return false;
  }

  /** Reads ROM or work RAM, unsigned, at any alignment. Devices are not disturbed, and read $FF. */
  peek8(address: number): number {
    const word = this.bus.fetch16(address);
    return address & 1 ? word & 0xff : word >> 8;
  }

  peek16(address: number): number {
    return (this.peek8(address) << 8) | this.peek8(address + 1);
  }

  peek32(address: number): number {
    return this.peek16(address) * 0x10000 + this.peek16(address + 2);
  }

  /** Writes work RAM; any other address is refused. */
  poke8(address: number, value: number): void {
    if ((address & 0xffffff) < RAM_START) {
      throw new RangeError(`Cannot poke ${hexAddress(address)}: it is not in work RAM.`);
    }
    this.ram[address & 0xffff] = value;
  }

  poke16(address: number, value: number): void {
    this.poke8(address, value >> 8);
    this.poke8(address + 1, value);
  }

  poke32(address: number, value: number): void {
    this.poke16(address, value >> 16);
    this.poke16(address + 2, value);
  }

  /** Overwrites part of this machine's ROM. Snapshots neither keep nor undo it. */
  patchRom(address: number, bytes: ArrayLike<number>): void {
    if (address < 0 || address + bytes.length > this.rom.length) {
      throw new RangeError(`Cannot patch ${hexAddress(address)}: it runs outside the ROM.`);
    }
    this.rom.set(bytes, address);
    this.cpu.forgetCode();
  }

  /** Reports every read and write that the CPU makes, at some cost in speed; undefined stops it. */
  watch(onAccess: ((access: MemoryAccess) => void) | undefined): void {
    this.bus.onAccess = onAccess;
    this.cpu.direct = onAccess === undefined;
  }

  snapshot(): Snapshot {
    return this.snapshots.take();
  }

  /** The snapshot may come from any machine with the same ROM and options. */
  restore(snapshot: Snapshot): void {
    this.snapshots.restore(snapshot);
  }

  private runTo(time: number): void {
    const { raster, dma } = this.vdp;
    if (dma.state.wordsLeft > 0) dma.resume();
    else if (raster.now() < time) this.cpu.run(raster.clockAt(time));
    this.settle();
  }

  /** Brings the VDP level with the CPU, and turns the frame over if it has ended. */
  private settle(): void {
    const { raster } = this.vdp;
    raster.catchUp(raster.now());
    if (raster.now() < raster.frameEnd) return;
    this.counters.frame++;
    this.counters.cyclesBeforeFrame += this.cpu.clock;
    this.bus.z80.endFrame();
    this.vdp.beginFrame();
  }
}
