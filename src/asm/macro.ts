/** Macro arguments: cutting them out of a call, and putting them into the macro's lines. */
import type { Assembly } from './assembly.ts';
import { FatalError, LIMITS } from './errors.ts';
import { atStarComment } from './expression.ts';
import type { SourceFile } from './files.ts';
import type { Scanner } from './scanner.ts';
import type { Statement } from './statement.ts';

/** Some lines of a file, counted from 0, up to but not including `end`. */
export interface Block {
  file: SourceFile;
  start: number;
  end: number;
}

export interface Macro {
  name: string;
  /** In lower case. */
  parameters: string[];
  body: Block;
}

export interface MacroCall {
  macro: Macro;
  values: string[];
  /** What followed a dot on the macro's name. */
  size: string;
  /** Makes `\@` different in each call. */
  serial: number;
  locals: Map<string, string>;
}

/** Commas inside brackets or quotes belong to the argument. `{a,b}` and `<a,b>` give `a,b`. */
function argument(scanner: Scanner): string {
  const grouped = scanner.match(/\{[^{}]*\}|<[^<>]*>/y);
  if (grouped) return grouped.slice(1, -1);
  const start = scanner.start();
  let depth = 0;
  for (let next = scanner.peek(); next !== ''; next = scanner.peek()) {
    if (depth <= 0 && (next === ',' || atStarComment(scanner))) break;
    if (next === '(') depth++;
    if (next === ')') depth--;
    if (scanner.atString()) scanner.string();
    else scanner.at++;
  }
  return scanner.text.slice(start, scanner.at).trim();
}

export function parseArguments(scanner: Scanner): string[] {
  if (scanner.peek() === '' || atStarComment(scanner)) return [];
  const values = [argument(scanner)];
  while (scanner.take(',')) values.push(argument(scanner));
  scanner.expectEnd();
  return values;
}

/** A second backslash may close a name, as in `\name\_end`, unless it opens the next escape. */
const ESCAPE = /\\(?:@|\d+(?:\\(?=_\w))?|[#$]?[A-Za-z_]\w*(?:\\(?![@#$\d]))?)/;
const ESCAPES = new RegExp(ESCAPE, 'g');
const TOKENS = new RegExp(`${ESCAPE.source}|"[^"]*"|'[^']*'|;.*|[\\w$.@]+`, 'g');

function textOf(name: string, { call, strings }: Assembly): string | undefined {
  const key = name.toLowerCase();
  const position = call ? call.macro.parameters.indexOf(key) : -1;
  if (call && position >= 0) return call.values[position] ?? '';
  return call?.locals.get(key) ?? strings.get(key);
}

/** Undefined leaves the backslash alone: it may be part of a Windows path. */
function escaped(code: string, at: number, assembly: Assembly): string | undefined {
  const { call, symbols } = assembly;
  if (code[0] === '#' || code[0] === '$') {
    if (!symbols.isDefined(code.slice(1))) return undefined;
    const value = symbols.resolve(symbols.lookUp(code.slice(1), at));
    return code[0] === '#' ? String(value) : (value >>> 0).toString(16).toUpperCase();
  }
  if (call && code === '@') return `_${call.serial}`;
  if (call && code === '_') return call.values.join(',');
  if (call && code === '0') return call.size || 'w';
  if (call && /^\d/.test(code)) return call.values[Number(code) - 1] ?? '';
  return textOf(code, assembly);
}

/** As in asm68k, a name among the operands is replaced even without its backslash. */
export function substitute(written: Statement, assembly: Assembly): string {
  const { text, operationAt, operandsAt } = written;
  const { call, strings } = assembly;
  const hasNames =
    strings.size > 0 || (call && call.macro.parameters.length + call.locals.size > 0);
  if (!hasNames && !text.includes('\\')) return text;
  let length = text.length;

  const replace = (token: string, at: number): string => {
    let result: string | undefined;
    if (token[0] === '\\') result = escaped(token.slice(1).replace(/\\$/, ''), at, assembly);
    else if (token[0] === '"' || token[0] === "'") return token.replace(ESCAPES, replace);
    else if (at >= operandsAt) result = bareName(token, assembly);
    else if (at < operationAt) result = call?.locals.get(token.toLowerCase());
    length += (result ?? token).length - token.length;
    if (length > LIMITS.lineLength) {
      throw new FatalError(`this line grows past ${LIMITS.lineLength} characters`);
    }
    return result ?? token;
  };
  return text.replace(TOKENS, replace);
}

/** `offset`, or `index.w` with its size kept. */
function bareName(token: string, assembly: Assembly): string | undefined {
  const end = token.length > 2 && token[token.length - 2] === '.' ? -2 : token.length;
  const text = textOf(token.slice(0, end), assembly);
  return text === undefined ? undefined : text + token.slice(end);
}
