import type { Files } from '../offline/folder.ts';
import type { BuiltPage } from './pages.ts';

/** `import "./a.js"` and `from "./a.js"`, but not the `import("./a.js")` of a lazy chunk. */
const STATIC_IMPORT = /\b(?:from|import)\s*"\.\/([^"]+\.js)"/g;

/** The module of the ROM that a figure opens on, if that is a starter. It is named after its scene. */
function starterOf(island: Element | null | undefined, site: Files): string[] {
  const handover = island?.querySelector('[data-handover]')?.getAttribute('data-handover');
  const { starter } = JSON.parse(handover ?? '{}') as { starter?: string };
  return starter ? Object.keys(site).filter((path) => path.startsWith(`assets/${starter}.`)) : [];
}

/**
 * A page's HTML, with hints for the scripts and ROM of its first console. Without them a browser learns of
 * each script only when the one before has arrived.
 */
export function withPreloads({ file, document }: BuiltPage, site: Files): string {
  const island = document.querySelector('.console')?.closest('astro-island');
  const urls = ['component-url', 'renderer-url'].flatMap(
    (name) => island?.getAttribute(name) ?? [],
  );
  const scripts = new Set([
    ...urls.map((url) => url.replace('./', '')),
    ...starterOf(island, site),
  ]);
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
