/**
 * The symbol table, and values that wait on it.
 *
 * No instruction's length depends on a value, so one pass over the source is enough. An expression
 * that names a later symbol is worked out as far as it can be, and the rest is kept as a formula.
 */
import { binary, unary } from './arithmetic.ts';
import { LineError } from './errors.ts';
import type { Place } from './errors.ts';

export type SymbolKind = 'label' | 'constant' | 'variable';

interface Entry {
  name: string;
  /** Both are undefined while the symbol has been used but not defined. */
  kind: SymbolKind | undefined;
  value: Value | undefined;
  place: Place | undefined;
  usedEarly: boolean;
}

type Reference = { kind: 'reference'; at: number; entry: Entry };
export type Value =
  | number
  | Reference
  | { kind: 'unary'; operator: string; operand: Value }
  | { kind: 'binary'; at: number; operator: string; left: Value; right: Value };

export const isLocal = (name: string): boolean => name[0] === '.' || name[0] === '@';

const withDots = (name: string) => (name.includes('@') ? name.replaceAll('@', '.') : name);

/** The same for every spelling of a name. */
export const keyOf = (name: string): string => withDots(name).toLowerCase();

/** A formula's value, or else the first symbol that stands in the way. */
function attempt(value: Value): number | Reference {
  if (typeof value === 'number') return value;
  if (value.kind === 'reference') {
    const { entry } = value;
    return typeof entry.value === 'number' ? entry.value : value;
  }
  if (value.kind === 'unary') {
    const operand = attempt(value.operand);
    return typeof operand === 'number' ? unary(value.operator, operand) : operand;
  }
  const left = attempt(value.left);
  if (typeof left !== 'number') return left;
  const right = attempt(value.right);
  return typeof right === 'number' ? binary(value.operator, left, right, value.at) : right;
}

export class Symbols {
  /** The last global label, to which local names belong. */
  private scope = '';
  private scopeKey = '';
  private entries = new Map<string, Entry>();
  private complete = false;

  /** `.loop` and `@loop` after `Main` are both `Main.loop`. */
  fullName(name: string): string {
    return withDots(isLocal(name) ? this.scope + name : name);
  }

  private entry(written: string, writtenKey: string): Entry {
    const key = isLocal(written) ? this.scopeKey + writtenKey : writtenKey;
    let entry = this.entries.get(key);
    if (!entry) {
      const name = this.fullName(written);
      entry = { name, kind: undefined, value: undefined, place: undefined, usedEarly: false };
      this.entries.set(key, entry);
    }
    return entry;
  }

  isDefined(name: string): boolean {
    return this.entries.get(this.fullName(name).toLowerCase())?.kind !== undefined;
  }

  lookUp(name: string, at: number, key = keyOf(name)): Value {
    const entry = this.entry(name, key);
    if (entry.kind === undefined) entry.usedEarly = true;
    return typeof entry.value === 'number' ? entry.value : { kind: 'reference', at, entry };
  }

  define(name: string, kind: SymbolKind, value: Value, at: number, place?: Place): void {
    const key = keyOf(name);
    const entry = this.entry(name, key);
    if (kind === 'label' && !isLocal(name)) {
      this.scope = name;
      this.scopeKey = key;
    }
    if (entry.kind === undefined) {
      entry.name = this.fullName(name);
      entry.kind = kind;
      entry.value = value;
      entry.place = place;
    } else if (kind === 'variable' && entry.kind === 'variable') {
      if (entry.usedEarly && entry.value !== value) {
        throw new LineError(`"${name}" is used before it is first set, so it cannot change`, at);
      }
      // A new entry, since formulas made earlier must keep the value that they saw.
      this.entries.set(entry.name.toLowerCase(), { ...entry, value });
    } else if (kind !== 'constant' || entry.kind !== 'constant' || entry.value !== value) {
      const spelling = entry.name === this.fullName(name) ? '' : ` as "${entry.name}"`;
      const where = entry.place ? `at ${entry.place.file}:${entry.place.line}` : 'by the build';
      throw new LineError(`"${name}" is already defined${spelling} ${where}`, at);
    }
  }

  /** From here on, a symbol that is missing will never arrive. */
  close(): void {
    this.complete = true;
  }

  resolve(value: Value): number {
    for (;;) {
      const result = attempt(value);
      if (typeof result === 'number') return result;
      try {
        this.settle(result.entry);
      } catch (error) {
        // The cause may lie on another line, so point at the name on this one.
        throw error instanceof LineError ? new LineError(error.message, result.at) : error;
      }
    }
  }

  /** A loop with its own stack, as a chain of definitions can be longer than JavaScript's. */
  private settle(wanted: Entry): void {
    const stack = [wanted];
    const seen = new Set(stack);
    for (let entry = stack.at(-1); entry; entry = stack.at(-1)) {
      if (entry.value === undefined) throw new LineError(this.missing(entry.name), 0);
      const result = attempt(entry.value);
      if (typeof result === 'number') {
        entry.value = result;
        stack.pop();
      } else if (seen.has(result.entry)) {
        throw new LineError(`"${result.entry.name}" is defined in terms of itself`, 0);
      } else {
        seen.add(result.entry);
        stack.push(result.entry);
      }
    }
  }

  private missing(name: string): string {
    if (!this.complete) return `"${name}" must be defined before this line, which needs its value`;
    const isRegister = /^(?:[da]\d+|sp|pc|sr|ccr|usp)$/i.test(name);
    return isRegister
      ? `"${name}" is no register that can be used here`
      : `unknown symbol "${name}"`;
  }

  list(): { symbols: Record<string, number>; labels: string[] } {
    // No prototype, so that a symbol may be called `constructor`, and is otherwise absent.
    const symbols: Record<string, number> = Object.create(null);
    const labels = [];
    for (const { name, kind, value } of this.entries.values()) {
      if (typeof value === 'number') symbols[name] = value;
      if (kind === 'label') labels.push(name);
    }
    return { symbols, labels };
  }
}
