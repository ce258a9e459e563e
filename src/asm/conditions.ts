/** Conditional assembly: which lines of a block count. */
import type { Assembly, Origin } from './assembly.ts';
import { LineError } from './errors.ts';
import { parseArguments } from './macro.ts';
import type { Scanner } from './scanner.ts';
import { operandScanner } from './statement.ts';
import type { Statement } from './statement.ts';

type Test = (assembly: Assembly, scanner: Scanner) => boolean;

const isDefined: Test = ({ symbols, macros }, scanner) => {
  const name = scanner.name() || scanner.unexpected('the name of a symbol');
  return symbols.isDefined(name) || macros.has(name.toLowerCase());
};
const areSame: Test = (_, scanner) => {
  const [first = '', second = ''] = parseArguments(scanner);
  return first === second;
};
const not =
  (test: Test): Test =>
  (assembly, scanner) =>
    !test(assembly, scanner);
const isTrue: Test = (assembly, scanner) => assembly.number(scanner) !== 0;
const isPositive: Test = (assembly, scanner) => assembly.number(scanner) > 0;
const isNegative: Test = (assembly, scanner) => assembly.number(scanner) < 0;

const TESTS = new Map(
  Object.entries({
    if: isTrue,
    ifne: isTrue,
    ifeq: not(isTrue),
    ifgt: isPositive,
    ifle: not(isPositive),
    iflt: isNegative,
    ifge: not(isNegative),
    ifd: isDefined,
    ifdef: isDefined,
    ifnd: not(isDefined),
    ifndef: not(isDefined),
    ifc: areSame,
    ifnc: not(areSame),
  }),
);
const CONTINUATIONS = new Set(['else', 'elseif', 'endif', 'endc']);

export const isConditional = (operation: string): boolean =>
  TESTS.has(operation) || CONTINUATIONS.has(operation);

interface Level {
  /** `waiting` for a true branch, `active` in it, or `done` with it. */
  state: 'waiting' | 'active' | 'done';
  hadElse: boolean;
  origin: Origin;
  at: number;
}

export class Conditions {
  private levels: Level[] = [];

  get active(): boolean {
    return this.levels.length === 0 || this.levels[this.levels.length - 1].state === 'active';
  }

  /** The innermost `if` that has no `endif` yet. */
  get open(): Level | undefined {
    return this.levels.at(-1);
  }

  apply(assembly: Assembly, statement: Statement): void {
    const { operation, operationAt: at } = statement;
    const scanner = operandScanner(statement);
    const decide = (level: Level, test: Test) => {
      level.state = 'done'; // If the test has an error, no branch is taken.
      const passed = test(assembly, scanner);
      scanner.expectEnd();
      level.state = passed ? 'active' : 'waiting';
    };

    const test = TESTS.get(operation);
    if (test) {
      const { active } = this;
      const level: Level = { state: 'done', hadElse: false, origin: assembly.origin, at };
      this.levels.push(level);
      if (active) decide(level, test);
      return;
    }
    const level = this.open;
    if (!level) throw new LineError(`${operation} without an if`, at);
    if (operation === 'endif' || operation === 'endc') return void this.levels.pop();
    if (level.hadElse) throw new LineError(`${operation} after else`, at);
    // asm68k reads `elseif` with no condition as `else`.
    level.hadElse = operation === 'else' || scanner.atEnd();
    if (level.state === 'waiting') decide(level, level.hadElse ? () => true : isTrue);
    else level.state = 'done';
    if (level.hadElse) scanner.expectEnd();
  }
}
