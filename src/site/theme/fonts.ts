/**
 * The book's three faces. There is no bold: a fourth
 * file would take the set past 25 kB, so browsers thicken the regular face.
 */
export const FONTS = [
  { name: 'text', family: 'Literata', source: 'literata', style: 'normal', kerned: true },
  { name: 'italic', family: 'Literata', source: 'literata', style: 'italic', kerned: false },
  {
    name: 'mono',
    family: 'JetBrains Mono',
    source: 'jetbrains-mono',
    style: 'normal',
    kerned: false,
  },
] as const;

export type Font = (typeof FONTS)[number];

export const fontUrl = (font: Font): string => `fonts/${font.name}.woff2`;

/** `optional` never swaps a face in late, so text cannot move once it is on screen. */
export const fontFace = ({ family, style }: Font, url: string): string =>
  `@font-face{font-family:"${family}";font-style:${style};font-display:optional;src:url(${url})}`;

export const fontCss = FONTS.map((font) => fontFace(font, fontUrl(font))).join('');
