import type { Sources } from '../../cartridge/build.ts';
import { cutListing, type Listing, type ListingOptions } from '../../cartridge/listing.ts';

export interface ExcerptOptions extends ListingOptions {
  /** A local label, such as `.fold`: the excerpt starts there. */
  from?: string;
  /** A local label: the excerpt stops just before it. */
  until?: string;
}

/** A routine's listing, or the part of it between two of its local labels. */
export function cutExcerpt(sources: Sources, name: string, options: ExcerptOptions): Listing {
  const whole = cutListing(sources, name, options);
  const lines = whole.text.split('\n');
  const labels = lines.map((line) => /^[.@]\w+/.exec(line)?.[0]);

  /** A comment directly above a label belongs to it. */
  const startOf = (label: string) => {
    let index = labels.indexOf(label);
    if (index < 0) {
      throw new Error(
        `${name} has no label "${label}". It has: ${labels.filter(Boolean).join(' ')}`,
      );
    }
    while (/^\s*;/.test(lines[index - 1] ?? '')) index--;
    return index;
  };

  const start = options.from ? startOf(options.from) : 0;
  const end = options.until ? startOf(options.until) : lines.length;
  if (end <= start)
    throw new Error(`In ${name}, "${options.until}" is not below "${options.from}".`);

  const text = lines.slice(start, end).join('\n').trimEnd();
  const firstLine = whole.firstLine + start;
  return { file: whole.file, firstLine, lastLine: firstLine + text.split('\n').length - 1, text };
}
