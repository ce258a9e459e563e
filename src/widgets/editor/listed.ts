// The listings on this page that can be edited. A chapter runs the edits to their files only.
import { keyOf } from '../store/format.ts';
import { codeToShare } from '../store/work.ts';

export const editableListings = (): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>('.listing:has([data-work=edit])'),
];

/** A listing's lines in the book's own file. */
export const placeOf = ({ dataset }: HTMLElement) => ({
  path: dataset.source ?? '',
  first: Number(dataset.firstLine),
  last: Number(dataset.lastLine),
});

export const listedFiles = (): string[] => [
  ...new Set(editableListings().map((listing) => placeOf(listing).path)),
];

export const editsToShare = () => codeToShare(listedFiles().map((path) => keyOf('edit', path)));
