// All of a reader's work as one file.
import { batch } from '@preact/signals';
import * as v from 'valibot';
import { readJson, readKey, Refusal, VERSION } from './format.ts';
import { readEntry, type Store } from './store.ts';

export const WORK_FILE = 'trickbook-work.json';
export const MAX_FILE_BYTES = 32 * 1024 * 1024;
const MAX_ENTRIES = 2000;
const FORMAT = 'trickbook-work';

const Heading = v.object({ format: v.literal(FORMAT), version: v.number() });
const Contents = v.object({
  entries: v.record(v.string(), v.unknown()),
  unread: v.optional(v.record(v.pipe(v.string(), v.startsWith('trickbook:')), v.string()), {}),
});

export type WorkFile = v.InferOutput<typeof Contents>;

export function writeWorkFile({ entries, unread }: Store): string {
  const contents = { entries: Object.fromEntries(entries.peek()), unread: unread.peek() };
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...contents }, null, 2)}\n`;
}

/** Throws a `Refusal`, and nothing else. */
export async function readWorkFile(file: Blob): Promise<WorkFile> {
  if (file.size > MAX_FILE_BYTES) {
    throw new Refusal(
      `This file is over ${MAX_FILE_BYTES / 1024 / 1024} MiB: it is not saved work.`,
    );
  }
  const json = readJson(await file.text());
  if (!v.is(Heading, json)) {
    throw new Refusal('This is not a file of work saved by Trickbook, or it has been cut short.');
  }
  if (json.version > VERSION) {
    throw new Refusal('A newer edition of the book saved this file. Load it there.');
  }
  const { success, output } = v.safeParse(Contents, json);
  if (!success) throw new Refusal('This file of work is damaged.');
  if (Object.keys({ ...output.entries, ...output.unread }).length > MAX_ENTRIES) {
    throw new Refusal(`This file has more than ${MAX_ENTRIES} pieces of work in it.`);
  }
  return output;
}

/** Adds a file's work to the reader's. Where the two differ, the file's version is set aside. */
export async function mergeWorkFile(store: Store, { entries, unread }: WorkFile) {
  const count = { added: 0, setAside: 0 };
  const keepAsText = (key: string, text: string) => {
    store.setAside(key, { text, time: Date.now() });
    count.setAside++;
  };
  await store.refresh();
  batch(() => {
    for (const [key, value] of Object.entries(entries)) {
      const entry = readEntry(value);
      const own = store.entries.peek().get(key);
      if (!entry) keepAsText(key, JSON.stringify(value));
      else if (own?.text === entry.text) continue;
      else if (own || readKey(key).aside) {
        store.setAside(key, entry);
        count.setAside++;
      } else {
        store.put(key, entry);
        count.added++;
      }
    }
  });
  for (const [key, value] of Object.entries(unread)) {
    if (!(await store.restoreUnread(key, value))) keepAsText(key, value);
  }
  await store.refresh();
  return count;
}
