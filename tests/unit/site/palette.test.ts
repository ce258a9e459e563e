import { expect, test } from 'vitest';
import { DARK, LIGHT } from '../../../src/site/theme/palette.ts';

/** As WCAG 2 defines them. */
function luminance(colour) {
  const [red, green, blue] = [...Buffer.from(colour.slice(1), 'hex')]
    .map((byte) => byte / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
function contrast(...colours) {
  const [darker, lighter] = colours.map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

const TEXT = ['ink', 'muted', 'accent', 'good', 'bad', ...[...'abcdef'].map((id) => `term-${id}`)];
const SURFACES = ['paper', 'panel', 'sunken', 'mark', 'on-accent'];

test.each(Object.entries({ light: LIGHT, dark: DARK }))(
  'in the %s theme, every text colour can be read on every surface',
  (_name, theme) => {
    const pairs = TEXT.flatMap((text) => SURFACES.map((surface) => [text, surface]));
    expect(pairs.filter(([text, surface]) => contrast(theme[text], theme[surface]) < 4.5)).toEqual(
      [],
    );
    expect(contrast(theme.edge, theme.panel)).toBeGreaterThan(3);
  },
);
