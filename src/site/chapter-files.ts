import { existsSync } from 'node:fs';

/** `CHAPTERS=radar,facing npm run build` builds those chapters alone, to save an author's time. */
const wanted = process.env.CHAPTERS?.split(/[\s,]+/).filter(Boolean) ?? [];

export const isDraftBuild = wanted.length > 0;

/** Patterns for the files in content/ that this build turns into chapters. */
export function chapterFiles(): string[] {
  const files = wanted.map((slug) => `${slug}.mdx`);
  const missing = files.find((file) => file !== 'none.mdx' && !existsSync(`content/${file}`));
  if (missing) throw new Error(`CHAPTERS names a chapter that does not exist: content/${missing}`);
  return isDraftBuild ? files : ['*.mdx'];
}
