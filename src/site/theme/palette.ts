/** The book's colours, as [light, dark]. Each becomes a CSS variable: `ink` is `var(--ink)`. */
export const PALETTE = {
  /** Surfaces: the page, a figure or listing on it, and a well or track inside one. */
  paper: ['#faf6ee', '#14161f'],
  panel: ['#f2ecdf', '#1c1f2b'],
  sunken: ['#e9e1d0', '#272b3a'],
  /** Behind whatever the reader is pointing at. */
  mark: ['#fbe7a1', '#3b3418'],

  /** A hairline that only decorates, and an outline that must be seen. */
  rule: ['#ddd4c0', '#333849'],
  edge: ['#857c6b', '#757c94'],

  /** Text. Each of these can be read on every surface. */
  ink: ['#211f26', '#e9e4d8'],
  muted: ['#615b58', '#a5a7b3'],
  accent: ['#b22d15', '#ff8d6b'],
  good: ['#1d6b34', '#78d08c'],
  bad: ['#b3203c', '#ff8794'],

  /** A thing keeps one of these in prose, figure and listing. */
  'term-a': ['#1a58b8', '#82b4ff'], // blue
  'term-b': ['#9c4700', '#ffab5c'], // orange
  'term-c': ['#256b25', '#8bd37c'], // green
  'term-d': ['#7638b8', '#c7a2ff'], // violet
  'term-e': ['#ae2069', '#ff8fc4'], // pink
  'term-f': ['#00686f', '#56d2d6'], // teal

  /** Text on a fill of any text colour. */
  'on-accent': ['#ffffff', '#14161f'],
} as const;

type Theme = Record<keyof typeof PALETTE, string>;

const column = (index: 0 | 1) =>
  Object.fromEntries(Object.entries(PALETTE).map(([name, pair]) => [name, pair[index]])) as Theme;

export const LIGHT = column(0);
export const DARK = column(1);

const variables = (theme: Theme) =>
  Object.entries(theme)
    .map(([name, colour]) => `--${name}:${colour}`)
    .join(';');

const dark = `{color-scheme:dark;${variables(DARK)}}`;

/** A script sets `data-theme` before the first paint. Print is always light. */
export const paletteCss =
  `:root{color-scheme:light;${variables(LIGHT)}}` +
  `@media screen{:root[data-theme=dark]${dark}}` +
  `@media screen and (prefers-color-scheme:dark){:root:not([data-theme])${dark}}`;
