import { Store } from '../../../src/widgets/store/store.ts';

/** A browser's storage, which any number of tabs may share. */
export class MemoryShelf {
  values: Record<string, string>;
  room = Infinity;

  constructor(values = {}) {
    this.values = { ...values };
  }

  all = async () => ({ ...this.values });
  get = async (key) => this.values[key] ?? null;
  watch = () => undefined;
  set = async (key, value) => {
    const others = Object.entries(this.values).filter(([other]) => other !== key);
    const values = Object.fromEntries(value === null ? others : [...others, [key, value]]);
    if (value !== null && Object.values(values).join('').length > this.room) {
      throw new DOMException('Full', 'QuotaExceededError');
    }
    this.values = values;
  };
}

export async function openTab(shelf = new MemoryShelf()) {
  const store = new Store(shelf);
  await store.refresh();
  return store;
}

export const entry = (text) => ({ text, time: 1 });

export const textsOf = (store) => [...store.entries.value.values()].map(({ text }) => text).sort();
