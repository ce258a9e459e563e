import type { MarkdownHeading } from 'astro';

/** The id that Markdown would give a heading. */
export const slugOf = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^\w\s-]/g, '')
    .replace(/\s/g, '-');

export const headingOf = (text: string): MarkdownHeading => ({
  depth: 2,
  slug: slugOf(text),
  text,
});
