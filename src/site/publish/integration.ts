/** Everything that is made from the finished pages. */
import type { AstroIntegration } from 'astro';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { demoCartridge } from '../../cartridge/node.ts';
import { DEFAULT_PORT } from '../../cli/serve.ts';
import { DOWNLOADS, SITE_URL } from '../book.ts';
import { isDraftBuild } from '../chapter-files.ts';
import { offlineZip, type Files } from '../offline/folder.ts';
import { writeServiceWorker } from '../offline/service-worker.ts';
import { ENTRIES_SCRIPT } from '../search/entry.ts';
import { entriesOf } from '../search/extract.ts';
import { BUNDLED_LICENCES, licencesText } from './licences.ts';
import { builtPages, type BuiltPage } from './pages.ts';
import { withPreloads } from './preload.ts';
import { previewOf } from './preview.ts';
import { symbolsText } from './symbols.ts';

function readSite(directory: string): Files {
  const paths = readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    paths.map((path) => [relative(directory, path).replaceAll(sep, '/'), readFileSync(path)]),
  );
}

function sitemap(pages: BuiltPage[]): string {
  const root = SITE_URL ?? `http://localhost:${DEFAULT_PORT}/`;
  const urls = pages.map(({ file }) => `<url><loc>${new URL(file, root)}</loc></url>\n`);
  return (
    '<?xml version="1.0" encoding="UTF-8"?>\n' +
    `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls.join('')}</urlset>\n`
  );
}

async function finishSite(directory: string): Promise<void> {
  const write = (path: string, content: string | Uint8Array) => {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), content);
  };
  const site = readSite(directory);
  const pages = builtPages(site);

  for (const page of pages) write(page.file, withPreloads(page, site));
  write(ENTRIES_SCRIPT, `self.searchEntries = ${JSON.stringify(pages.flatMap(entriesOf))};\n`);
  write(DOWNLOADS.licences, licencesText(site[BUNDLED_LICENCES].toString()));
  write(DOWNLOADS.symbols, symbolsText(demoCartridge()));
  rmSync(join(directory, BUNDLED_LICENCES));
  if (isDraftBuild) return;

  write('sitemap.xml', sitemap(pages));
  for (const page of pages) write(`previews/${page.slug}.png`, previewOf(page, site));
  write(DOWNLOADS.offline, offlineZip(readSite(directory)));
  await writeServiceWorker(directory);
}

export default function publish(): AstroIntegration {
  return {
    name: 'trickbook-publish',
    hooks: {
      'astro:config:setup': ({ updateConfig }) => {
        const build = { license: { fileName: BUNDLED_LICENCES } };
        const configEnvironment = (name: string) => (name === 'client' ? { build } : undefined);
        updateConfig({ vite: { plugins: [{ name: 'client-licences', configEnvironment }] } });
      },
      'astro:build:done': ({ dir }) => finishSite(fileURLToPath(dir)),
    },
  };
}
