import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { endVisit, store, visit } from './work.ts';
import { saveWorkToFile } from './WorkDialog.tsx';

/** What other parts of the page have to say, by a name of their choosing. */
const posted = signal<Record<string, ComponentChildren>>({});

/** Shows a sentence and its buttons at the foot of the window. Nothing takes it down. */
export function notify(name: string, content?: ComponentChildren): void {
  posted.value = { ...posted.peek(), [name]: content };
}

const TROUBLES = {
  full: 'This browser’s storage is full, so your latest work is not saved.',
  blocked: 'This browser does not let the book save, so your work lasts only as long as this page.',
};

function leave(keep: boolean): void {
  endVisit({ keep });
  history.replaceState(null, '', location.pathname + location.search);
}

export function Notices() {
  const trouble = store.trouble.value;
  return (
    <>
      {trouble && (
        <p data-tone="bad">
          <span>{TROUBLES[trouble]}</span>
          <button onClick={saveWorkToFile}>Save to a file</button>
        </p>
      )}
      {visit.value && (
        <p>
          <span>This is the code from a link. Your own work is untouched.</span>
          <button onClick={() => leave(true)}>Keep it</button>
          <button onClick={() => leave(false)}>Back to mine</button>
        </p>
      )}
      {Object.entries(posted.value).map(
        ([name, content]) => content && <p key={name}>{content}</p>,
      )}
    </>
  );
}
