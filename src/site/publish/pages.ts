import { parseHTML } from 'linkedom';
import type { Files } from '../offline/folder.ts';

export interface BuiltPage {
  file: string;
  slug: string;
  title: string;
  description: string;
  document: Document;
}

/** The pages that a reader can be sent to. */
export function builtPages(site: Files): BuiltPage[] {
  const files = Object.keys(site).filter((file) => file.endsWith('.html') && file !== '404.html');
  return files.map((file) => {
    const { document } = parseHTML(site[file].toString());
    const meta = (selector: string) =>
      document.querySelector(`meta[${selector}]`)?.getAttribute('content') ?? '';
    const [title, description] = [meta('property="og:title"'), meta('name=description')];
    return { file, slug: file.replace(/\.html$/, ''), title, description, document };
  });
}
