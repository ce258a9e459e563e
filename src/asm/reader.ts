/** Walks through the source in the order that includes, macros, loops and conditions give it. */
import type { Assembly, Origin } from './assembly.ts';
import { Conditions, isConditional } from './conditions.ts';
import { fileName } from './data.ts';
import { DIRECTIVES, PLACES_OWN_LABEL, nameOf } from './directives.ts';
import { FatalError, LIMITS, LineError, inMebibytes } from './errors.ts';
import type { SourceFile } from './files.ts';
import { emitInstruction } from './instruction.ts';
import { parseArguments, substitute } from './macro.ts';
import type { Block, Macro } from './macro.ts';
import { MNEMONICS } from './mnemonics.ts';
import type { ParseCache } from './parse-cache.ts';
import { Scanner } from './scanner.ts';
import { operandScanner, parseStatement } from './statement.ts';
import type { Statement } from './statement.ts';

const CLOSERS = new Map([
  ['macro', 'endm'],
  ['rept', 'endr'],
  ['while', 'endw'],
]);
const OPENERS = new Map([...CLOSERS].map(([opener, closer]) => [closer, opener]));

export class SourceReader {
  private assembly: Assembly;
  private cache: ParseCache;
  /** Whether the present lines may be read again. Caching the others would only cost memory. */
  private recurring: boolean;
  private depth = 0;
  private linesRead = 0;
  private bytesRead = 0;
  private calls = 0;
  /** Set by `mexit` and `end`, until the macro or file has been left. */
  private leaving: 'macro' | 'file' | undefined;
  /** The outermost macro call that is being expanded. */
  private caller: { origin: Origin; at: number } | undefined;

  constructor(assembly: Assembly, cache: ParseCache, recurring: boolean) {
    this.assembly = assembly;
    this.cache = cache;
    this.recurring = recurring;
  }

  private parse(text: string): Statement {
    return this.recurring ? this.cache.statement(text) : parseStatement(text);
  }

  private parseLine({ lines, statements }: SourceFile, index: number): Statement {
    if (!this.recurring) return parseStatement(lines[index]);
    return (statements[index] ??= this.cache.statement(lines[index]));
  }

  /** A line with any macro arguments put in. */
  private expanded(written: Statement): Statement {
    const text = substitute(written, this.assembly);
    if (text === written.text) return written;
    this.spend(0, Math.max(0, text.length - written.text.length));
    return this.parse(text);
  }

  readFile(file: SourceFile, at = 0): void {
    const { assembly, caller } = this;
    const { call } = assembly;
    this.checkDepth(at);
    assembly.call = this.caller = undefined;
    this.readBlock({ file, start: 0, end: file.lines.length }, at);
    this.leaving = undefined;
    assembly.call = call;
    this.caller = caller;
  }

  private checkDepth(at: number): void {
    if (this.depth <= LIMITS.depth) return;
    const message = `macros, includes and loops are nested over ${LIMITS.depth} deep; does one use itself?`;
    throw new FatalError(message, at);
  }

  private spend(lines: number, bytes: number): void {
    if (bytes > LIMITS.lineLength) {
      throw new FatalError(`a line may have at most ${LIMITS.lineLength} characters`);
    }
    this.linesRead += lines;
    this.bytesRead += bytes;
    if (this.linesRead <= LIMITS.expandedLines && this.bytesRead <= LIMITS.expandedBytes) return;
    const limit = `${LIMITS.expandedLines} lines or ${inMebibytes(LIMITS.expandedBytes)}`;
    throw new FatalError(`the source expands past the limit of ${limit}`);
  }

  private originOf(file: string, line: number): Origin {
    const { caller, linesRead: order } = this;
    const { call } = this.assembly;
    if (!caller || !call) return { file, line, order, macro: undefined };
    const macro = { name: call.macro.name, callAt: caller.at, place: { file, line } };
    return { file: caller.origin.file, line: caller.origin.line, order, macro };
  }

  private readBlock({ file, start, end }: Block, at: number): void {
    const { assembly } = this;
    const outer = assembly.origin;
    const conditions = new Conditions();
    this.checkDepth(at);
    this.depth++;
    for (let index = start; index < end && !this.leaving; index++) {
      const written = file.lines[index];
      assembly.origin = this.originOf(file.path, index + 1);
      assembly.lineAddress = assembly.output.address;
      assembly.operationAt = 0;
      this.spend(1, written.length);
      try {
        const parsed = this.parseLine(file, index);
        if (parsed.blank && !assembly.observer) continue;
        const statement = this.expanded(parsed);
        assembly.operationAt = statement.operationAt;
        if (isConditional(statement.operation)) {
          if (conditions.active) assembly.defineLabel(statement);
          conditions.apply(assembly, statement);
        } else if (conditions.active && CLOSERS.has(statement.operation)) {
          const body = this.bodyOf(statement, { file, start: index + 1, end });
          index = body.end;
          if (statement.operation === 'macro') this.defineMacro(statement, body);
          else this.loop(statement, body);
        } else if (conditions.active) this.execute(statement);
      } catch (error) {
        assembly.recover(error);
      }
    }
    const { open } = conditions;
    if (open && !this.leaving) {
      assembly.report(new LineError('this if has no endif', open.at), open.origin);
    }
    this.depth--;
    assembly.origin = outer;
  }

  /** The lines from the start of `rest` up to the line that closes a macro or loop. */
  private bodyOf({ operation, operationAt }: Statement, rest: Block): Block {
    const closer = CLOSERS.get(operation);
    let depth = 1;
    for (let index = rest.start; index < rest.end; index++) {
      const text = rest.file.lines[index];
      this.spend(1, text.length);
      // Any name will do for an argument here, as in `\name: macro`.
      const found = this.parse(
        text.includes('\\') ? text.replace(/\\[#$]?/g, '_') : text,
      ).operation;
      if (found === operation) depth++;
      if (found === closer && --depth === 0) return { ...rest, end: index };
    }
    throw new FatalError(`this ${operation} has no ${closer}`, operationAt);
  }

  /** A label may stand on the line that closes a block, and marks the block's end. */
  private readBody(body: Block, at: number): void {
    const closing = body.file.lines[body.end];
    this.spend(1, closing.length);
    const { recurring } = this;
    this.recurring = true;
    this.readBlock(body, at);
    const written = this.parseLine(body.file, body.end);
    this.recurring = recurring;
    if (this.leaving || (!written.label && OPENERS.has(written.operation))) return;
    this.assembly.defineLabel(this.expanded(written));
  }

  private defineMacro(statement: Statement, body: Block): void {
    let scanner = new Scanner(statement.text, statement.operandsAt);
    const name = statement.label || scanner.name() || nameOf(statement);
    if (!statement.label) scanner.take(',');
    const parameters = [];
    while (!scanner.atEnd()) {
      parameters.push((scanner.name() || scanner.unexpected('a parameter name')).toLowerCase());
      if (!scanner.take(',')) break;
      // A comma at the end of the line continues the list on the next.
      scanner.take('&');
      if (scanner.atEnd() && body.start < body.end) {
        scanner = new Scanner(body.file.lines[body.start++]);
      }
    }
    scanner.expectEnd();
    const key = name.toLowerCase();
    if (this.assembly.macros.has(key)) {
      throw new LineError(`the macro "${name}" is already defined`, statement.labelAt);
    }
    this.assembly.macros.set(key, { name, parameters, body });
  }

  private loop(statement: Statement, body: Block): void {
    const { assembly } = this;
    const { operation, operationAt } = statement;
    const tooMany = () =>
      new FatalError(`${operation} may repeat at most ${LIMITS.repeatCount} times`, operationAt);
    const read = (method: 'count' | 'number') => {
      const scanner = operandScanner(statement);
      assembly.lineAddress = assembly.output.address;
      const value = assembly[method](scanner);
      scanner.expectEnd();
      return value;
    };
    assembly.defineLabel(statement);
    const count = operation === 'rept' ? read('count') : undefined;
    if (count && count > LIMITS.repeatCount) throw tooMany();
    const goesOn = (turn: number) => (count === undefined ? read('number') !== 0 : turn < count);
    for (let turn = 0; !this.leaving && goesOn(turn); turn++) {
      if (turn === LIMITS.repeatCount) throw tooMany();
      this.readBody(body, operationAt);
    }
  }

  private expand(macro: Macro, { size, operationAt }: Statement, scanner: Scanner): void {
    const { assembly, caller } = this;
    const { call } = assembly;
    const values = parseArguments(scanner);
    this.checkDepth(operationAt);
    assembly.call = { macro, values, size, serial: ++this.calls, locals: new Map() };
    this.caller ??= { origin: assembly.origin, at: operationAt };
    this.readBody(macro.body, operationAt);
    if (this.leaving === 'macro') this.leaving = undefined;
    assembly.call = call;
    this.caller = caller;
  }

  private execute(statement: Statement): void {
    const { assembly } = this;
    const { output, macros } = assembly;
    const { operation, label, text } = statement;
    const scanner = operandScanner(statement);
    const macro = macros.get(operation);
    if (macro || !PLACES_OWN_LABEL.has(operation)) assembly.defineLabel(statement);
    if (macro) return this.expand(macro, statement, scanner);

    const encodings = MNEMONICS.get(operation);
    const directive = encodings ? undefined : DIRECTIVES.get(operation);
    if (encodings || directive) {
      if (encodings) emitInstruction(assembly, encodings, statement, scanner);
      else directive?.(assembly, scanner, statement);
      scanner.expectEnd();
      const length = output.address - assembly.lineAddress;
      const moved = operation === 'org' || operation === 'obj' || operation === 'objend';
      if (length > 0 && !moved && !output.inRam) assembly.record(assembly.lineAddress, length);
    } else if (operation) {
      return this.steer(statement, scanner);
    } else if (macros.has(label.toLowerCase()) && !text.includes(':')) {
      scanner.fail(`indent "${label}" to use the macro, or add a colon to make a label`, 0);
    } else if (!scanner.atEnd() && scanner.peek() !== '*') {
      scanner.unexpected(label ? 'an instruction' : 'a label or an instruction');
    }
    assembly.observer?.statement(statement, scanner.at, assembly);
  }

  /** The operations that change which line is read next. */
  private steer({ text, operation, operationAt, label }: Statement, scanner: Scanner): void {
    const { assembly } = this;
    if (operation === 'include') {
      const at = scanner.start();
      const name = fileName(scanner);
      scanner.expectEnd();
      this.readFile(assembly.files.source(name, assembly.origin.file, at), at);
    } else if (operation === 'end') {
      this.leaving = 'file';
    } else if (operation === 'mexit') {
      if (!assembly.call) scanner.fail('mexit belongs inside a macro', operationAt);
      this.leaving = 'macro';
    } else if (OPENERS.has(operation)) {
      scanner.fail(`${operation} without a ${OPENERS.get(operation)}`, operationAt);
    } else {
      const written = text.slice(operationAt, operationAt + operation.length);
      const hint = !label && scanner.atEnd() ? '; an indented label needs a colon' : '';
      scanner.fail(`unknown instruction or macro "${written}"${hint}`, operationAt);
    }
  }
}
