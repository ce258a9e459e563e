// A 68000 with a ROM, 64 kB of RAM and nothing else, for running one routine at a time.

import { type Bus, Cpu, type CpuException } from '../emu/m68k/cpu.ts';
import { RAM_MASK, RAM_START } from '../emu/m68k/state.ts';

/** Where a called routine returns to: an address that no cartridge fills. */
export const RETURN_ADDRESS = 0x7ffff0;
/** `movem.w d0,(RETURN_ADDRESS).l` waits there. It tells the bus, and changes no flag. */
const RETURN_CODE = [0x48b9, 0x0001, RETURN_ADDRESS >> 16, RETURN_ADDRESS & 0xffff];
export const RETURN_CYCLES = 20;

/** Below this, the console answers a read past the ROM's end with ones. */
const CARTRIDGE_END = 0x800000;
const OPEN_BUS = 0xffff;

export interface MemoryAccess {
  address: number;
  bytes: 1 | 2;
  value: number;
  write: boolean;
}

/** Ends the CPU's run at a return, an exception or an access to hardware that is not here. */
export class ScratchBus implements Bus {
  readonly ram = new DataView(new ArrayBuffer(RAM_MASK + 1));
  readonly rom: DataView;
  readonly cpu: Cpu;
  returned = false;
  exception: CpuException | undefined = undefined;
  refused: MemoryAccess | undefined = undefined;
  /** Accesses are added to this, if it is set and the CPU is not `direct`. */
  log: MemoryAccess[] | undefined = undefined;

  constructor(rom: Uint8Array) {
    const even = rom.length % 2 === 0 ? rom : Uint8Array.from([...rom, 0]);
    this.rom = new DataView(even.buffer, even.byteOffset, even.length);
    this.cpu = new Cpu(this);
    this.cpu.onException = (exception) => {
      this.exception = exception;
      this.endRun();
    };
  }

  fetch16(address: number): number {
    if (address >= RAM_START) return this.ram.getUint16(address & RAM_MASK);
    if (address < this.rom.byteLength) return this.rom.getUint16(address);
    return RETURN_CODE[(address - RETURN_ADDRESS) / 2] ?? OPEN_BUS;
  }

  read8(address: number): number {
    const word = this.fetch16(address & ~1);
    return this.read({ address, bytes: 1, value: address & 1 ? word & 0xff : word >> 8 });
  }

  read16(address: number): number {
    return this.read({ address, bytes: 2, value: this.fetch16(address) });
  }

  write8(address: number, value: number): void {
    if (this.allowWrite(address, 1, value)) this.ram.setUint8(address & RAM_MASK, value);
  }

  write16(address: number, value: number): void {
    if (address === RETURN_ADDRESS) {
      this.returned = true;
      this.endRun();
    } else if (this.allowWrite(address, 2, value)) this.ram.setUint16(address & RAM_MASK, value);
  }

  acknowledge(): void {
    // Nothing here raises an interrupt.
  }

  private read(place: Omit<MemoryAccess, 'write'>): number {
    const access = { ...place, write: false };
    this.log?.push(access);
    if (access.address >= CARTRIDGE_END && access.address < RAM_START) this.refuse(access);
    return access.value;
  }

  private allowWrite(address: number, bytes: 1 | 2, value: number): boolean {
    const access = { address, bytes, value, write: true };
    this.log?.push(access);
    if (address < RAM_START) this.refuse(access);
    return address >= RAM_START;
  }

  private refuse(access: MemoryAccess): void {
    this.refused ??= access;
    this.endRun();
  }

  private endRun(): void {
    this.cpu.deadline = this.cpu.clock;
  }
}
