/** Splits a line into its label and operation, and finds where the operands start. */
import type { ParsedExpression } from './expression.ts';
import type { Instruction } from './instruction.ts';
import { MNEMONICS } from './mnemonics.ts';
import { Scanner } from './scanner.ts';

export interface Statement {
  text: string;
  /** As written, without its colon; '' if there is none. */
  label: string;
  labelAt: number;
  /** In lower case, without its size; '' if there is none. */
  operation: string;
  /** What follows the dot, in lower case. */
  size: string;
  operationAt: number;
  operandsAt: number;
  /** Nothing but a comment, if that. */
  blank: boolean;
  /** The operands, once they have been read, for the next time that this line comes round. */
  instruction: Instruction | undefined;
  /** The same for a directive. Only a cached line has the list. */
  expressions: ParsedExpression[] | undefined;
}

const words = (list: string) => new Set(list.split(' '));

/** These give their label a meaning of their own, and so it may be indented. */
export const DEFINERS = words('equ = set rs equr reg equs macro');
/** Alone in the first column these are operations, while `Reset` or `End` there is a label. */
const NEVER_LABELS = words('rts rte rtr nop even else endif endc endm endr endw rsreset');
const LIKELY_LABELS = words('reset end illegal trapv');
const DIRECTIVES = words(
  'dc ds dcb org cnop align include incbin rsset rept while if ifd ifnd elseif opt section',
);

const isOperation = (name: string) =>
  MNEMONICS.has(name) || DIRECTIVES.has(name) || NEVER_LABELS.has(name) || DEFINERS.has(name);

function withoutSize(word: string): string {
  const dot = word.indexOf('.', 1);
  return (dot < 0 ? word : word.slice(0, dot)).toLowerCase();
}

const operationWord = (scanner: Scanner) => (scanner.take('=') ? '=' : scanner.name());

/** Decides about a first word with no colon. The scanner stands after it. */
function isLabel(word: string, inFirstColumn: boolean, scanner: Scanner): boolean {
  const name = withoutSize(word);
  const known = isOperation(name);
  if (!known && inFirstColumn) return true;
  if (known && !inFirstColumn && scanner.peek() !== '=') return false;
  if (scanner.atEnd()) {
    // The star may be an operand, as in `bra *`.
    const alone = scanner.peek() === '' || LIKELY_LABELS.has(name);
    return inFirstColumn && alone && !NEVER_LABELS.has(name);
  }
  const next = withoutSize(operationWord(scanner));
  if (!inFirstColumn) return DEFINERS.has(next) && (next === '=' || !/^,?$/.test(scanner.peek()));
  // In the first column, `Stop rts` has a label, but `move.w d0,d1` and `bra Reset` have none.
  return name.length === word.length && isOperation(next) && !LIKELY_LABELS.has(next);
}

export function parseStatement(text: string): Statement {
  const scanner = new Scanner(text);
  const labelAt = scanner.start();
  let label = '';
  let operationAt = labelAt;
  let word = scanner.name();
  if (word) {
    const after = scanner.at;
    const colon = scanner.take(':');
    if (colon) scanner.take(':');
    const labelled = colon || isLabel(word, labelAt === 0, scanner);
    if (!colon) scanner.at = after;
    if (labelled) {
      label = word;
      operationAt = scanner.start();
      word = operationWord(scanner);
    }
  }
  const operation = withoutSize(word);
  const size = word.slice(operation.length + 1).toLowerCase();
  return {
    text,
    label,
    labelAt,
    operation,
    size,
    operationAt,
    operandsAt: scanner.at,
    blank: labelAt === text.length || text[labelAt] === ';',
    instruction: undefined,
    expressions: undefined,
  };
}

export const operandScanner = ({ text, operandsAt, expressions }: Statement): Scanner =>
  new Scanner(text, operandsAt, expressions);
