/** The state of one assembly, which every directive and instruction works on. */
import { FatalError, LIMITS, LineError } from './errors.ts';
import type { AssemblyError, Place } from './errors.ts';
import { evaluate } from './evaluate.ts';
import { parseExpression } from './expression.ts';
import type { Expression } from './expression.ts';
import type { Files } from './files.ts';
import type { Macro, MacroCall } from './macro.ts';
import { standardRegisters } from './operand.ts';
import { Output } from './output.ts';
import type { Scanner } from './scanner.ts';
import type { Statement } from './statement.ts';
import { Symbols } from './symbols.ts';
import type { SymbolKind, Value } from './symbols.ts';

export type Directive = (assembly: Assembly, scanner: Scanner, statement: Statement) => void;

/** The line that answers for some bytes or an error. For a macro's lines, that is the call. */
export interface Origin extends Place {
  /** Counts lines as they are read, to put errors in order. */
  order: number;
  macro: { name: string; callAt: number; place: Place } | undefined;
}

export interface LineRecord extends Place {
  address: number;
  length: number;
}

/** Follows an assembly as it happens, with macros, loops and conditions already dealt with. */
export interface Observer {
  label(name: string, assembly: Assembly): void;
  /** After a line has been carried out. Its comment, if any, starts at `end`. */
  statement(statement: Statement, end: number, assembly: Assembly): void;
}

export class Assembly {
  readonly files: Files;
  readonly output = new Output();
  readonly symbols = new Symbols();
  readonly registers = standardRegisters();
  readonly macros = new Map<string, Macro>();
  /** Names made by `equs`. */
  readonly strings = new Map<string, string>();
  readonly lines: LineRecord[] = [];

  observer: Observer | undefined;
  origin: Origin;
  call: MacroCall | undefined;
  /** The value of `*`. */
  lineAddress = 0;
  operationAt = 0;
  /** The address of the latest label. */
  lastLabel = -1;
  rsCounter = 0;
  autoEven = true;

  private waiting: { value: Value; use: (value: number) => void; origin: Origin }[] = [];
  private problems: { error: AssemblyError; order: number }[] = [];
  private reported = new Set<string>();
  private reports = 0;

  constructor(files: Files, file: string) {
    this.files = files;
    this.origin = { file, line: 1, order: 0, macro: undefined };
  }

  /** Reads an expression whose value decides what comes next, and so cannot wait. */
  number(scanner: Scanner): number {
    return this.symbols.resolve(evaluate(parseExpression(scanner), this));
  }

  count(scanner: Scanner): number {
    const at = scanner.start();
    const count = this.number(scanner);
    return count >= 0
      ? count
      : scanner.fail(`a count cannot be negative, and this is ${count}`, at);
  }

  /** Calls `use` now if it can, or else once the whole source has been read. */
  whenKnown(expression: Expression, use: (value: number) => void): void {
    try {
      const value = evaluate(expression, this);
      if (typeof value === 'number') use(value);
      else this.waiting.push({ value, use, origin: this.origin });
    } catch (error) {
      this.recover(error);
    }
  }

  define(name: string, kind: SymbolKind, value: Value, at: number): void {
    if (name.length > LIMITS.nameLength) {
      throw new LineError(`a name may have at most ${LIMITS.nameLength} characters`, at);
    }
    if (this.registers.has(name.toLowerCase())) {
      throw new LineError(`"${name}" is the name of a register`, at);
    }
    this.symbols.define(name, kind, value, at, this.origin);
    if (typeof value === 'number') return;
    this.waiting.push({ value: this.symbols.lookUp(name, at), use() {}, origin: this.origin });
  }

  defineLabel({ label, labelAt }: Statement): void {
    if (!label) return;
    this.lastLabel = this.output.address;
    try {
      this.define(label, 'label', this.output.address, labelAt);
      this.observer?.label(label, this);
    } catch (error) {
      this.recover(error);
    }
  }

  /** Notes in the line map that the current line made some bytes. */
  record(address: number, length: number): void {
    const { file, line, macro } = this.origin;
    const last = this.lines.at(-1);
    const sameCall = macro && last?.line === line && last.file === file;
    if (sameCall && last.address + last.length === address) last.length += length;
    else this.lines.push({ file, line, address, length });
  }

  report({ message, at }: LineError, { file, line, macro, order } = this.origin): void {
    if (macro) message += ` (in macro ${macro.name}, ${macro.place.file}:${macro.place.line})`;
    const column = 1 + (macro?.callAt ?? (at < 0 ? this.operationAt : at));
    const error = { file, line, column, message };
    // A mistake inside a loop is one mistake.
    const key = JSON.stringify(error);
    if (!this.reported.has(key)) this.problems.push({ error, order });
    this.reported.add(key);
  }

  /** Reports a mistake in the source so that work can go on; anything worse is thrown again. */
  recover(error: unknown): void {
    if (!(error instanceof LineError) || error instanceof FatalError) throw error;
    this.report(error);
    if (this.problems.length >= LIMITS.errors || ++this.reports >= 50 * LIMITS.errors) {
      throw new FatalError('too many errors; stopping here', error.at);
    }
  }

  /** Fills in every value that named a later symbol. */
  finish(): void {
    this.symbols.close();
    for (const { value, use, origin } of this.waiting) {
      this.origin = origin;
      try {
        use(this.symbols.resolve(value));
      } catch (error) {
        this.recover(error);
      }
    }
  }

  errors(): AssemblyError[] {
    return this.problems.sort((a, b) => a.order - b.order).map(({ error }) => error);
  }
}
