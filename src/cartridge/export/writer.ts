/** Writes a trick out as source for another assembler, which must make the same bytes of it. */
import { decode, type Instruction } from '../../emu/m68k/decode.ts';
import { mnemonicText, registerListText, registerName } from '../../emu/m68k/disassemble.ts';
import { TABLES } from '../tables/index.ts';
import { type Dialect, INDENT } from './dialects.ts';
import { ExpressionWriter } from './expressions.ts';
import { bytesOf, cannotExport, type Program } from './program.ts';
import type { Item } from './record.ts';

type InstructionItem = Extract<Item, { kind: 'instruction' }>;

const COMMENT_COLUMN = 44;
const BYTES_IN_ROW = 16;

export const codeLine = (operation: string, operands = ''): string =>
  `${INDENT}${operation.padEnd(7)} ${operands}`.trimEnd();

export const entryOf = (label: string): 'byte' | 'word' =>
  Object.values(TABLES).find(({ symbol }) => symbol === label)?.entry ?? 'byte';

/** GNU as would put a quick or an `i` form in the place of these, and cannot be told not to. */
function gnuRewrites({
  form: { mnemonic },
  size,
  operands: [source, target],
}: Instruction): boolean {
  if (source?.mode !== 'immediate') return false;
  if (mnemonic === 'adda' || mnemonic === 'suba') return source.value >= 1 && source.value <= 8;
  if (target?.mode !== 'dataRegister') return false;
  if (mnemonic === 'move') return size === 'l' && source.value >= -128 && source.value <= 127;
  return ['add', 'sub', 'cmp', 'and', 'or'].includes(mnemonic);
}

export class SourceWriter {
  private program: Program;
  private dialect: Dialect;
  private expressions: ExpressionWriter;
  private scope = '';

  constructor(program: Program, dialect: Dialect) {
    this.program = program;
    this.dialect = dialect;
    this.expressions = new ExpressionWriter(program, dialect);
  }

  /** The tables that the code never reads, and so are there for the caller. Known after `lines`. */
  callerTables(): string[] {
    const { routines, labels } = this.program;
    const tables = routines.flatMap((routine) => routine.tables);
    return tables.filter((name) => labels.includes(name) && !this.expressions.used.has(name));
  }

  lines(): string[] {
    const { dialect, program } = this;
    const lines = Object.entries(program.settings).map(([name, value]) => {
      this.expressions.declare(name);
      return dialect.setting(dialect.name(name, ''), String(value));
    });
    lines.push('');
    let remarks: string[] = [];
    for (const item of program.items) {
      if (item.kind === 'remark' && item.comment !== undefined) {
        remarks.push(item.comment);
        continue;
      }
      if (remarks.length > 0) lines.push(...dialect.block(remarks));
      remarks = [];
      this.item(item).forEach((line, index) => {
        const comment = index === 0 && item.comment ? dialect.comment(item.comment) : '';
        lines.push(comment ? `${line.padEnd(COMMENT_COLUMN - 1)} ${comment}` : line);
      });
    }
    for (const name of this.expressions.used) {
      const twin = this.expressions.twinOf(name);
      const label = `${dialect.name(name, '')}:`;
      if (twin) lines.splice(lines.findIndex((line) => line.startsWith(label)) + 1, 0, `${twin}:`);
    }
    return lines;
  }

  private item(item: Item): string[] {
    const { dialect, expressions } = this;
    switch (item.kind) {
      case 'label':
        if (!item.name.includes('.')) this.scope = item.name;
        return [`${dialect.name(item.name, this.scope)}:`];
      case 'constant': {
        const value = expressions.term(item.term, 'operand');
        expressions.declare(item.name);
        return [dialect.constant(dialect.name(item.name, this.scope), value)];
      }
      case 'instruction':
        return this.instruction(item);
      case 'data': {
        // At an odd address, where `opt ae-` allows words, other assemblers may not.
        if (item.size !== 'b' && item.address % 2 !== 0) return this.bytes(item);
        const terms = item.terms.map((term) => expressions.term(term, 'data', item.size));
        return [codeLine(dialect.data[item.size], terms.join(','))];
      }
      case 'bytes':
        return this.bytes(item);
      case 'even':
        return [INDENT + dialect.even];
      case 'remark':
        return [''];
    }
  }

  private bytes(item: Item): string[] {
    const bytes = bytesOf(this.program.rom, item);
    const isEven = (item.address | item.length) % 2 === 0;
    const width = isEven && (item.kind === 'instruction' || entryOf(this.scope) === 'word') ? 2 : 1;
    const rows = [];
    for (let start = 0; start < bytes.length; start += BYTES_IN_ROW) {
      const values = [];
      for (let at = start; at < Math.min(bytes.length, start + BYTES_IN_ROW); at += width) {
        const value = width === 2 ? (bytes[at] << 8) | bytes[at + 1] : bytes[at];
        values.push(this.expressions.hex(value, 2 * width));
      }
      rows.push(codeLine(this.dialect.data[width === 2 ? 'w' : 'b'], values.join(',')));
    }
    return rows;
  }

  private instruction(item: InstructionItem): string[] {
    const { dialect, expressions } = this;
    const { rom, moving } = this.program;
    const decoded = decode((address) => (rom[address] << 8) | rom[address + 1], item.address);
    if (!decoded) throw cannotExport(item.place, 'it is no instruction');
    // `bhs` reads better than the `bcc` that it decodes to.
    const isConditional = /^(?:b|db|s)(?:hs|lo)$/.test(item.statement.operation);
    const canonical = mnemonicText(decoded);
    const mnemonic = isConditional ? canonical.replace(/\w+/, item.statement.operation) : canonical;
    const operands = item.operands.map((_, index) => this.operand(item, decoded, index)).join(',');
    if (!dialect.gnu) return [codeLine(mnemonic, operands)];

    const note = dialect.comment(` ${mnemonic} ${operands}, which GNU as would not keep`);
    const [first] = item.operands;
    if (gnuRewrites(decoded) && first.term) {
      const value = expressions.term(first.term, 'operand', decoded.size);
      const opcode = codeLine(dialect.data.w, expressions.hex(decoded.words[0], 4));
      return [`${opcode} ${note}`, codeLine(dialect.data[decoded.size === 'l' ? 'l' : 'w'], value)];
    }
    // It refuses an index from the pc whose displacement is 0.
    const isRefused = item.operands.some(
      ({ mode, term }) => mode === 'pcIndexed' && (!term || term.value - item.address <= 4),
    );
    const hasAddress = item.operands.some(
      ({ mode, term }) => term && moving.has(term) && mode !== 'pcIndexed',
    );
    if (isRefused && !hasAddress) return [`${this.bytes(item)[0]} ${note}`];
    return [codeLine(mnemonic, operands)];
  }

  private operand(item: InstructionItem, decoded: Instruction, position: number): string {
    const { dialect, expressions } = this;
    const { mode, register, index, term } = item.operands[position];
    const slot = decoded.form.slots[position];
    const named = (number: number) => dialect.registerPrefix + registerName(number);
    const base = mode.startsWith('pc') ? `${dialect.registerPrefix}pc` : named(8 + register);
    const isLong = mode === 'absoluteLong' || (mode === 'immediate' && decoded.size === 'l');
    const value = term ? expressions.term(term, 'operand', isLong ? 'l' : 'w') : '';
    const isRelative = slot.kind === 'target' || mode.startsWith('pc');
    if (isRelative && term && !this.program.moving.has(term)) {
      throw cannotExport(item.place, 'it is relative to a fixed address outside the routine');
    }
    // GNU as takes an opening bracket for the start of an addressing mode.
    const offset = dialect.gnu && /^-?\(/.test(value) ? `0+${value}` : value;

    switch (mode) {
      case 'dataRegister':
        return named(register);
      case 'addressRegister':
        return base;
      case 'indirect':
        return `${decoded.form.mnemonic === 'movep' ? '0' : ''}(${base})`;
      case 'postIncrement':
        return `(${base})+`;
      case 'preDecrement':
        return `-(${base})`;
      case 'displacement':
        // Without a size, GNU as drops a displacement of 0.
        return `${offset}${dialect.gnu && term?.value === 0 ? ':w' : ''}(${base})`;
      case 'pcDisplacement':
      case 'indexed':
      case 'pcIndexed':
        return `${offset}(${base}${index ? `,${named(index.register)}.${index.long ? 'l' : 'w'}` : ''})`;
      case 'absoluteWord':
        return `(${offset}).w`;
      case 'absoluteLong':
        return slot.kind === 'target' ? offset : `(${offset}).l`;
      case 'immediate':
        return `#${value}`;
      case 'list':
        return registerListText(register, named);
      default:
        return dialect.registerPrefix + mode;
    }
  }
}
