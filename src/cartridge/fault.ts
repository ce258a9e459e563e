// The ways in which a called routine can go wrong, in plain words.

import { type CpuException, Vector } from '../emu/m68k/cpu.ts';
import type { MemoryAccess } from './scratch.ts';

export type FaultKind =
  | 'address-error'
  | 'illegal-instruction'
  | 'divide-by-zero'
  | 'exception'
  | 'bad-access'
  | 'wild-jump'
  | 'runaway-stack'
  | 'unbalanced-stack'
  | 'endless-loop'
  | 'changed-register';

export interface Fault {
  kind: FaultKind;
  /** The instruction to blame. */
  address: number;
  message: string;
}

export const hexAddress = (address: number): string =>
  `$${(address & 0xffffff).toString(16).toUpperCase().padStart(6, '0')}`;

export function exceptionFault({ vector, address: odd = 0 }: CpuException, address: number): Fault {
  switch (vector) {
    case Vector.addressError: {
      const message = `Words, longs and instructions need even addresses, and ${hexAddress(odd)} is odd.`;
      return { kind: 'address-error', address, message };
    }
    case Vector.illegal:
    case Vector.lineA:
    case Vector.lineF: {
      const message = 'This is not an instruction. Is an rts missing, so that data is being run?';
      return { kind: 'illegal-instruction', address, message };
    }
    case Vector.zeroDivide:
      return { kind: 'divide-by-zero', address, message: 'This divides by zero.' };
    default:
      return { kind: 'exception', address, message: `This raises exception ${vector}.` };
  }
}

export function accessFault(access: MemoryAccess, address: number): Fault {
  const target = hexAddress(access.address);
  const message = access.write
    ? `This writes to ${target}, which is not RAM.`
    : `This reads ${target}, which is neither ROM nor RAM.`;
  return { kind: 'bad-access', address, message };
}
