/** A built ROM and the names in it. This module is light: it is all that a figure needs at first. */
export interface Cartridge {
  rom: Uint8Array;
  /** Labels, RAM variables and constants, by the name that the source gives them. */
  symbols: Record<string, number>;
}

/** The value of a label, variable or constant. */
export function symbol(cartridge: Pick<Cartridge, 'symbols'>, name: string): number {
  const value = Object.hasOwn(cartridge.symbols, name) ? cartridge.symbols[name] : undefined;
  if (value === undefined) throw new Error(`The ROM has no symbol named "${name}".`);
  return value;
}
