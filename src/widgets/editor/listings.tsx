// Runs the reader's edits in a chapter, and keeps its printed listings true to the code that runs.
import { effect } from '@preact/signals';
import { notify } from '../store/Notices.tsx';
import { visit } from '../store/work.ts';
import { bookSources, buildErrors, followEdits } from './edits.ts';
import { resetEdit, runningEdits, wantedEdits } from './edits.ts';
import { editableListings, listedFiles, placeOf } from './listed.ts';
import { linesAfterEdit } from './rebase.ts';
import { tokensOf } from './tokens.ts';

const RULE = /^; -{10,}$/;

function printLine(text: string, file: string, number: number): Element {
  const line = Object.assign(document.createElement('span'), { className: 'line' });
  line.classList.toggle('i', /^ {8}\s*[^\s;]/.test(text));
  Object.assign(line.dataset, { file, line: number });
  for (const { text: textContent, kind } of tokensOf(text)) {
    const className = RULE.test(text) ? 'c rule' : kind;
    const tag = kind === 'm' ? 'a' : 'span';
    line.append(
      kind ? Object.assign(document.createElement(tag), { className, textContent }) : textContent,
    );
  }
  return line;
}

function followFile(listing: HTMLElement): void {
  const { path, ...place } = placeOf(listing);
  const code = listing.querySelector('.code code');
  const original = code?.innerHTML ?? '';
  let shown: string | undefined;
  effect(() => {
    const text: string | undefined = runningEdits.value[path];
    listing.toggleAttribute('data-edited', text !== undefined);
    if (!code || text === shown) return;
    shown = text;
    if (text === undefined) {
      code.innerHTML = original.replaceAll(' data-marked=""', '');
      return;
    }
    const { first, last } = linesAfterEdit(bookSources.peek()[path], text, place.first, place.last);
    const lines = text.split('\n').slice(first - 1, last);
    code.replaceChildren(...lines.flatMap((line, at) => [printLine(line, path, first + at), '\n']));
  });
}

function announce(): void {
  const paths = Object.keys(wantedEdits.value);
  if (paths.length === 0 || visit.value) return notify('edits');
  const names = paths.map((path) => path.replace('tricks/', '')).join(', ');
  notify(
    'edits',
    <>
      <span>
        {buildErrors.value.length > 0
          ? `Your edit of ${names} does not assemble.`
          : `Figures run your edit of ${names}.`}
      </span>
      <button onClick={() => paths.forEach(resetEdit)}>Reset</button>
    </>,
  );
}

async function start(): Promise<void> {
  await followEdits(listedFiles());
  editableListings().forEach(followFile);
  effect(announce);
}

let started: Promise<void> | undefined;

export const followListings = (): Promise<void> => (started ??= start());
