import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateSW } from 'workbox-build';
import { DOWNLOADS } from '../book.ts';

/** Writes sw.js, which stores one whole edition and serves nothing from any other. */
export async function writeServiceWorker(directory: string): Promise<void> {
  // With a hash on every file, an install that meets a half-uploaded site fails and tries later.
  const integrityOf = (url: string) =>
    `sha256-${createHash('sha256')
      .update(readFileSync(join(directory, url)))
      .digest('base64')}`;

  const { warnings } = await generateSW({
    globDirectory: directory,
    globPatterns: ['**/*'],
    globIgnores: [DOWNLOADS.offline, 'previews/*', 'sitemap.xml', '404.html', 'sw.js'],
    swDest: join(directory, 'sw.js'),
    cacheId: 'trickbook',
    clientsClaim: true,
    cleanupOutdatedCaches: true,
    ignoreURLParametersMatching: [/./],
    inlineWorkboxRuntime: true,
    sourcemap: false,
    manifestTransforms: [
      (entries) => ({
        manifest: entries.map((entry) => ({ ...entry, integrity: integrityOf(entry.url) })),
      }),
    ],
  });
  if (warnings.length > 0)
    throw new Error(`The service worker is incomplete: ${warnings.join(' ')}`);
}
