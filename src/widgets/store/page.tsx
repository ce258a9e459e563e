// What a page does about the reader's work, once it has any reason to: start.ts decides that.
import { signal } from '@preact/signals';
import { render } from 'preact';
import { figureSettings } from '../kit/figure/registry.ts';
import { Refusal } from './format.ts';
import { readLink, type Shared } from './link.ts';
import { Notices, notify } from './Notices.tsx';
import { addStyles } from './styles.ts';
import { beginVisit, openWork } from './work.ts';
import css from './work.css?inline';

/** The link that the page was opened with, or has gone to since. */
export const arrived = signal<Shared | undefined>(undefined);

export function complain(message: string): void {
  notify(
    'complaint',
    <>
      <span>{message}</span>
      <button onClick={() => notify('complaint')}>Close</button>
    </>,
  );
}

function followLink(): void {
  if (!location.hash.startsWith('#share')) return;
  notify('complaint');
  try {
    const shared = readLink(location.hash);
    const { at, settings, code = {} } = shared;
    beginVisit(code);
    if (at && settings) figureSettings(at).value = settings;
    const place = at && document.getElementById(at);
    if (place) place.scrollIntoView();
    else if (at) complain('The link points at something that is not in this edition of the book.');
    arrived.value = shared;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    complain(error.message);
  }
}

async function start(): Promise<void> {
  addStyles(css);
  const notices = Object.assign(document.createElement('div'), { className: 'notices' });
  notices.role = 'status';
  document.body.append(notices);
  render(<Notices />, notices);
  await openWork();
  followLink();
  addEventListener('hashchange', followLink);
}

let started: Promise<void> | undefined;

/** Loads the reader's work, opens the page's link if it has one, and shows notices. */
export const startKeeping = (): Promise<void> => (started ??= start());
