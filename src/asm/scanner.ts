/** A cursor over one line of source. Every method skips the blanks before what it reads. */
import { LineError } from './errors.ts';
import type { ParsedExpression } from './expression.ts';

const NAME = /[A-Za-z_.@][\w.@?]*/y;
const STRING = /"[^"]*(?:""[^"]*)*"|'[^']*(?:''[^']*)*'/y;

/** Space and controls, and the no-break space and byte order mark that pasted text brings along. */
export const isBlank = (code: number): boolean => code <= 32 || code === 0xa0 || code === 0xfeff;

export class Scanner {
  readonly text: string;
  at: number;
  /** Expressions that have been read from this text before, by where they start. */
  readonly expressions: ParsedExpression[] | undefined;

  constructor(text: string, at = 0, expressions?: ParsedExpression[]) {
    this.expressions = expressions;
    this.text = text;
    this.at = at;
  }

  /** The next character, or '' where the code ends and a `;` comment may begin. */
  peek(): string {
    const { text } = this;
    while (this.at < text.length && isBlank(text.charCodeAt(this.at))) this.at++;
    return this.at >= text.length || text[this.at] === ';' ? '' : text[this.at];
  }

  /** Where the next token starts. */
  start(): number {
    this.peek();
    return this.at;
  }

  take(character: string): boolean {
    if (this.peek() !== character) return false;
    this.at++;
    return true;
  }

  expect(character: string): void {
    if (!this.take(character)) this.unexpected(`"${character}"`);
  }

  /** Reads what a sticky pattern matches here, or nothing. */
  match(pattern: RegExp): string {
    const start = (pattern.lastIndex = this.start());
    if (!pattern.test(this.text)) return '';
    this.at = pattern.lastIndex;
    return this.text.slice(start, this.at);
  }

  name(): string {
    return this.match(NAME);
  }

  atString(): boolean {
    const next = this.peek();
    return next === '"' || next === "'";
  }

  /** Either kind of quote will do, and a doubled quote stands for itself. */
  string(): string {
    if (!this.atString()) this.unexpected('a string in quotes');
    const quote = this.peek();
    const quoted = this.match(STRING) || this.fail(`this string has no closing ${quote}`);
    return quoted.slice(1, -1).replaceAll(quote + quote, quote);
  }

  /** True if nothing is left but a comment of either kind. */
  atEnd(): boolean {
    const next = this.peek();
    return next === '' || (next === '*' && (this.at === 0 || this.followsBlank()));
  }

  followsBlank(): boolean {
    return isBlank(this.text.charCodeAt(this.at - 1));
  }

  expectEnd(): void {
    if (!this.atEnd()) this.unexpected('the end of the line (a comment starts with ";")');
  }

  unexpected(wanted: string): never {
    const at = this.start();
    const found = this.peek() && (this.name() || this.peek()).slice(0, 40);
    return this.fail(`expected ${wanted}, but ${found ? `found "${found}"` : 'the line ends'}`, at);
  }

  fail(message: string, at = this.start()): never {
    throw new LineError(message, at);
  }
}
