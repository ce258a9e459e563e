/** Finds the compiled code for an address, and notices when the code there has changed. */
import { compile } from './compiler.ts';
import type { Block, Run } from './compiler.ts';
import { ADDRESS_MASK } from './state.ts';
import type { Bus } from './state.ts';

export interface Entry {
  address: number;
  run: Run;
  /** The address of the block, and this instruction's case in it. */
  base: number;
  at: number;
  /** Outside ROM a block is one instruction, whose words are checked each time that it runs. */
  unchecked: Block['words'] | undefined;
}

const RECENT = 4096;
const MOST_ENTRIES = 1 << 18;

export class CodeMap {
  private readonly bus: Bus;
  private readonly entries = new Map<number, Entry>();
  /** Entries in ROM by their low address bits, which is quicker than the map. */
  private readonly recent = new Array<Entry | undefined>(RECENT).fill(undefined);

  /** Without `direct`, every block is one instruction that does all its work through the bus. */
  readonly direct: boolean;

  constructor(bus: Bus, direct: boolean) {
    this.bus = bus;
    this.direct = direct;
  }

  find(address: number): Entry {
    const recent = this.recent[(address >> 1) & (RECENT - 1)];
    return recent !== undefined && recent.address === address ? recent : this.lookUp(address);
  }

  private lookUp(address: number): Entry {
    const known = this.entries.get(address);
    const entry = known && this.isCurrent(known) ? known : this.add(address);
    if (!entry.unchecked) this.recent[(address >> 1) & (RECENT - 1)] = entry;
    return entry;
  }

  private isCurrent({ unchecked, base }: Entry): boolean {
    return !unchecked || unchecked.every((word, i) => this.wordAt(base + 2 * i) === word);
  }

  private wordAt(address: number): number {
    return this.bus.fetch16(address & ADDRESS_MASK);
  }

  private add(base: number): Entry {
    if (this.entries.size >= MOST_ENTRIES) this.entries.clear();
    const room = this.direct ? this.bus.rom.byteLength - (base & ADDRESS_MASK) : 0;
    const { run, offsets, words } = compile((at) => this.wordAt(base + at), room, this.direct);
    const unchecked = 2 * words.length > room ? words : undefined;
    const entries = offsets.map((offset, at): Entry => {
      return { address: (base + offset) | 0, run, base, at, unchecked };
    });
    for (const entry of entries) {
      if (entry.at === 0 || !this.entries.has(entry.address))
        this.entries.set(entry.address, entry);
    }
    return entries[0];
  }
}
