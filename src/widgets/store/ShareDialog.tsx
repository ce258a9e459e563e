import { useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { showDialog } from './Dialog.tsx';
import { Refusal } from './format.ts';
import { type Shared, writeLink } from './link.ts';

function contentsOf({ settings = {}, code = {}, program }: Shared): string {
  const carried = [
    Object.keys(settings).length > 0 && 'settings',
    (program || Object.keys(code).length > 0) && 'code',
  ].filter(Boolean);
  if (carried.length === 0)
    return 'You have changed nothing here, so the link carries only the place.';
  return `The link itself carries your ${carried.join(' and ')}. Nothing is sent anywhere.`;
}

function Link({ shared, link }: { shared: Shared; link: string }) {
  const box = useRef<HTMLInputElement>(null);
  const status = useSignal('');
  useEffect(() => {
    box.current?.focus();
    box.current?.select();
  }, []);
  const copy = async () => {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      status.value = 'Copied.';
    } catch {
      status.value = 'The browser would not copy it. It is selected, for you to copy.';
    }
  };
  return (
    <>
      <p>{contentsOf(shared)} It can be pasted into any copy of the book, under “Your work”.</p>
      <div class="work-row">
        <input ref={box} aria-label="Link" readOnly value={link} />
        <button onClick={copy}>Copy</button>
      </div>
      <p role="status" class="work-status">
        {status.value}
      </p>
    </>
  );
}

/** Gives a link to `use`, or else tells the reader why there can be none. */
export function withLink(shared: Shared, use: (link: string) => void): void {
  try {
    use(writeLink(shared));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showDialog('No link', <p>{error.message}</p>);
  }
}

export const thisPage = (): string => /([\w-]+)(\.html)?$/.exec(location.pathname)?.[1] ?? 'index';

/** Shows a link to something on this page. */
export function share(what: Omit<Shared, 'page'>): void {
  const shared = { page: thisPage(), ...what };
  withLink(shared, (relative) => {
    // A path on the reader's disk is of no use to anyone else, and none of their business.
    const link = location.protocol === 'file:' ? relative : new URL(relative, location.href).href;
    showDialog('Share', <Link shared={shared} link={link} />);
  });
}

export const openInLab = (what: Omit<Shared, 'page'>): void =>
  withLink({ page: 'lab', ...what }, (link) => location.assign(link));
