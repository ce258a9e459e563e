// Runs of tiles in VRAM, read from the allocator's own record or from a level's list in the ROM.
import { type Cartridge, symbol } from '../../cartridge/cartridge.ts';
import { range, readRom } from '../kit/index.ts';
import { LEVELS, OWNERS } from './terms.ts';

export interface Block {
  first: number;
  tiles: number;
  /** Where in the ROM its tiles came from. */
  source: number;
  /** Its art's label, less `Art`. */
  name: string;
  /** An index into `OWNERS`, which is also the palette that it is drawn with. */
  owner: number;
}

/** A scene, or anything else whose RAM can be read by name. */
export interface Readable {
  cartridge: Cartridge;
  read(place: string): number;
}

const artNames = new WeakMap<Cartridge['symbols'], Map<number, string>>();

function nameArt({ symbols }: Cartridge, source: number): string {
  const art = () => Object.keys(symbols).filter((name) => /^Art[A-Z]/.test(name));
  const names = artNames.get(symbols) ?? new Map(art().map((name) => [symbols[name], name]));
  artNames.set(symbols, names);
  return names.get(source)?.slice('Art'.length) ?? 'Other';
}

function identify(cartridge: Cartridge, source: number, common: boolean) {
  const name = nameArt(cartridge, source);
  const owner = common ? 0 : LEVELS.includes(name) ? 2 : name.endsWith('Sky') ? 3 : 1;
  return { source, name, owner };
}

/** The block whose record is at this place in RAM. */
export const blockAt = (ram: Readable, record: string, common = false): Block => ({
  first: ram.read(`${record}+BLOCK_FIRST`),
  tiles: ram.read(`${record}+BLOCK_TILES`),
  ...identify(ram.cartridge, ram.read(`${record}+BLOCK_SOURCE.l`), common),
});

/** Everything that the allocator has handed out and not taken back. */
export const allocatedBlocks = (ram: Readable): Block[] =>
  range(ram.read('VramBlockCount')).map((index) =>
    blockAt(ram, `VramBlocks+${index}*BLOCK_SIZE`, index < ram.read('VramCommonCount')),
  );

const LIST_ENTRY_BYTES = 8;

/** What a list for `LoadTileList` asks for: `Common`, or a level's name. */
export function tileList(cartridge: Cartridge, list: string): Omit<Block, 'first'>[] {
  const entries = [];
  for (let entry = symbol(cartridge, `${list}TileList`); ; entry += LIST_ENTRY_BYTES) {
    const tiles = readRom(cartridge, `${entry}`);
    if (tiles === 0) return entries;
    const source = readRom(cartridge, `${entry + 2}.l`);
    entries.push({ tiles, ...identify(cartridge, source, list === 'Common') });
  }
}

export const totalTiles = (blocks: { tiles: number }[]) =>
  blocks.reduce((sum, { tiles }) => sum + tiles, 0);

/** The system's font, and the game's common tiles above it. */
export const commonTiles = (cartridge: Cartridge) =>
  symbol(cartridge, 'FONT_TILE_COUNT') + totalTiles(tileList(cartridge, 'Common'));

/** The art of several levels together. What they share is counted once. */
export function artOf(cartridge: Cartridge, levels: string[]) {
  const entries = levels.flatMap((level) => tileList(cartridge, level));
  return [...new Map(entries.map((entry) => [entry.source, entry])).values()];
}

/** Neighbours with the same owner, joined into one. */
export function byOwner(blocks: Block[]): Block[] {
  const joined: Block[] = [];
  for (const block of blocks) {
    const last = joined.at(-1);
    if (last?.owner === block.owner) last.tiles += block.tiles;
    else joined.push({ ...block });
  }
  return joined;
}

/** VRAM by owner, with the allocator's two numbers, as `VramBar` draws it. */
export const readMap = (ram: Readable) => ({
  blocks: byOwner(allocatedBlocks(ram)).map((block) => ({
    ...block,
    name: OWNERS[block.owner].label,
  })),
  mark: ram.read('VramCommonTop'),
  top: ram.read('VramTop'),
});
