/** Assembles one trick's file alone, and writes down each line as the assembler understood it. */
import type { Assembly, Observer } from '../../asm/assembly.ts';
import type { Place } from '../../asm/errors.ts';
import { parseExpression } from '../../asm/expression.ts';
import type { Expression } from '../../asm/expression.ts';
import { MNEMONICS } from '../../asm/mnemonics.ts';
import { parseOperands } from '../../asm/operand.ts';
import type { Operand } from '../../asm/operand.ts';
import { Scanner } from '../../asm/scanner.ts';
import type { Statement } from '../../asm/statement.ts';

/** An expression with its value. */
export interface Term {
  node: Expression;
  value: number;
  /** The global label above it, to which its local names belong. */
  scope: string;
}

type Content =
  | { kind: 'label'; name: string }
  | { kind: 'constant'; name: string; term: Term }
  | { kind: 'instruction'; statement: Statement; operands: (Operand & { term?: Term })[] }
  | { kind: 'data'; size: string; terms: Term[] }
  /** Strings, fills and included files: only their bytes matter. */
  | { kind: 'bytes' }
  | { kind: 'even' }
  /** A blank line, or a comment alone. */
  | { kind: 'remark' };

export type Item = Content & { place: Place; address: number; length: number; comment?: string };

export class Recorder implements Observer {
  readonly items: Item[] = [];
  private address: number;

  constructor(origin: number) {
    this.address = origin;
  }

  label(name: string, assembly: Assembly): void {
    this.padTo(assembly.output.address, assembly);
    this.add(
      { kind: 'label', name: assembly.symbols.fullName(name) },
      assembly.output.address,
      assembly,
    );
  }

  statement(statement: Statement, end: number, assembly: Assembly): void {
    const { text, label, operation } = statement;
    const rest = text.slice(end).trimEnd();
    const comment = /^\s*[;*]/.test(rest) ? rest.trimStart().slice(1) : undefined;
    if (operation === 'org') return;
    this.padTo(assembly.lineAddress, assembly);
    const content = this.understand(statement, assembly);
    if (content) this.add(content, assembly.output.address, assembly);
    const last = this.items.at(-1);
    if (last && (content || (label && !operation))) last.comment = comment;
  }

  private add(content: Content, end: number, { origin: place }: Assembly): void {
    this.items.push({ ...content, place, address: this.address, length: end - this.address });
    this.address = end;
  }

  private padTo(address: number, assembly: Assembly): void {
    if (address > this.address) this.add({ kind: 'bytes' }, address, assembly);
  }

  private term(node: Expression, assembly: Assembly): Term {
    const term = { node, value: 0, scope: assembly.symbols.fullName('.').slice(0, -1) };
    assembly.whenKnown(node, (value) => (term.value = value));
    return term;
  }

  private understand(statement: Statement, assembly: Assembly): Content | undefined {
    const { text, label, operation, operandsAt } = statement;
    const scanner = new Scanner(text, operandsAt);
    if (!operation) return label ? undefined : { kind: 'remark' };
    if (operation === 'even') return { kind: 'even' };

    const encodings = MNEMONICS.get(operation);
    if (encodings) {
      const bare = encodings[0].form.slots.length === 0;
      const operands = (bare ? [] : parseOperands(scanner, assembly.registers)).map((operand) => ({
        ...operand,
        term: operand.value && this.term(operand.value, assembly),
      }));
      return { kind: 'instruction', statement, operands };
    }
    if (label && (operation === 'equ' || operation === 'rs')) {
      const node = parseExpression(operation === 'equ' ? scanner : new Scanner(label));
      const term = this.term(node, assembly);
      return { kind: 'constant', name: assembly.symbols.fullName(label), term };
    }
    if (operation === 'dc') {
      const nodes = [parseExpression(scanner)];
      while (scanner.take(',')) nodes.push(parseExpression(scanner));
      if (nodes.some(({ kind }) => kind === 'string')) return { kind: 'bytes' };
      const terms = nodes.map((node) => this.term(node, assembly));
      return { kind: 'data', size: statement.size || 'w', terms };
    }
    return assembly.output.address > this.address ? { kind: 'bytes' } : undefined;
  }
}
