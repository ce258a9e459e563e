import { parseHTML } from 'linkedom';
import type { Files } from '../offline/folder.ts';

export interface BuiltPage {
  file: string;
  slug: string;
  title: string;
  description: string;
  /** The path of its first console's picture, or failing that the front page's. */
  still: string | undefined;
  document: Document;
}

const parse = (html: Buffer) => parseHTML(html.toString()).document;
const stillIn = (page: Document) =>
  page.querySelector('.console img')?.getAttribute('src') ?? undefined;

/** The pages that a reader can be sent to. */
export function builtPages(site: Files): BuiltPage[] {
  const frontStill = stillIn(parse(site['index.html']));
  const files = Object.keys(site).filter((file) => file.endsWith('.html') && file !== '404.html');
  return files.map((file) => {
    const document = parse(site[file]);
    const meta = (selector: string) =>
      document.querySelector(`meta[${selector}]`)?.getAttribute('content') ?? '';
    return {
      file,
      slug: file.replace(/\.html$/, ''),
      title: meta('property="og:title"'),
      description: meta('name=description'),
      still: stillIn(document) ?? frontStill,
      document,
    };
  });
}
