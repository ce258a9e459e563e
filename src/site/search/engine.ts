import MiniSearch from 'minisearch';
import type { Entry } from './entry.ts';

export interface Hit extends Entry {
  /** The words of the entry that matched, in lower case. */
  terms: string[];
}

/** `MapAngle` is found by "map" and "angle" too. */
function withParts(word: string): string[] {
  const parts = word.split(/(?<=[a-z])(?=[A-Z])/);
  return [...new Set([word, ...parts])].map((term) => term.toLowerCase());
}

export async function createSearch(entries: Entry[]): Promise<(query: string) => Hit[]> {
  const index = new MiniSearch<Entry & { id: number }>({
    fields: ['title', 'text'],
    tokenize: (text) => text.split(/[^\p{L}\p{N}]+/u),
    processTerm: withParts,
    searchOptions: {
      processTerm: (term) => term.toLowerCase(),
      boost: { title: 5 },
      combineWith: 'AND',
      prefix: true,
      fuzzy: (term) => term.length > 4 && 0.2,
    },
  });
  await index.addAllAsync(
    entries.map((entry, id) => ({ ...entry, id })),
    { chunkSize: 40 },
  );

  return (query) => {
    const isTitle = (id: number) => entries[id].title.toLowerCase() === query.trim().toLowerCase();
    return index
      .search(query, { boostDocument: (id: number) => (isTitle(id) ? 4 : 1) })
      .map(({ id, terms }) => ({ ...entries[id as number], terms }));
  };
}

const EXCERPT = { before: 50, length: 170 };

/** The hit's text around its first match, in pieces. Every second piece is a matching word. */
export function excerpt({ text, terms }: Hit): string[] {
  const matching = new RegExp(`\\b(${terms.join('|')})\\b`, 'i');
  const first = text.search(matching);
  const start = first > EXCERPT.before ? text.indexOf(' ', first - EXCERPT.before) + 1 : 0;
  const end = text.indexOf(' ', start + EXCERPT.length);
  const cut = end < 0 ? text.slice(start) : `${text.slice(start, end)}…`;
  return (start > 0 ? `…${cut}` : cut).split(matching);
}
