/** The 68000's registers, as slots of one Int32Array, and the bus that it is wired to. */

/**
 * In slot order. Compiled code holds each one in a local variable of the same name.
 *
 * A flag keeps whatever word an instruction had to hand: n, v, c and x are set when their word is
 * negative, and z when its word is zero. `system` is the status register's upper byte, in place,
 * and `otherSp` is the stack pointer that a7 is not.
 */
export const SLOTS = [
  ...['d0', 'd1', 'd2', 'd3', 'd4', 'd5', 'd6', 'd7'],
  ...['a0', 'a1', 'a2', 'a3', 'a4', 'a5', 'a6', 'a7'],
  ...['c', 'v', 'z', 'n', 'x', 'system', 'otherSp'],
] as const;
export const [SP, C, V, Z, N, X, SYSTEM, OTHER_SP] = [15, 16, 17, 18, 19, 20, 21, 22];

export const TRACE = 0x8000;
export const SUPERVISOR = 0x2000;
export const INTERRUPT_MASK = 0x0700;
export const SYSTEM_BITS = TRACE | SUPERVISOR | INTERRUPT_MASK;

export const ADDRESS_MASK = 0xffffff;
export const RAM_START = 0xe00000;
export const RAM_MASK = 0xffff;
export const BUS_CYCLE = 4;

export const Vector = {
  addressError: 3,
  illegal: 4,
  zeroDivide: 5,
  chk: 6,
  trapv: 7,
  privilege: 8,
  trace: 9,
  lineA: 10,
  lineF: 11,
  /** Plus the level. */
  interrupt: 24,
  /** Plus the number. */
  trap: 32,
} as const;

/** Bits of the first word of an address error's stack frame. */
export const Access = { writeData: 0x01, readData: 0x11, readProgram: 0x12 } as const;

/** The calls cover the whole 24-bit map, with unsigned values. */
export interface Bus {
  /** 64 KiB, mirrored from RAM_START up. Compiled code reads and writes it without a call. */
  ram: DataView;
  /** From address 0, of even length. Compiled code reads it without a call. */
  rom: DataView;
  /** Whether the write half of `tas` reaches memory. On a Mega Drive it does not. */
  completesTas?: boolean;
  read8(address: number): number;
  read16(address: number): number;
  write8(address: number, value: number): void;
  write16(address: number, value: number): void;
  /** Reads an instruction word, with no side effects. */
  fetch16(address: number): number;
  /** The CPU is taking an interrupt of this level. */
  acknowledge(level: number): void;
}
