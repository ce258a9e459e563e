/**
 * The I/O chip at $A10000: the version register and three ports, with pads in the first two.
 * Its registers are bytes at odd addresses. The serial modes and the port interrupt are left out.
 */
import { padWires } from './pads.ts';

const VERSION = 0;
const DATA = 1;
const DIRECTION = 4;
const SELECT_PIN = 0x40;

const VERSION_OVERSEAS = 0x80;
const VERSION_PAL = 0x40;
const VERSION_NO_MEGA_CD = 0x20;

export class IoChip {
  /** A direction bit of 1 makes its pin an output. The serial transmit buffers start at $FF. */
  readonly registers = Uint8Array.of(
    0,
    0x7f,
    0x7f,
    0x7f,
    0,
    0,
    0,
    0xff,
    0,
    0,
    0xff,
    0,
    0,
    0xff,
    0,
    0,
  );
  /** The `Button` bits held on each pad. */
  readonly pads = new Uint8Array(2);

  constructor(pal: boolean, tmss: boolean) {
    const model = tmss ? 1 : 0;
    this.registers[VERSION] =
      VERSION_OVERSEAS | (pal ? VERSION_PAL : 0) | VERSION_NO_MEGA_CD | model;
  }

  read(address: number): number {
    const register = (address >> 1) & 0xf;
    const value = this.registers[register];
    if (register < DATA || register >= DIRECTION) return value;

    const port = register - DATA;
    const outputs = this.registers[DIRECTION + port] | 0x80;
    // A pin that nothing drives is pulled high.
    const select = ((value | ~outputs) & SELECT_PIN) !== 0;
    const wires = port < this.pads.length ? padWires(this.pads[port], select) : 0x3f;
    return (value & outputs) | ((wires | SELECT_PIN) & ~outputs);
  }

  write(address: number, value: number): void {
    const register = (address >> 1) & 0xf;
    if (register !== VERSION) this.registers[register] = value;
  }
}
