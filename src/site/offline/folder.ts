/**
 * Turns the built site into one that runs from a folder. Browsers refuse to load modules from
 * `file:` URLs, but they do run classic scripts, and they import from blobs. So every module goes
 * as text into one classic script, which makes the blobs and an import map that points at them.
 */
import { zipSync, type Zippable } from 'fflate';
import { parseHTML } from 'linkedom';
import { lendShelf, localShelf, SHELF_PAGE } from '../../widgets/store/shelf.ts';
import { BOOK } from '../book.ts';

/** A site's files, by their paths from its root. */
export type Files = Record<string, Buffer>;

export const FOLDER_NAME = 'trickbook';
const MODULES_SCRIPT = 'assets/modules.js';
const FOR_HOSTS_ONLY = /^(previews\/|sitemap\.xml|manifest\.webmanifest|404\.html|sw\.js)/;
const MODULE = /^assets\/(.+\.js)$/;

const READ_ME = `${BOOK.title}: ${BOOK.subtitle}

Unpack the whole folder, then open index.html in a browser. It needs no network.
You may copy the folder, hand it out and change it: see licences.txt.
`;

/** Pages get this function as text, so it may use nothing from outside itself. */
function mapModules(sources: Record<string, string>): void {
  const imports: Record<string, string> = {};
  for (const [name, source] of Object.entries(sources)) {
    const blob = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    // Pages ask for a module by its path. A blob has no folder, so modules use a bare name.
    imports[`./assets/${name}`] = imports[`book/${name}`] = blob;
  }
  const map = document.createElement('script');
  map.type = 'importmap';
  map.textContent = JSON.stringify({ imports });
  document.head.append(map);
}

function modulesScript(modules: Map<string, string>): string {
  const withBareNames = (source: string) =>
    source.replace(/(["'`])\.\/([^"'`/]+\.js)\1/g, (specifier, _quote, name: string) =>
      modules.has(name) ? `"book/${name}"` : specifier,
    );
  const sources = [...modules].map(([name, source]) => [name, withBareNames(source)]);
  return `(${mapModules})(${JSON.stringify(Object.fromEntries(sources))});\n`;
}

function offlinePage(html: string): string {
  const { document } = parseHTML(html);
  const needsHost = 'link[rel$=preload], link[rel=manifest], [data-online-only]';
  for (const unwanted of document.querySelectorAll(needsHost)) unwanted.remove();
  for (const script of document.querySelectorAll('script[type=module][src]')) {
    script.textContent = `import ${JSON.stringify(script.getAttribute('src'))};`;
    script.removeAttribute('src');
  }
  const loader = document.createElement('script');
  loader.setAttribute('src', MODULES_SCRIPT);
  document.head.append(loader);
  return document.toString();
}

export function offlineZip(site: Files): Uint8Array {
  const folder: Zippable = { 'README.txt': Buffer.from(READ_ME) };
  const modules = new Map<string, string>();
  for (const [path, bytes] of Object.entries(site)) {
    const moduleName = MODULE.exec(path)?.[1];
    if (moduleName) modules.set(moduleName, bytes.toString());
    else if (FOR_HOSTS_ONLY.test(path)) continue;
    else folder[path] = path.endsWith('.html') ? Buffer.from(offlinePage(bytes.toString())) : bytes;
  }
  folder[MODULES_SCRIPT] = Buffer.from(modulesScript(modules));
  folder[SHELF_PAGE] = Buffer.from(
    `<!doctype html><script>(${lendShelf})((${localShelf})())</script>`,
  );
  return zipSync({ [FOLDER_NAME]: folder });
}
