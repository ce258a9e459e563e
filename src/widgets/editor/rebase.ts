// An edit is a whole file. These carry it, and places in it, across changes to the text.
import { diff3Merge, diffIndices } from 'node-diff3';
import type { Draft } from '../store/format.ts';

export interface Rebased {
  text: string;
  /** If the book's file has changed since the edit: whether the two could be put together. */
  change?: 'merged' | 'conflict';
}

/** The draft with the book's later changes in it. Where they clash, the draft is left as it is. */
export function rebase({ text, base }: Draft, source: string): Rebased {
  if (base === undefined || base === source) return { text };
  const regions = diff3Merge(text.split('\n'), base.split('\n'), source.split('\n'));
  if (regions.some(({ conflict }) => conflict)) return { text, change: 'conflict' };
  return { text: regions.flatMap(({ ok = [] }) => ok).join('\n'), change: 'merged' };
}

/** Where lines `first` to `last` of a text are in its edited version, with any added at the ends. */
export function linesAfterEdit(source: string, edited: string, first: number, last: number) {
  let [start, end] = [first - 1, last];
  for (const { buffer1, buffer2 } of diffIndices(source.split('\n'), edited.split('\n'))) {
    const [[at, removed], [to, added]] = [buffer1, buffer2];
    if (at < first - 1) start = at + removed > first - 1 ? to : start + added - removed;
    if (at < last || (at === last && removed === 0)) {
      end = at + removed > last ? to + added : end + added - removed;
    }
  }
  return { first: start + 1, last: end };
}
