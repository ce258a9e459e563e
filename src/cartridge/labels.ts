import { type Cartridge, symbol } from './cartridge.ts';

export interface Label {
  name: string;
  address: number;
}

const sorted = new WeakMap<Cartridge['symbols'], Label[]>();

/** The labels in ROM by address, each local after its global. A name in capitals is a constant. */
export function labelsOf({ symbols, rom }: Cartridge): Label[] {
  const labels =
    sorted.get(symbols) ??
    Object.entries(symbols)
      .filter(([name, address]) => /[a-z]/.test(name) && address >= 0 && address <= rom.length)
      .map(([name, address]) => ({ name, address }))
      .sort((a, b) => a.address - b.address || Number(isLocal(a)) - Number(isLocal(b)));
  sorted.set(symbols, labels);
  return labels;
}

const isLocal = ({ name }: Label) => name.includes('.');

/** The last label at or before an address, such as `MapAngle.shift`. */
export const labelAt = (cartridge: Cartridge, address: number): string =>
  labelsOf(cartridge).findLast((label) => label.address <= address)?.name ?? '';

/** Bytes from a global label to the next. */
export function bytesAt(cartridge: Cartridge, name: string): number {
  const start = symbol(cartridge, name);
  const next = labelsOf(cartridge).find((label) => label.address > start && !isLocal(label));
  return (next?.address ?? cartridge.rom.length) - start;
}
