/**
 * Cuts a routine or table out of the ROM's sources, so that the book shows the code that runs.
 *
 * A listing starts at the comment directly above its label. It ends before the next paragraph that
 * introduces another global name. A second entry point, whose label follows code with no gap,
 * therefore stays in the listing.
 */
import type { Sources } from './build.ts';

export interface Listing {
  /** The path under rom/. */
  file: string;
  /** Counted from 1, and inclusive. */
  firstLine: number;
  lastLine: number;
  text: string;
}

export interface ListingOptions {
  /** False leaves out the comment above the label. */
  header?: boolean;
  /** A later label in the same file: the listing runs on to the end of that one's. */
  through?: string;
}

const isComment = (line = '') => /^[;*]/.test(line);
const isBlank = (line = '') => line.trim() === '';
const globalName = (line = '') => /^[a-z_]\w*/i.exec(line)?.[0].toLowerCase();

function findLabel(sources: Sources, label: string) {
  const wanted = label.toLowerCase();
  for (const [file, text] of Object.entries(sources)) {
    if (!file.endsWith('.asm') || !text.toLowerCase().includes(wanted)) continue;
    const lines = text.replace(/^\uFEFF/, '').split(/\r?\n/);
    const index = lines.findIndex((line) => globalName(line) === wanted);
    if (index >= 0) return { file, lines, index };
  }
  throw new Error(`There is no listing "${label}": no source file under rom/ defines that label.`);
}

function headerStart(lines: string[], labelIndex: number): number {
  let start = labelIndex;
  while (isComment(lines[start - 1])) start--;
  return start;
}

/** The index just past the last line that belongs to the label. */
function bodyEnd(lines: string[], labelIndex: number): number {
  let end = labelIndex + 1;
  for (let index = end; index < lines.length; index++) {
    const line = lines[index];
    if (isBlank(line) || isComment(line)) continue;
    const afterGap = index > end;
    if (afterGap && globalName(line)) break;
    end = index + 1;
  }
  return end;
}

export function cutListing(sources: Sources, label: string, options: ListingOptions = {}): Listing {
  const { header = true, through = label } = options;
  const { file, lines, index } = findLabel(sources, label);
  const last = findLabel(sources, through);
  if (last.file !== file || last.index < index) {
    throw new Error(`A listing cannot run from "${label}" to "${through}", which is not below it.`);
  }
  const start = header ? headerStart(lines, index) : index;
  const end = bodyEnd(lines, last.index);
  return { file, firstLine: start + 1, lastLine: end, text: lines.slice(start, end).join('\n') };
}
