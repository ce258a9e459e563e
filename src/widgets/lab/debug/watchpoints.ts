import { hexAddress } from '../../../cartridge/fault.ts';
import { type MemoryAccess, RAM_START } from '../../../emu/bus.ts';
import { ADDRESS_MASK } from '../../../emu/m68k/state.ts';
import type { Machine } from '../../../emu/machine.ts';
import { hex } from '../../kit/numbers.ts';

export const TRIGGERS = { change: 'changes', write: 'is written', read: 'is read' } as const;

export interface Watchpoint {
  name: string;
  address: number;
  size: number;
  on: keyof typeof TRIGGERS;
}

/** RAM appears 32 times in the map. This gives each byte of it one address, from $FF0000. */
export function unmirror(address: number): number {
  const onBus = address & ADDRESS_MASK;
  return onBus >= RAM_START ? onBus | 0xff0000 : onBus;
}

/** What to tell the reader, if an access trips a watchpoint. A write must not have landed yet. */
export function tripped(point: Watchpoint, access: MemoryAccess, machine: Machine) {
  if (access.write === (point.on === 'read')) return undefined;
  const offset = unmirror(access.address) - unmirror(point.address);
  if (offset + access.bytes <= 0 || offset >= point.size) return undefined;
  const changes = (byte: number) =>
    offset + byte >= 0 &&
    offset + byte < point.size &&
    machine.peek8(access.address + byte) !==
      ((access.value >> (8 * (access.bytes - 1 - byte))) & 0xff);
  const inRam = access.address >= RAM_START;
  if (point.on === 'change' && inRam && !changes(0) && !(access.bytes === 2 && changes(1))) {
    return undefined;
  }
  const value = hex(access.value, 2 * access.bytes);
  const deed = access.write ? `wrote ${value} to` : `read ${value} from`;
  return `This ${deed} ${point.name} (${hexAddress(access.address)}).`;
}
