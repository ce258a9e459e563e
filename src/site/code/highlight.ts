/** Shiki, set up to give short class names in place of inline styles: listings are many. */
import type { Element, ElementContent } from 'hast';
import {
  createHighlighter,
  type Highlighter,
  type ShikiTransformer,
  type ThemeRegistration,
} from 'shiki';
import type { Listing } from '../../cartridge/listing.ts';
import { m68k } from './grammar.ts';
import { referenceAnchor } from './mnemonics.ts';

/** The scopes that each class in code.css stands for. */
const CLASSES = {
  c: ['comment'],
  k: ['keyword.directive', 'keyword.control', 'storage'],
  m: ['keyword.mnemonic'],
  l: ['entity.name'],
  r: ['variable.language'],
  n: ['constant.numeric', 'string'],
};

const theme: ThemeRegistration = {
  name: 'trickbook',
  fg: 'inherit',
  bg: 'transparent',
  settings: Object.entries(CLASSES).map(([name, scope]) => ({
    scope,
    settings: { foreground: `var(--${name})` },
  })),
};

const text = (value: string): ElementContent => ({ type: 'text', value });
const tag = (tagName: string, properties: Element['properties'], value: string): Element => ({
  type: 'element',
  tagName,
  properties,
  children: [text(value)],
});

/** The row of dashes above and below a routine's header. */
const RULE = /^; -{10,}$/;

function classed(token: ElementContent): ElementContent[] {
  if (token.type !== 'element' || token.children[0]?.type !== 'text') return [token];
  const content = token.children[0].value;
  const name = /var\(--(\w)\)/.exec(String(token.properties.style))?.[1];
  if (!name) return [text(content)];

  const word = content.trimStart();
  const anchor = name === 'm' && referenceAnchor(word);
  if (!anchor) return [tag('span', { class: RULE.test(content) ? 'c rule' : name }, content)];

  // Links stay out of the tab order, or every listing would be fifty stops long.
  const link = tag('a', { href: `reference.html#${anchor}`, tabindex: -1 }, word);
  return [text(content.slice(0, -word.length)), link];
}

const INDENT = ' '.repeat(8);
const PHONE_COLUMNS = 44;

function textOf(node: ElementContent): string {
  if (node.type === 'element') return node.children.map(textOf).join('');
  return node.type === 'text' ? node.value : '';
}

/** Operands have no spaces between them, so a phone would break a long list in mid-name. */
function breakAfterCommas(token: ElementContent): ElementContent[] {
  if (token.type !== 'text') return [token];
  const chance: Element = { type: 'element', tagName: 'wbr', properties: {}, children: [] };
  return token.value
    .split(/(?<=,)/)
    .flatMap((part) => (part.endsWith(',') ? [text(part), chance] : [text(part)]));
}

const compact: ShikiTransformer = {
  pre(node) {
    node.properties = { class: 'code', tabindex: 0 };
  },
  line(node) {
    const code = node.children.map(textOf).join('').split(';')[0].trimEnd();
    node.children = node.children.flatMap(classed);
    if (code.startsWith(INDENT)) this.addClassToHast(node, 'i');
    if (code.length > PHONE_COLUMNS) node.children = node.children.flatMap(breakAfterCommas);
  },
};

/** For fenced code in chapters. */
export const shikiConfig = { theme, langs: [m68k], transformers: [compact] };

let highlighter: Promise<Highlighter> | undefined;

export async function highlightCode(code: string, ...more: ShikiTransformer[]): Promise<string> {
  const { codeToHtml } = await (highlighter ??= createHighlighter({ langs: [m68k], themes: [] }));
  return codeToHtml(code, { lang: m68k.name, theme, transformers: [compact, ...more] });
}

/** Each line names its place in the source, so that a figure can mark it. */
export function highlightListing({ text, file, firstLine }: Listing): Promise<string> {
  const places: ShikiTransformer = {
    line(node, number) {
      Object.assign(node.properties, { dataFile: file, dataLine: firstLine + number - 1 });
    },
  };
  return highlightCode(text, places);
}
