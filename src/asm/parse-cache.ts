/**
 * Most of an assembly's time would go on reading text, and most lines are the same as last time:
 * in the next turn of a loop, the next use of a macro, or the next build after an edit. What a line
 * says depends on its text alone, so it is read once. What it means is worked out every time.
 */
import { LineError } from './errors.ts';
import type { SourceFile } from './files.ts';
import { parseInstruction } from './instruction.ts';
import { MNEMONICS } from './mnemonics.ts';
import { standardRegisters } from './operand.ts';
import { parseStatement } from './statement.ts';
import type { Statement } from './statement.ts';

/** Several times the book's ROM. A full cache starts again, so that old edits do not pile up. */
const KEPT_LINES = 30_000;

export class ParseCache {
  private statements = new Map<string, Statement>();
  private files = new Map<string, { text: string; file: SourceFile }>();

  statement(text: string): Statement {
    let statement = this.statements.get(text);
    if (statement) return statement;
    if (this.statements.size >= KEPT_LINES) this.statements.clear();
    statement = parseStatement(text);
    statement.expressions = [];
    this.statements.set(text, statement);
    return statement;
  }

  file(path: string, text: string): SourceFile {
    const known = this.files.get(path);
    if (known?.text === text) return known.file;
    const lines = text.replace(/^\ufeff/, '').split(/\r\n?|\n/);
    const file = { path, lines, statements: new Array<Statement | undefined>(lines.length) };
    this.files.set(path, { text, file });
    return file;
  }

  /** Reads a file in advance, so that the first build is nearly as quick as the rest. */
  prepare(path: string, text: string): void {
    const { lines, statements } = this.file(path, text);
    const registers = standardRegisters();
    for (const [index, line] of lines.entries()) {
      const statement = (statements[index] ??= this.statement(line));
      const encodings = MNEMONICS.get(statement.operation);
      if (!encodings || line.includes('\\')) continue;
      try {
        statement.instruction ??= parseInstruction(registers, encodings, statement);
      } catch (error) {
        // It may be a line of a macro, which makes no sense as it stands. If not, a build will say.
        if (!(error instanceof LineError)) throw error;
      }
    }
  }
}
