import type { Files } from '../offline/folder.ts';
import type { BuiltPage } from './pages.ts';

/** `import "./a.js"` and `from "./a.js"`, but not the `import("./a.js")` of a lazy chunk. */
const STATIC_IMPORT = /\b(?:from|import)\s*"\.\/([^"]+\.js)"/g;

/**
 * A page's HTML, with hints for the scripts of its first console. Without them a browser learns of
 * each script only when the one before has arrived.
 */
export function withPreloads({ file, document }: BuiltPage, site: Files): string {
  const island = document.querySelector('.console')?.closest('astro-island');
  const urls = ['component-url', 'renderer-url'].flatMap(
    (name) => island?.getAttribute(name) ?? [],
  );
  const scripts = new Set(urls.map((url) => url.replace('./', '')));
  for (const script of scripts) {
    for (const [, name] of site[script].toString().matchAll(STATIC_IMPORT))
      scripts.add(`assets/${name}`);
  }
  // Low, so that the fonts come first.
  const hints = [...scripts].map(
    (path) => `<link rel="modulepreload" fetchpriority="low" href="${path}">`,
  );
  return site[file].toString().replace('</head>', () => `${hints.join('')}</head>`);
}
