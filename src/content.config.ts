import { glob } from 'astro/loaders';
import { z } from 'astro/zod';
import { defineCollection } from 'astro:content';
import { chapterFiles } from './site/chapter-files.ts';

const chapters = defineCollection({
  loader: glob({ base: 'content', pattern: chapterFiles() }),
  schema: z.object({
    title: z.string(),
    /** One or two sentences: shown under the title, in the contents and in link previews. */
    description: z.string(),
    /** The chapter's number. */
    order: z.number().int().positive(),
  }),
});

export const collections = { chapters };
