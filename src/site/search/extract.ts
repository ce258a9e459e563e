import type { BuiltPage } from '../publish/pages.ts';
import type { Entry } from './entry.ts';

const HEADING = 'h2[id], h3[id]';
/** An element with an id and `data-search="Title"` is an entry of its own. */
const OWN_ENTRY = '[data-search]';
const TEXT = 'p, li, figcaption';

const tidy = (text: string | null) => (text ?? '').replace(/\s+/g, ' ').trim();

/** A listing is found by its comments, and a table's row by its first cell. */
function ownText(element: Element): string {
  const parts = [...element.querySelectorAll('.code .c, td:first-of-type')];
  return tidy(parts.map((part) => part.textContent?.replace(/^[;*\s=-]+/, '')).join(' '));
}

/** Cuts a built page into entries, one for each heading. */
export function entriesOf({ file, title: page, description, document }: BuiltPage): Entry[] {
  let section: Entry = { url: file, page, title: page, text: description };
  const entries = [section];

  for (const element of document.querySelectorAll(
    `.prose :is(${HEADING}, ${OWN_ENTRY}, ${TEXT})`,
  )) {
    const url = `${file}#${element.id}`;
    const ownTitle = element.getAttribute('data-search');
    if (ownTitle) {
      entries.push({ url, page, title: ownTitle, text: ownText(element) });
    } else if (element.matches(HEADING)) {
      section = { url, page, title: tidy(element.textContent), text: '' };
      entries.push(section);
    } else if (isRunningText(element)) {
      section.text = tidy(`${section.text} ${element.textContent}`);
    }
  }
  return entries.filter(({ text }) => text);
}

/** Leaves out a figure's readouts, and text that its parent has already given. */
function isRunningText(element: Element): boolean {
  if (element.parentElement?.closest(`${TEXT}, ${OWN_ENTRY}, nav`)) return false;
  return element.matches('figcaption') || !element.closest('figure');
}
