/** Ways for a console to be stuck that raise no exception, in words for a debugger to show. */
import { Z80_BUS_REQUEST } from './z80.ts';

export interface Condition {
  kind: 'tmss' | 'no-device' | 'vdp-read' | 'double-fault' | 'z80-wait';
  /** The address whose access was at fault; for a double fault, the stack pointer. */
  address: number;
}

export const hexAddress = (address: number, digits = 6) =>
  `$${(address >>> 0).toString(16).toUpperCase().padStart(digits, '0')}`;

export function describeCondition({ kind, address }: Condition): string {
  const at = hexAddress(address & 0xffffff);
  switch (kind) {
    case 'tmss':
      return `The console locked up: the program used the VDP (${at}) before writing 'SEGA' to $A14000.`;
    case 'no-device':
      return `The console locked up: nothing answers at ${at}, and the 68000 waits for an answer for ever.`;
    case 'vdp-read':
      return `The console locked up: the program read the VDP's data port (${at}) without a command to read.`;
    case 'double-fault':
      return `The 68000 halted: it met an address error while handling another. The stack pointer is ${at}.`;
    case 'z80-wait':
      return address === Z80_BUS_REQUEST
        ? `The program is waiting for the Z80's bus (${at}), which is never granted while the Z80 is held in reset.`
        : `The program is waiting for the Z80 to change ${at}. This emulator has no Z80, so it cannot run a sound driver.`;
  }
}
