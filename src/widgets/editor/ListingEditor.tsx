import { render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { edition } from '../kit/rom/edition.ts';
import { openInLab, share } from '../store/ShareDialog.tsx';
import { bookSources, fileOf } from './edits.ts';
import { FileEditor } from './FileEditor.tsx';
import { editsToShare, placeOf } from './listed.ts';
import { linesAfterEdit } from './rebase.ts';
import { TryInGame } from './TryInGame.tsx';

/** Figures mark lines of the printed listing, which is still there, hidden. */
function useMarksOf(listing: HTMLElement): number[] {
  const [marked, setMarked] = useState<number[]>([]);
  useEffect(() => {
    const read = () => {
      const lines = listing.querySelectorAll<HTMLElement>('.line[data-marked]');
      setMarked([...lines].map(({ dataset }) => Number(dataset.line)));
    };
    const observer = new MutationObserver(read);
    observer.observe(listing, { subtree: true, attributeFilter: ['data-marked'] });
    read();
    return () => observer.disconnect();
  }, []);
  return marked;
}

function isCalledByGame(path: string): boolean {
  const sources = bookSources.peek();
  const labels = sources[path].match(/^\w+(?=:)/gm) ?? [];
  const call = new RegExp(`^[^;\\n]*\\b(${labels.join('|')})\\b`, 'm');
  return Object.entries(sources).some(
    ([file, text]) => file.startsWith('game/') && call.test(text),
  );
}

function ListingEditor({ listing }: { listing: HTMLElement }) {
  const { path, first, last } = placeOf(listing);
  const [reveal] = useState(() => {
    const { text } = fileOf(path);
    const start = linesAfterEdit(bookSources.peek()[path], text, first, last).first;
    const header = text
      .split('\n')
      .slice(start - 1)
      .findIndex((line) => !line.startsWith(';'));
    return { line: start + Math.max(header, 0), top: true, focus: true };
  });
  const [playing, setPlaying] = useState(false);
  const open = { file: path, line: reveal.line };
  return (
    <>
      <FileEditor path={path} reveal={reveal} marked={useMarksOf(listing)}>
        <button aria-expanded={playing} onClick={() => setPlaying(!playing)}>
          Try in the game
        </button>
        <button onClick={() => openInLab({ open, code: editsToShare() })}>Open in the lab</button>
        <button onClick={() => share({ at: listing.id, code: editsToShare() })}>Share</button>
      </FileEditor>
      {playing && !isCalledByGame(path) && (
        <p class="editor-status">
          The game calls nothing in this file, so changes here show only in the figures.
        </p>
      )}
      {playing && edition.value && <TryInGame opening={edition.value} />}
    </>
  );
}

/** Opens a listing's file in an editor, in its place, or closes it again. */
export function toggleEditor(listing: HTMLElement, button: HTMLElement): void {
  const open = listing.querySelector('.listing-editor');
  button.textContent = open ? 'Edit' : 'Close';
  listing.toggleAttribute('data-editing', !open);
  // The margins of costs take room that the comments had.
  if (listing.matches('.prose > *')) listing.classList.toggle('wide', !open);
  if (open) {
    render(null, open);
    open.remove();
    return;
  }
  const home = Object.assign(document.createElement('div'), { className: 'listing-editor' });
  listing.querySelector('.code')?.after(home);
  render(<ListingEditor listing={listing} />, home);
}
