/** Directives that define names, check things or set options. */
import type { Assembly, Directive } from './assembly.ts';
import { ALIGNING_DIRECTIVES, DATA_DIRECTIVES, WIDTHS, sizeOf } from './data.ts';
import { FatalError, LineError, hex } from './errors.ts';
import { evaluate } from './evaluate.ts';
import { parseExpression } from './expression.ts';
import { generalRegister, registerList, standardRegisters } from './operand.ts';
import type { Scanner } from './scanner.ts';
import type { Statement } from './statement.ts';
import type { SymbolKind } from './symbols.ts';

const STANDARD_REGISTERS = standardRegisters();

export function nameOf({ label, operation, operationAt }: Statement): string {
  if (!label) throw new LineError(`${operation} needs a name before it`, operationAt);
  return label;
}

const assign =
  (kind: SymbolKind): Directive =>
  (assembly, scanner, statement) => {
    const value = evaluate(parseExpression(scanner), assembly);
    assembly.define(nameOf(statement), kind, value, statement.labelAt);
  };

function nameRegisters(assembly: Assembly, statement: Statement, value: number | { mask: number }) {
  const name = nameOf(statement).toLowerCase();
  if (STANDARD_REGISTERS.has(name) || assembly.symbols.isDefined(name)) {
    throw new LineError(`"${statement.label}" is already defined`, statement.labelAt);
  }
  assembly.registers.set(name, value);
}

function skipRest(scanner: Scanner): void {
  scanner.at = scanner.text.length;
}

/** `"%d bytes over",SIZE`: %d is decimal, %h hexadecimal and %s a string. */
function formatted(assembly: Assembly, scanner: Scanner): string {
  return scanner.string().replace(/%[dhs]/gi, (code) => {
    if (!scanner.take(',')) return code;
    if (scanner.atString()) return scanner.string();
    const value = assembly.number(scanner);
    return code.toLowerCase() === '%h' ? hex(value).replace('$', '') : String(value);
  });
}

const DEFINING_DIRECTIVES: Record<string, Directive> = {
  equ: assign('constant'),
  set: assign('variable'),
  '=': assign('variable'),

  rs(assembly, scanner, statement) {
    const width = WIDTHS[sizeOf(statement)];
    if (width > 1 && assembly.autoEven) assembly.rsCounter += assembly.rsCounter & 1;
    const { label, labelAt } = statement;
    if (label) assembly.define(label, 'constant', assembly.rsCounter, labelAt);
    assembly.rsCounter += width * assembly.number(scanner);
  },

  equr(assembly, scanner, statement) {
    nameRegisters(assembly, statement, generalRegister(scanner, assembly.registers));
  },

  reg(assembly, scanner, statement) {
    nameRegisters(assembly, statement, { mask: registerList(scanner, assembly.registers) });
  },

  equs(assembly, scanner, statement) {
    assembly.strings.set(nameOf(statement).toLowerCase(), scanner.string());
  },
};

const OTHER_DIRECTIVES: Record<string, Directive> = {
  rsset(assembly, scanner) {
    assembly.rsCounter = assembly.number(scanner);
  },

  rsreset(assembly, scanner) {
    assembly.rsCounter = scanner.atEnd() ? 0 : assembly.number(scanner);
  },

  rseven(assembly) {
    assembly.rsCounter += assembly.rsCounter & 1;
  },

  assert(assembly, scanner) {
    const condition = parseExpression(scanner);
    const written = scanner.text.slice(condition.at, scanner.at).trim();
    const message = scanner.take(',') ? scanner.string() : `assertion failed: ${written}`;
    assembly.whenKnown(condition, (value) => {
      if (value === 0) throw new LineError(message, condition.at);
    });
  },

  fail(assembly, scanner, { operationAt }) {
    const message = scanner.atString() ? formatted(assembly, scanner) : 'the source says "fail"';
    scanner.fail(message, operationAt);
  },

  /** Severity 0 is a remark and 1 a warning; neither is shown. */
  inform(assembly, scanner, { operationAt }) {
    const severity = assembly.count(scanner);
    if (severity < 2) return skipRest(scanner);
    scanner.expect(',');
    throw new (severity > 2 ? FatalError : LineError)(formatted(assembly, scanner), operationAt);
  },

  /** Of asm68k's options, only automatic alignment changes what a program means. */
  opt(assembly, scanner) {
    do {
      const option = scanner.match(/[^\s,;]+/y).toLowerCase();
      if (option === 'ae+' || option === 'ae-') assembly.autoEven = option === 'ae+';
    } while (scanner.take(','));
  },

  shift({ call }, scanner, { operationAt }) {
    if (!call) return scanner.fail('shift belongs inside a macro', operationAt);
    call.values.shift();
  },

  local(assembly, scanner, { operationAt }) {
    const { call } = assembly;
    if (!call) return scanner.fail('local belongs inside a macro', operationAt);
    do {
      const name = scanner.name() || scanner.unexpected('a name');
      call.locals.set(name.toLowerCase(), `.${name}_${call.serial}`);
    } while (scanner.take(','));
  },

  purge(assembly, scanner) {
    do assembly.macros.delete(scanner.name().toLowerCase());
    while (scanner.take(','));
  },
};

/** These concern listings and linkers, and a flat binary has neither. */
const IGNORED = 'section list nolist page nopage ttl title xdef public global'.split(' ');

export const PLACES_OWN_LABEL = new Set(
  Object.keys({ ...DEFINING_DIRECTIVES, ...ALIGNING_DIRECTIVES }),
);

export const DIRECTIVES = new Map<string, Directive>([
  ...Object.entries({
    ...DEFINING_DIRECTIVES,
    ...ALIGNING_DIRECTIVES,
    ...DATA_DIRECTIVES,
    ...OTHER_DIRECTIVES,
  }),
  ...IGNORED.map((name): [string, Directive] => [name, (_, scanner) => skipRest(scanner)]),
]);
