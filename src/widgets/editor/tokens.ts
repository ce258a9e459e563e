// Splits a line of Motorola syntax: an optional label in column one, an operation, its operands.
import { CONDITIONS, FORMS } from '../../emu/m68k/encodings.ts';

export type Field = 'label' | 'operation' | 'operands';

export interface Token {
  length: number;
  /** Comment, directive or macro, mnemonic, label or number: the classes of styles/code.css. */
  kind?: 'c' | 'k' | 'm' | 'l' | 'n';
  /** The field that follows it. */
  next: Field;
}

const MNEMONIC = new RegExp(
  `^(${FORMS.map(({ mnemonic }) => mnemonic).join('|')}|(b|db|s)(${CONDITIONS.join('|')}|hs|lo|ra))(\\.|$)`,
  'i',
);

/** In each field, the first rule that matches. The last takes whatever is left. */
const RULES: Record<Field, [RegExp, Token['kind'], Field][]> = {
  label: [
    [/\s*[;*].*/y, 'c', 'operands'],
    [/[.@]?[\w\\@]+:?|\s+[.@]?\w+:/y, 'l', 'operation'],
    [/[^]/y, undefined, 'operation'],
  ],
  operation: [
    [/;.*/y, 'c', 'operands'],
    [/[\w.]+|=/y, 'k', 'operands'],
    [/\s+|[^]/y, undefined, 'operation'],
  ],
  operands: [
    [/;.*/y, 'c', 'operands'],
    [/"[^"]*"|'[^']*'|#?-?(?:(?:\$|0x)[\da-f]+|%[01]+|\d+)\b/iy, 'n', 'operands'],
    [/[\w.@\\]+|\s+|[^]/y, undefined, 'operands'],
  ],
};

export function readToken(line: string, at: number, field: Field): Token {
  for (const [pattern, kind, next] of RULES[field]) {
    pattern.lastIndex = at;
    const text = pattern.exec(line)?.[0];
    if (text)
      return { length: text.length, kind: kind === 'k' && MNEMONIC.test(text) ? 'm' : kind, next };
  }
  return { length: 0, next: field };
}

export function* tokensOf(line: string) {
  let field: Field = 'label';
  for (let at = 0; at < line.length;) {
    const { length, kind, next } = readToken(line, at, field);
    yield { text: line.slice(at, (at += length)), kind };
    field = next;
  }
}
