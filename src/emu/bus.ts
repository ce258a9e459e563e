/**
 * The 68000's memory map, and the chips on it.
 *
 *     $000000  cartridge ROM, up to 4 MB      $A11100  Z80 bus request; $A11200 its reset
 *     $A00000  Z80 RAM and the FM chip        $A14000  TMSS: 'SEGA' here unlocks the VDP
 *     $A10000  version and pads               $C00000  VDP data; +4 control; +8 HV counter
 *     $E00000  64 kB of work RAM, repeated up to $FFFFFF
 *
 * There is no bus error: where nothing answers, the console hangs. Left out: save RAM, bank
 * switching, the TMSS boot screen, refresh delays, and the stale data that an open bus returns.
 */
import type { Condition } from './conditions.ts';
import { IoChip } from './io.ts';
import { Cpu, type Bus } from './m68k/cpu.ts';
import { Vdp } from './vdp/vdp.ts';
import { Z80_BUS_REQUEST, Z80_RESET, Z80Bus } from './z80.ts';
import { RAM_START } from './m68k/state.ts';

export { RAM_START };
export const RAM_BYTES = 0x10000;
const EXPANSION_END = 0x800000;
const Z80_PAGE = 0xa0;
const IO_START = 0xa10000;
const IO_END = 0xa10020;
const TMSS = 0xa14000;
const TMSS_KEY = 0x53454741;
const VDP_START = 0xc00000;
/** The VDP's ports repeat wherever these address bits are those of `VDP_START`. */
const VDP_DECODED = 0xe700e0;
const VDP_CONTROL = 0x04;
const VDP_SOUND = 0x10;
/** The 256-byte pages from $A10000 that answer, though we model nothing there. */
const QUIET_PAGES = [0xa110, 0xa111, 0xa112, 0xa113, 0xa120, 0xa130, 0xa140, 0xa141, 0xa150];
const OPEN_BUS = 0xffff;

export interface MemoryAccess {
  address: number;
  bytes: 1 | 2;
  value: number;
  write: boolean;
}

export class SystemBus implements Bus {
  readonly ram = new DataView(new ArrayBuffer(RAM_BYTES));
  readonly rom: DataView;
  readonly cpu: Cpu;
  readonly vdp: Vdp;
  readonly io: IoChip;
  readonly z80 = new Z80Bus();
  readonly state: { tmssKey: number; lockUp: Condition | undefined } = {
    tmssKey: 0,
    lockUp: undefined,
  };
  onAccess: ((access: MemoryAccess) => void) | undefined = undefined;
  private readonly tmss: boolean;

  constructor(rom: ArrayBuffer, pal: boolean, tmss: boolean) {
    this.rom = new DataView(rom);
    this.tmss = tmss;
    this.io = new IoChip(pal, tmss);
    this.cpu = new Cpu(this);
    this.vdp = new Vdp(this.cpu, this, pal);
  }

  fetch16(address: number): number {
    address &= 0xfffffe;
    if (address >= RAM_START) return this.ram.getUint16(address & 0xffff);
    return address < this.rom.byteLength ? this.rom.getUint16(address) : OPEN_BUS;
  }

  read16(address: number): number {
    address &= 0xffffff;
    const value = this.readWord(address);
    this.onAccess?.({ address, bytes: 2, value, write: false });
    return value;
  }

  read8(address: number): number {
    address &= 0xffffff;
    const word = this.readWord(address);
    const value = address & 1 ? word & 0xff : word >> 8;
    this.onAccess?.({ address, bytes: 1, value, write: false });
    return value;
  }

  write16(address: number, value: number): void {
    address &= 0xffffff;
    value &= 0xffff;
    this.onAccess?.({ address, bytes: 2, value, write: true });
    if (address >= RAM_START) this.ram.setUint16(address & 0xfffe, value);
    else if (address >= VDP_START) this.writeVdp(address, value);
    else this.writeDevice(address, value);
  }

  /** The 68000 puts a byte on both halves of the bus, and most devices cannot tell it from a word. */
  write8(address: number, value: number): void {
    address &= 0xffffff;
    value &= 0xff;
    this.onAccess?.({ address, bytes: 1, value, write: true });
    if (address >= RAM_START) this.ram.setUint8(address & 0xffff, value);
    else if (address >= VDP_START) this.writeVdp(address, value * 0x101);
    else if (address >> 2 === TMSS >> 2) this.writeKey(address, value, 0xff, 3);
    else this.writeDevice(address, value * 0x101);
  }

  acknowledge(): void {
    this.vdp.acknowledge();
  }

  /** Byte-wide devices see the whole address, and answer on both halves of the bus. */
  private readWord(address: number): number {
    if (address >= RAM_START || address < EXPANSION_END) return this.fetch16(address);
    if (address >= VDP_START) return this.readVdp(address);
    if (address >> 16 === Z80_PAGE) return this.z80.read(address) * 0x101;
    if (address >= IO_START && address < IO_END) return this.io.read(address) * 0x101;
    if (address >> 8 === Z80_BUS_REQUEST >> 8) return this.z80.readBusy() << 8;
    return QUIET_PAGES.includes(address >> 8) ? OPEN_BUS : this.lockUp('no-device', address);
  }

  private writeDevice(address: number, value: number): void {
    const { z80 } = this;
    if (address >> 16 === Z80_PAGE) z80.write(address, value >> 8);
    else if (address >= IO_START && address < IO_END) this.io.write(address, value & 0xff);
    else if (address === Z80_BUS_REQUEST) z80.state.requested = (value & 0x100) !== 0;
    else if (address === Z80_RESET) z80.state.inReset = (value & 0x100) === 0;
    else if (address >> 2 === TMSS >> 2) this.writeKey(address, value, 0xffff, 2);
    else if (address >= EXPANSION_END && !QUIET_PAGES.includes(address >> 8)) {
      this.lockUp('no-device', address);
    }
  }

  /** Writes part of the TMSS long word; `last` is the offset of its lowest such part. */
  private writeKey(address: number, value: number, mask: number, last: number): void {
    const shift = (last - (address & 3)) * 8;
    this.state.tmssKey = (this.state.tmssKey & ~(mask << shift)) | (value << shift);
  }

  private readVdp(address: number): number {
    if (!this.vdpAnswers(address)) return OPEN_BUS;
    const { ports } = this.vdp;
    const port = address & 0x1c;
    if (port === VDP_CONTROL) return ports.readStatus();
    if (port < VDP_CONTROL) return ports.readData() ?? this.lockUp('vdp-read', address);
    if (port < VDP_SOUND) return ports.readCounter();
    return port < VDP_SOUND + 8 ? this.lockUp('no-device', address) : OPEN_BUS;
  }

  private writeVdp(address: number, value: number): void {
    if (!this.vdpAnswers(address)) return;
    const port = address & 0x1c;
    if (port < VDP_CONTROL) this.vdp.ports.writeData(value);
    else if (port === VDP_CONTROL) this.vdp.ports.writeControl(value);
    else if (port < VDP_SOUND) this.lockUp('no-device', address);
  }

  private vdpAnswers(address: number): boolean {
    if ((address & VDP_DECODED) !== VDP_START) this.lockUp('no-device', address);
    else if (this.state.tmssKey !== TMSS_KEY && this.tmss) this.lockUp('tmss', address);
    else return true;
    return false;
  }

  private lockUp(kind: Condition['kind'], address: number): number {
    this.state.lockUp ??= { kind, address };
    this.cpu.halted = true;
    this.cpu.deadline = this.cpu.clock;
    return OPEN_BUS;
  }
}
