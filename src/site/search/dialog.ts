import { element } from '../chrome/element.ts';
import { createSearch, excerpt, type Hit } from './engine.ts';
import { ENTRIES_SCRIPT, type Entry } from './entry.ts';

const MOST_RESULTS = 20;

function create<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

const loadEntries = () =>
  new Promise<Entry[]>((resolve, onerror) => {
    const onload = () => resolve(searchEntries);
    document.head.append(create('script', { src: ENTRIES_SCRIPT, onload, onerror }));
  });

function resultLink(hit: Hit, index: number): HTMLAnchorElement {
  const pieces = excerpt(hit).map((piece, at) => (at % 2 ? create('mark', {}, piece) : piece));
  return create(
    'a',
    { href: hit.url, id: `search-result-${index}`, role: 'option', tabIndex: -1 },
    create('span', { className: 'label' }, hit.page === hit.title ? '' : hit.page),
    hit.title,
    create('small', {}, ...pieces),
  );
}

function summary(query: string, count: number): string {
  if (!query.trim()) return 'Arrows choose, Enter opens';
  if (count > MOST_RESULTS) return `The best ${MOST_RESULTS} of ${count} results`;
  return ['Nothing found', '1 result'][count] ?? `${count} results`;
}

export async function startSearch(dialog: HTMLDialogElement): Promise<void> {
  const input = element<HTMLInputElement>('#search input');
  const list = element('#search-results');
  const search = await createSearch(await loadEntries());
  let links: HTMLAnchorElement[] = [];
  let chosen = 0;

  const choose = (index: number) => {
    chosen = (index + links.length) % links.length || 0;
    links.forEach((link, at) => (link.ariaSelected = String(at === chosen)));
    links.at(chosen)?.scrollIntoView({ block: 'nearest' });
    input.setAttribute('aria-activedescendant', links.at(chosen)?.id ?? '');
  };

  const update = () => {
    const hits = search(input.value);
    links = hits.slice(0, MOST_RESULTS).map(resultLink);
    list.replaceChildren(...links);
    list.hidden = links.length === 0;
    input.ariaExpanded = String(links.length > 0);
    element('#search p').textContent = summary(input.value, hits.length);
    choose(0);
  };

  const onKey = (event: KeyboardEvent) => {
    if (event.key === 'ArrowDown') choose(chosen + 1);
    else if (event.key === 'ArrowUp') choose(chosen - 1);
    else if (event.key === 'Enter' && !event.isComposing) links.at(chosen)?.click();
    else return;
    event.preventDefault();
  };

  input.addEventListener('input', update);
  input.addEventListener('keydown', onKey);
  list.addEventListener('keydown', onKey);
  // A result on this same page only scrolls, and would leave the dialog covering it.
  list.addEventListener('click', () => dialog.close());
  update();
}
