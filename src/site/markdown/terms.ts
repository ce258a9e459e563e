import { readFileSync } from 'node:fs';
import { defineHastPlugin } from 'satteri';
import { placeOf } from './place.ts';

const GLOSSARY = 'content/glossary.md';

/** The id that Markdown gives a heading. */
const slugOf = (text: string) =>
  text
    .toLowerCase()
    .replace(/[^\w\s-]/g, '')
    .replace(/\s/g, '-');

/** The first sentence of each definition, as plain text, by its term's id. */
function readGlossary(): Map<string, string> {
  const entries = readFileSync(GLOSSARY, 'utf8').matchAll(/^## (.+?)\s*\n\s*([^]+?\.)\s/gm);
  const plain = (markdown: string) => markdown.replace(/\]\(.*?\)|[[`*]/g, '').replace(/\s+/g, ' ');
  return new Map([...entries].map(([, term, sentence]) => [slugOf(term), plain(sentence)]));
}

/** `[sprites](term:)` and `[moving objects](term:sprite)` both link to the glossary's "Sprite". */
export function termLinks() {
  const glossary = readGlossary();
  return defineHastPlugin({
    name: 'term-links',
    options: { position: true },
    element: {
      filter: ['a'],
      visit(link, context) {
        const named = /^term:(.*)/.exec(String(link.properties.href));
        if (!named) return;
        const wanted = slugOf(named[1] || context.textContent(link));
        const id = [wanted, wanted.replace(/s$/, '')].find((each) => glossary.has(each));
        if (!id) {
          throw new Error(`${placeOf(link, context)}: ${GLOSSARY} has no term "${wanted}".`);
        }
        context.setProperty(link, 'href', `glossary.html#${id}`);
        context.setProperty(link, 'title', glossary.get(id));
      },
    },
  });
}
