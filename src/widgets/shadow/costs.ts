import { call } from '../../cartridge/call.ts';
import type { Cartridge } from '../../cartridge/cartridge.ts';
import { checked } from '../kit/routine/useCall.ts';

const TILE_BYTES = 32;

/** Cycles to shade so many tiles of the cartridge's station. */
export function shadingCycles(cartridge: Cartridge, routine: string, tiles: number): number {
  const room = new Uint8Array(tiles * TILE_BYTES);
  const input = { a0: 'ArtStation', a1: 'ArtShadeMask', a2: room, a3: 'RemapTable', d0: tiles };
  return checked(cartridge, call(cartridge, routine, input)).cycles;
}
