/** Shiki, set up to give short class names in place of inline styles: listings are many. */
import type { Element, ElementContent } from 'hast';
import type { ShikiTransformer, ThemeRegistration } from 'shiki';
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

function classed(token: ElementContent): ElementContent[] {
  if (token.type !== 'element' || token.children[0]?.type !== 'text') return [token];
  const content = token.children[0].value;
  const name = /var\(--(\w)\)/.exec(String(token.properties.style))?.[1];
  if (!name) return [text(content)];

  const word = content.trimStart();
  const anchor = name === 'm' && referenceAnchor(word);
  // Links stay out of the tab order, or every listing would be fifty stops long.
  const markup: Pick<Element, 'tagName' | 'properties'> = anchor
    ? { tagName: 'a', properties: { href: `reference.html#${anchor}`, tabindex: -1 } }
    : { tagName: 'span', properties: { class: name } };
  const indent = content.slice(0, content.length - word.length);
  return [text(indent), { type: 'element', ...markup, children: [text(word)] }];
}

const compact: ShikiTransformer = {
  pre(node) {
    node.properties = { class: 'code', tabindex: 0 };
  },
  line(node) {
    node.children = node.children.flatMap(classed);
  },
};

/** For fenced code in chapters. */
export const shikiConfig = { theme, langs: [m68k], transformers: [compact] };
