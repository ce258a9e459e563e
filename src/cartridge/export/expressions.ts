/** Writes expressions for another assembler: by name where that is safe, else as a number. */
import { signed } from '../../asm/arithmetic.ts';
import type { Expression } from '../../asm/expression.ts';
import { isLocal } from '../../asm/symbols.ts';
import type { Dialect } from './dialects.ts';
import type { Program } from './program.ts';
import type { Term } from './record.ts';

export class ExpressionWriter {
  /** The symbols that the output has referred to. */
  readonly used = new Set<string>();
  private program: Program;
  private dialect: Dialect;
  /** Proper spellings, by lower-case name. */
  private labels: Map<string, string>;
  private constants = new Map<string, string>();

  constructor(program: Program, dialect: Dialect) {
    this.program = program;
    this.dialect = dialect;
    this.labels = new Map(program.labels.map((name) => [name.toLowerCase(), name]));
  }

  /** A constant is named only below its definition, since GNU as needs some values at once. */
  declare(name: string): void {
    this.constants.set(name.toLowerCase(), name);
  }

  hex(value: number, digits = 1): string {
    const text = Math.abs(value).toString(16).toUpperCase().padStart(digits, '0');
    return (value < 0 ? '-' : '') + this.dialect.hexPrefix + text;
  }

  number(value: number): string {
    return Math.abs(value) < 0x1000 ? String(value) : this.hex(value);
  }

  /** In `data`, the distance between two labels may be left for the other assembler to work out. */
  term(term: Term, use: 'operand' | 'data', size = 'l'): string {
    const moves = this.program.moving.has(term);
    if (size !== 'l' && signed(term.value) !== term.value) return this.number(signed(term.value));
    const text = this.node(term.node, term.scope, moves || use === 'data' || !this.dialect.gnu);
    if (text !== undefined || !moves) return text ?? this.number(term.value);
    // An address that cannot be spelled as it was, such as `*+4`, is counted from the routine.
    const [{ name }] = this.program.routines;
    const offset = term.value - this.program.symbols[name];
    return this.reference(name, '') + (offset < 0 ? '' : '+') + this.number(offset);
  }

  /** GNU as lengthens some jumps to a public label, so those go to a local twin of it. */
  twinOf(name: string): string | undefined {
    const isPublic = this.program.routines.some((routine) => routine.name === name);
    return isPublic && this.dialect.gnu ? `.L${name}` : undefined;
  }

  private reference(name: string, scope: string): string {
    this.used.add(name);
    return this.twinOf(name) ?? this.dialect.name(name, scope);
  }

  private node(node: Expression, scope: string, withLabels: boolean): string | undefined {
    const { dialect } = this;
    // Assemblers disagree about precedence, so brackets settle everything but a run of sums.
    const inner = (child: Expression, bare = false) => {
      const text = this.node(child, scope, withLabels);
      const compound = child.kind === 'binary' || child.kind === 'unary';
      return text !== undefined && compound && !bare ? `(${text})` : text;
    };
    switch (node.kind) {
      case 'number':
        if (/^(?:%|0b)/i.test(node.text)) return dialect.binaryPrefix + node.value.toString(2);
        if (/^\d+$/.test(node.text)) return String(node.value);
        return this.hex(node.value, node.text.replace(/^(?:\$|0x)/i, '').length);
      case 'symbol': {
        const key = ((isLocal(node.name) ? scope : '') + node.name)
          .replaceAll('@', '.')
          .toLowerCase();
        const name = this.constants.get(key) ?? (withLabels ? this.labels.get(key) : undefined);
        return name && this.reference(name, scope);
      }
      case 'unary': {
        const operand = inner(node.operand);
        return operand && dialect.operators.has(node.operator)
          ? node.operator + operand
          : undefined;
      }
      case 'binary': {
        const isSum = (one: Expression) => one.kind === 'binary' && '+-'.includes(one.operator);
        const left = inner(node.left, isSum(node) && isSum(node.left));
        const right = inner(node.right);
        if (!left || !right || !dialect.operators.has(node.operator)) return undefined;
        return left + node.operator + right;
      }
      default:
        return undefined;
    }
  }
}
