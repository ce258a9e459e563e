import { readFileSync } from 'node:fs';
import { BOOK } from '../book.ts';
import { FONTS } from '../theme/fonts.ts';

/** Where Vite lists the libraries that it put into the pages' scripts. */
export const BUNDLED_LICENCES = 'bundled-licences.json';

interface Licence {
  name: string;
  text?: string;
  identifier?: string;
}

/** What reaches readers without passing through the bundler. */
const UNBUNDLED = [...FONTS.map(({ source }) => `@fontsource/${source}`), 'astro', 'workbox-core'];

/** Our licence, then those of everything that the built site carries. */
export function licencesText(bundledJson: string): string {
  const licences: Licence[] = [
    { name: `${BOOK.title}: its text, art and code`, text: readFileSync('LICENSE', 'utf8') },
    ...[...new Set(UNBUNDLED)].map((name) => ({
      name,
      text: readFileSync(`node_modules/${name}/LICENSE`, 'utf8'),
    })),
    ...(JSON.parse(bundledJson) as Licence[]),
  ];
  const sections = licences.map(
    ({ name, text, identifier }) =>
      `${name}\n${'='.repeat(name.length)}\n\n${(text ?? identifier)?.trim()}\n`,
  );
  // The mark tells browsers that this is UTF-8, on hosts that do not.
  return `\ufeff${sections.join('\n\n')}`;
}
