/** Parses expressions. Precedence is asm68k's, in which shifts and masks bind tighter than sums. */
import { LIMITS } from './errors.ts';
import type { Scanner } from './scanner.ts';
import { keyOf } from './symbols.ts';

/** `at` is where the node starts in its line. */
export type Expression = { at: number } & (
  | { kind: 'number'; value: number; text: string }
  | { kind: 'string'; text: string }
  | { kind: 'symbol'; name: string; key: string }
  | { kind: 'here' }
  | { kind: 'call'; name: string; parameters: Expression[] }
  | { kind: 'unary'; operator: string; operand: Expression }
  | { kind: 'binary'; operator: string; left: Expression; right: Expression }
);

export interface ParsedExpression {
  expression: Expression;
  end: number;
}

/** Loosest first. Operators in one row apply from left to right. */
const PRECEDENCE = new Map(
  [
    ['||'],
    ['&&'],
    ['=', '<>', '<', '>', '<=', '>='],
    ['+', '-'],
    ['*', '/', '%'],
    ['&', '|', '^'],
    ['<<', '>>'],
  ].flatMap((row, index) => row.map((operator) => [operator, index + 1] as const)),
);
const SPELLINGS = new Map([
  ['==', '='],
  ['!=', '<>'],
  ['!', '|'],
]);
const FUNCTIONS = new Set(['def', 'strlen', 'strcmp', 'filesize']);

const OPERATOR = /<<|>>|<=|>=|<>|==|!=|&&|\|\||[-+*/%&|^!<>=]/y;
const NUMBER = /[$%\d]\w*/y;
const VALID_NUMBER = /^(?:\d+|0x[\da-f]+|0b[01]+)$/i;
/** After a blank, a star that leads nowhere, or to two words in a row, cannot be a product. */
const STAR_COMMENT = /\*\s*(?:$|[\w$']+[.:]?\s+[A-Za-z\d])|\*\*(?:\*|\s+[A-Za-z])/y;
const SIZE_SUFFIX = /.\.[wl]$/i;

export function atStarComment(scanner: Scanner): boolean {
  if (scanner.peek() !== '*' || !scanner.followsBlank()) return false;
  STAR_COMMENT.lastIndex = scanner.at;
  return STAR_COMMENT.test(scanner.text);
}

/** Reads a name, but leaves the `.w` of `d0.w` or `Score.w` unread. */
export function symbolName(scanner: Scanner): string {
  const name = scanner.name();
  if (name[name.length - 2] !== '.' || !SIZE_SUFFIX.test(name)) return name;
  scanner.at -= 2;
  return name.slice(0, -2);
}

function number(scanner: Scanner): Expression | undefined {
  const at = scanner.start();
  const text = scanner.match(NUMBER);
  if (!text) return undefined;
  const prefix = text[0] === '$' ? '0x' : text[0] === '%' ? '0b' : '';
  const literal = prefix ? prefix + text.slice(1) : text;
  if (!VALID_NUMBER.test(literal)) scanner.fail(`"${text}" is not a number`, at);
  const value = Number(literal);
  if (value > 0xffffffff) scanner.fail(`${text} does not fit in 32 bits`, at);
  return { kind: 'number', at, value, text };
}

class Parser {
  private scanner: Scanner;
  private terms = 0;

  constructor(scanner: Scanner) {
    this.scanner = scanner;
  }

  expression(loosest = 1): Expression {
    const { scanner } = this;
    let left = this.term();
    for (;;) {
      const next = scanner.peek();
      if (next === '' || next === ',' || atStarComment(scanner)) return left;
      const before = scanner.at;
      const written = scanner.match(OPERATOR);
      const operator = SPELLINGS.get(written) ?? written;
      const precedence = PRECEDENCE.get(operator) ?? 0;
      if (precedence < loosest) {
        scanner.at = before;
        return left;
      }
      const right = this.expression(precedence + 1);
      left = { kind: 'binary', at: left.at, operator, left, right };
    }
  }

  private term(): Expression {
    const { scanner } = this;
    const at = scanner.start();
    if (++this.terms > LIMITS.termsInExpression) {
      scanner.fail(`an expression may have at most ${LIMITS.termsInExpression} terms`);
    }
    const next = scanner.peek();
    switch (next) {
      case '(': {
        scanner.at++;
        const inner = this.expression();
        scanner.expect(')');
        return inner;
      }
      case '-':
      case '+':
      case '~':
      case '!':
        scanner.at++;
        return { kind: 'unary', at, operator: next, operand: this.term() };
      case '*':
        scanner.at++;
        return { kind: 'here', at };
      case '"':
      case "'":
        return { kind: 'string', at, text: scanner.string() };
      default:
        return number(scanner) ?? this.symbolOrCall(at);
    }
  }

  private symbolOrCall(at: number): Expression {
    const { scanner } = this;
    const name = symbolName(scanner) || scanner.unexpected('a value');
    if (scanner.peek() !== '(' || !FUNCTIONS.has(name.toLowerCase())) {
      return { kind: 'symbol', at, name, key: keyOf(name) };
    }
    scanner.at++;
    const parameters = [this.expression()];
    while (scanner.take(',')) parameters.push(this.expression());
    scanner.expect(')');
    return { kind: 'call', at, name: name.toLowerCase(), parameters };
  }
}

export function parseExpression(scanner: Scanner): Expression {
  const { at, expressions } = scanner;
  const known = expressions?.[at];
  if (known) {
    scanner.at = known.end;
    return known.expression;
  }
  const expression = new Parser(scanner).expression();
  if (expressions) expressions[at] = { expression, end: scanner.at };
  return expression;
}
