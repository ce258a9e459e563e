// Version 1 of what a reader keeps. Every later release must read it: see docs/saving.md.
import * as v from 'valibot';

export const VERSION = 1;

/** Above any file of rom/tricks many times over, and small enough to compare line by line. */
export const MAX_CODE_CHARACTERS = 100_000;

export const DraftSchema = v.object({
  text: v.string(),
  /** For an edit: the book's file as it was then, by which a later book's changes are merged in. */
  base: v.optional(v.string()),
  /** For an edit: the last text that assembled, which runs if this one does not. */
  good: v.optional(v.string()),
});

export const EntrySchema = v.object({
  ...DraftSchema.entries,
  /** Milliseconds since 1970. */
  time: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
});

export type Draft = v.InferOutput<typeof DraftSchema>;
export type Entry = v.InferOutput<typeof EntrySchema>;

export type Kind = 'edit' | 'exercise' | 'solved' | 'program';
export const keyOf = (kind: Kind, name: string): string => `${kind}:${name}`;

const KEY = /^((?:aside:\d+:)*)([^:]*):?(.*)$/s;

/** A key is `KIND:NAME`. A version that has been set aside has `aside:NUMBER:` before that. */
export function readKey(key: string) {
  const [, aside = '', kind = '', name = ''] = KEY.exec(key) ?? [];
  return { aside: aside !== '', home: key.slice(aside.length), kind, name };
}

/** Text that is not JSON gives undefined. */
export function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A link or file that cannot be taken, with the reason in words for the reader. */
export class Refusal extends Error {}
