// The reader's work: entries by key, each written to the shelf as it changes.
//
// One rule keeps it safe. Text is overwritten only by the tab that last saw it. Any other text that
// is in the way, be it another tab's, a file's or a damaged one, is first set aside under a key of
// its own, where only the reader can delete it.
import { signal } from '@preact/signals';
import { safeParse } from 'valibot';
import { type Draft, type Entry, EntrySchema, readJson, readKey, VERSION } from './format.ts';
import type { Shelf } from './shelf.ts';

/** A later format will have another prefix, so that neither release overwrites the other's. */
const PREFIX = `trickbook:${VERSION}:`;

export function readEntry(value: unknown): Entry | undefined {
  const { success, output } = safeParse(EntrySchema, value);
  return success ? output : undefined;
}

export class Store {
  readonly entries = signal<ReadonlyMap<string, Entry>>(new Map());
  /** What is on the shelf but cannot be read by this release, by its whole key. */
  readonly unread = signal<Record<string, string>>({});
  /** Why some work is only in memory. It is tried again at every change. */
  readonly trouble = signal<'full' | 'blocked' | undefined>(undefined);

  private readonly shelf: Shelf;
  /** Each key's value on the shelf, when this tab last took it in or wrote it. */
  private readonly seen = new Map<string, string | null>();
  private readonly unsaved = new Set<string>();
  private queue = Promise.resolve();

  constructor(shelf: Shelf) {
    this.shelf = shelf;
  }

  /** Resolves once the shelf has been offered every change so far. */
  get settled(): Promise<void> {
    return this.queue;
  }

  /** Takes in what other tabs have written. */
  refresh(): Promise<void> {
    return this.enqueue(async () => {
      const all = await this.shelf.all().catch(() => undefined);
      if (all) this.takeIn(all);
    });
  }

  /** Undefined deletes. */
  put(key: string, entry: Entry | undefined): void {
    const entries = new Map(this.entries.peek());
    if (entry) entries.set(key, entry);
    else entries.delete(key);
    this.unsaved.add(key);
    this.entries.value = entries;
    void this.enqueue(() => this.flush());
  }

  /** The same, but keeps what was there. */
  replace(key: string, draft: Draft | undefined): void {
    const current = this.entries.peek().get(key);
    if (current && current.text !== draft?.text) this.setAside(key, current);
    this.put(key, draft && { ...draft, time: Date.now() });
  }

  /** Keeps a version that is not in use, unless it is kept already. Gives its key. */
  setAside(key: string, entry: Entry): string {
    const { home } = readKey(key);
    const entries = this.entries.peek();
    for (const [other, { text }] of entries) {
      if (text === entry.text && other !== home && readKey(other).home === home) return other;
    }
    // The number is random, so that two tabs do not choose the same.
    const aside = `aside:${crypto.getRandomValues(new BigUint64Array(1))[0]}:${home}`;
    this.put(aside, entry);
    return aside;
  }

  /** Puts back something that a file has carried for another release. False if it is not stored. */
  async restoreUnread(wholeKey: string, value: string): Promise<boolean> {
    try {
      const found = await this.shelf.get(wholeKey);
      if (found === null) await this.shelf.set(wholeKey, value);
      return found === null || found === value;
    } catch {
      return false;
    }
  }

  private enqueue(job: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue.then(job));
  }

  private takeIn(all: Record<string, string>): void {
    const before = this.entries.peek();
    const entries = new Map([...before].filter(([key]) => this.unsaved.has(key)));
    const unread: Record<string, string> = {};
    for (const [wholeKey, value] of Object.entries(all)) {
      const key = wholeKey.slice(PREFIX.length);
      const isOurs = wholeKey.startsWith(PREFIX);
      if (isOurs && this.unsaved.has(key)) continue;
      const entry = isOurs ? readEntry(readJson(value)) : undefined;
      if (entry) {
        entries.set(key, entry);
        this.seen.set(key, value);
      } else unread[wholeKey] = value;
    }
    this.entries.value = entries;
    this.unread.value = unread;
  }

  private async flush(): Promise<void> {
    // Deleting makes room, and a version is set aside before its place is taken.
    const turn = (key: string) => (readKey(key).aside ? Number(this.entries.peek().has(key)) : 2);
    let trouble: Store['trouble']['value'];
    for (const key of [...this.unsaved].sort((a, b) => turn(a) - turn(b))) {
      try {
        await this.write(key);
      } catch (error) {
        trouble = (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
      }
    }
    this.trouble.value = trouble;
  }

  private async write(key: string): Promise<void> {
    if (!this.unsaved.has(key)) return;
    const found = await this.shelf.get(PREFIX + key);
    const entry = this.entries.peek().get(key);
    if (found !== null && found !== this.seen.get(key)) {
      const other = readEntry(readJson(found)) ?? { text: found, time: Date.now() };
      this.seen.set(key, found);
      if (other.text !== entry?.text) await this.write(this.setAside(key, other));
    }
    const waitsForAside = (other: string) =>
      other !== key && readKey(other).home === key && this.entries.peek().has(other);
    for (const aside of [...this.unsaved].filter(waitsForAside)) await this.write(aside);

    const value = entry ? JSON.stringify(entry) : null;
    await this.shelf.set(PREFIX + key, value);
    this.seen.set(key, value);
    if (this.entries.peek().get(key) === entry) this.unsaved.delete(key);
  }
}
