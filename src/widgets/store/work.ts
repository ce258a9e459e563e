// The page's view of the reader's work. While a link's code is on show it lies over the reader's
// own, which is neither read nor written until they choose to keep the link's or to go back.
import { batch, signal } from '@preact/signals';
import { type Draft, readKey } from './format.ts';
import { pageShelf, type Shelf } from './shelf.ts';
import { Store } from './store.ts';

/** Reaches for the browser's storage only when it is used, so the build can import this too. */
const shelf: Shelf = {
  all: () => pageShelf().all(),
  get: (key) => pageShelf().get(key),
  set: (key, value) => pageShelf().set(key, value),
  watch: (listener) => pageShelf().watch(listener),
};

export const store = new Store(shelf);

let opening: Promise<void> | undefined;

/** Loads the work, and follows other tabs from then on. */
export function openWork(): Promise<void> {
  if (opening) return opening;
  const refresh = () => void store.refresh();
  shelf.watch(refresh);
  // A page that the back button revives has missed what happened while it was away.
  addEventListener('pageshow', refresh);
  addEventListener('beforeunload', (event) => store.trouble.value && event.preventDefault());
  return (opening = store.refresh());
}

interface Visit {
  drafts: Record<string, Draft | undefined>;
  /** Where the reader's changes to each draft are being saved. */
  asides: Map<string, string>;
}

export const visit = signal<Visit | undefined>(undefined);

const isEdit = (key: string) => readKey(key).kind === 'edit';

/** The ROM is one program, so a link with any edit in it stands in for all of the reader's. */
function visitOver(key: string): Visit | undefined {
  const keys = Object.keys(visit.value?.drafts ?? {});
  return keys.includes(key) || (isEdit(key) && keys.some(isEdit)) ? visit.value : undefined;
}

export const draftOf = (key: string): Draft | undefined =>
  visitOver(key) ? visit.value?.drafts[key] : store.entries.value.get(key);

/** The keys that have a draft. */
export const draftKeys = (): string[] =>
  [...new Set([...store.entries.value.keys(), ...Object.keys(visit.value?.drafts ?? {})])].filter(
    (key) => !readKey(key).aside && draftOf(key),
  );

/** Undefined forgets the draft, for text that has been typed back to how it began. */
export function saveDraft(key: string, draft: Draft | undefined): void {
  const entry = draft && { ...draft, time: Date.now() };
  const over = visitOver(key);
  if (!over) return store.put(key, entry);
  const aside = over.asides.get(key);
  if (aside) store.put(aside, entry);
  else if (entry) {
    const known = store.entries.peek();
    const kept = store.setAside(key, entry);
    if (!known.has(kept)) over.asides.set(key, kept);
  }
  visit.value = { ...over, drafts: { ...over.drafts, [key]: draft } };
}

/** Goes back to the book's text. The reader's is set aside. */
export function resetDraft(key: string): void {
  const over = visitOver(key);
  if (!over) return store.replace(key, undefined);
  over.asides.delete(key);
  visit.value = { ...over, drafts: { ...over.drafts, [key]: undefined } };
}

/** Shows a link's code, unless it is just what the reader has already. */
export function beginVisit(drafts: Record<string, Draft>): void {
  const own = store.entries.peek();
  const isNew = Object.entries(drafts).some(([key, { text }]) => own.get(key)?.text !== text);
  visit.value = isNew ? { drafts, asides: new Map() } : undefined;
}

/** If the link's code is kept, whatever it replaces is set aside. */
export function endVisit({ keep }: { keep: boolean }): void {
  const { drafts = {}, asides } = visit.peek() ?? {};
  batch(() => {
    for (const [key, draft] of Object.entries(keep ? drafts : {})) {
      if (!draft) continue;
      store.replace(key, draft);
      const copy = asides?.get(key);
      if (copy) store.put(copy, undefined);
    }
    visit.value = undefined;
  });
}

/** The drafts under these keys, as a link carries them. */
export const codeToShare = (keys: string[]): Record<string, Draft> =>
  Object.fromEntries(
    keys.flatMap((key) => {
      const draft = draftOf(key);
      return draft ? [[key, { text: draft.text, base: draft.base }]] : [];
    }),
  );
