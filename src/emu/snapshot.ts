/** A machine's whole state as plain data, which `structuredClone` can send to a worker. */
import type { SystemBus } from './bus.ts';
import { PagedMemory } from './pages.ts';

export type Snapshot = Readonly<ReturnType<Snapshots['take']>>;

interface Counters {
  frame: number;
  cyclesBeforeFrame: number;
}

export class Snapshots {
  private readonly bus: SystemBus;
  private readonly counters: Counters;
  private readonly ram: PagedMemory;
  private readonly vram: PagedMemory;
  private readonly z80Ram: PagedMemory;

  constructor(bus: SystemBus, counters: Counters) {
    this.bus = bus;
    this.counters = counters;
    this.ram = new PagedMemory(bus.ram.buffer);
    this.vram = new PagedMemory(bus.vdp.vram.buffer);
    this.z80Ram = new PagedMemory(bus.z80.ram.buffer);
  }

  take() {
    const { cpu, vdp, io, z80, state } = this.bus;
    return {
      ...this.counters,
      ram: this.ram.save(),
      vram: this.vram.save(),
      z80Ram: this.z80Ram.save(),
      cpu: cpu.snapshot(),
      vdp: vdp.snapshot(),
      io: io.registers.slice(),
      pads: io.pads.slice(),
      z80: { ...z80.state },
      bus: { ...state },
    };
  }

  restore(snapshot: Snapshot): void {
    const { cpu, vdp, io, z80, state } = this.bus;
    this.counters.frame = snapshot.frame;
    this.counters.cyclesBeforeFrame = snapshot.cyclesBeforeFrame;
    this.ram.load(snapshot.ram);
    this.vram.load(snapshot.vram);
    this.z80Ram.load(snapshot.z80Ram);
    cpu.restore(snapshot.cpu);
    vdp.restore(snapshot.vdp);
    io.registers.set(snapshot.io);
    io.pads.set(snapshot.pads);
    Object.assign(z80.state, snapshot.z80);
    Object.assign(state, snapshot.bus);
  }
}
