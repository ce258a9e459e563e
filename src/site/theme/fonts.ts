/**
 * The book's three faces, cut down to the characters that it uses. There is no bold: a fourth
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

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
export const CHARACTERS = `${ASCII}\u00a0‘’“”–—…×÷−±°·²½`;

export const fontUrl = (font: Font): string => `fonts/${font.name}.woff2`;

/** `optional` never swaps a face in late, so text cannot move once it is on screen. */
export const fontCss = FONTS.map(
  (font) =>
    `@font-face{font-family:"${font.family}";font-style:${font.style};font-display:optional;` +
    `src:url(${fontUrl(font)})}`,
).join('');
