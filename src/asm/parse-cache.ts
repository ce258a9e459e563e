/**
 * Most of an assembly's time would go on reading text, and most lines are the same as last time:
 * in the next turn of a loop, the next use of a macro, or the next build after an edit. What a line
 * says depends on its text alone, so it is read once. What it means is worked out every time.
 */
import { parseStatement } from './statement.ts';
import type { Statement } from './statement.ts';

/** Several times the book's ROM. A full cache starts again, so that old edits do not pile up. */
const KEPT_LINES = 30_000;

export class ParseCache {
  private statements = new Map<string, Statement>();
  private files = new Map<string, { text: string; lines: string[] }>();

  statement(text: string): Statement {
    let statement = this.statements.get(text);
    if (statement) return statement;
    if (this.statements.size >= KEPT_LINES) this.statements.clear();
    statement = parseStatement(text);
    statement.expressions = [];
    this.statements.set(text, statement);
    return statement;
  }

  lines(path: string, text: string): string[] {
    const known = this.files.get(path);
    if (known?.text === text) return known.lines;
    const lines = text.replace(/^\ufeff/, '').split(/\r\n?|\n/);
    this.files.set(path, { text, lines });
    return lines;
  }
}
