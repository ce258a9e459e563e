import type { ComponentChildren } from 'preact';

/** The book's colours. In CSS, an element with `data-tone` has its colour in `var(--tone)`. */
export type Tone = 'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'good' | 'bad' | 'muted';

/** A tone as a CSS colour, for SVG and Plot. */
export const colour = (tone: Tone) =>
  tone.length === 1 ? `var(--term-${tone})` : `var(--${tone})`;

/** Most of the kit's components take these. */
export interface Look {
  tone?: Tone;
  /** Pointing at this marks everything else of the same part. */
  part?: string;
}

/** Attributes that give any element a tone and a part: `<td {...look(PATTERN)}>`. */
export const look = ({ tone, part }: Look) => ({ 'data-tone': tone, 'data-part': part });

/** A word in prose, in the colour that its thing has in the figures. */
export function Term({ children, ...props }: Look & { children: ComponentChildren }) {
  return (
    <span class="term" {...look(props)}>
      {children}
    </span>
  );
}
