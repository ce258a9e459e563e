import type { Build } from '../../../cartridge/build.ts';
import type { Cartridge } from '../../../cartridge/cartridge.ts';
import { exceptionFault, type Fault, hexAddress } from '../../../cartridge/fault.ts';
import { labelAt } from '../../../cartridge/labels.ts';
import type { CpuException } from '../../../emu/m68k/cpu.ts';

/** What went wrong and where, for the reader. */
export function describeFault(
  fault: Omit<Fault, 'kind'>,
  cartridge: Cartridge & Partial<Build>,
): string {
  const inRom = fault.address < cartridge.rom.length;
  const where = inRom
    ? `In ${labelAt(cartridge, fault.address)}`
    : `At ${hexAddress(fault.address)}`;
  const record = cartridge.lines?.find(
    ({ address, length }) => fault.address >= address && fault.address < address + length,
  );
  const line = record ? ` (${record.file}, line ${record.line})` : '';
  return `${where}${line}: ${fault.message}`;
}

export const describeException = (exception: CpuException, cartridge: Cartridge): string =>
  describeFault(exceptionFault(exception, exception.pc & 0xffffff), cartridge);

export function describeHang(pc: number, cartridge: Cartridge): string {
  const message = 'The code has not finished its frame. Is it in an endless loop?';
  return describeFault({ address: pc & 0xffffff, message }, cartridge);
}
