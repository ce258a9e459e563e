/** Every name that an instruction goes by, and which row of the encoding table its operands pick. */
import { CONDITIONS, FORMS, fieldOf, fixedBits } from '../emu/m68k/encodings.ts';
import type { Form, Size, Slot } from '../emu/m68k/encodings.ts';
import { LineError } from './errors.ts';
import type { Operand } from './operand.ts';
import type { Statement } from './statement.ts';

/** A form with its condition filled in and its fields located. */
export interface Encoding {
  form: Form;
  /** The form's own mnemonic, with the condition spelled out. */
  name: string;
  bits: number;
  shifts: Record<'s' | 'e' | 'E' | 'x' | 'y' | 'q', number>;
}

function encoding(form: Form, name: string, condition = 0): Encoding {
  const at = (letter: string) => fieldOf(form, letter).shift;
  const shifts = { s: at('s'), e: at('e'), E: at('E'), x: at('x'), y: at('y'), q: at('q') };
  return { form, name, bits: fixedBits(form) | (condition << at('c')), shifts };
}

function listMnemonics(): Map<string, Encoding[]> {
  const table = new Map<string, Encoding[]>();
  const add = (name: string, encodings: Encoding[] = []) =>
    table.set(name, [...(table.get(name) ?? []), ...encodings]);

  for (const form of FORMS) {
    if (!form.pattern.includes('c')) {
      add(form.mnemonic, [encoding(form, form.mnemonic)]);
      continue;
    }
    const stem = form.mnemonic.slice(0, -2);
    CONDITIONS.forEach((condition, number) => {
      // A branch's "true" and "false" are `bra` and `bsr`.
      if (stem === 'b' && number < 2) return;
      add(stem + condition, [encoding(form, stem + condition, number)]);
    });
  }
  for (const stem of ['b', 'db', 's']) {
    const aliases = { hs: 'cc', lo: 'cs', z: 'eq', nz: 'ne' };
    for (const [alias, name] of Object.entries(aliases)) add(stem + alias, table.get(stem + name));
  }
  add('dbra', table.get('dbf'));
  // The plain name stands in for its relatives where it has no form of its own: `add #1,(a0)`.
  const relatives = 'movea adda addi suba subi cmpa cmpi cmpm andi ori eori';
  for (const name of relatives.split(' ')) add(name.slice(0, -1), table.get(name));
  return table;
}

export const MNEMONICS: ReadonlyMap<string, readonly Encoding[]> = listMnemonics();

export const isBitOperation = (form: Form): boolean => /^b(?:tst|set|clr|chg)$/.test(form.mnemonic);

function accepts(slot: Slot, { mode }: Operand): boolean {
  switch (slot.kind) {
    case 'ea':
      return (slot.modes as readonly string[]).includes(mode);
    case 'register':
      return mode === slot.mode || (slot.mode === 'displacement' && mode === 'indirect');
    case 'immediate':
    case 'quick':
      return mode === 'immediate';
    case 'target':
      return mode === 'absoluteLong';
    case 'list':
      return ['list', 'dataRegister', 'addressRegister', 'immediate'].includes(mode);
    default:
      return mode === slot.kind;
  }
}

const takes = ({ slots }: Form, operands: Operand[]) =>
  slots.length === operands.length && slots.every((slot, i) => accepts(slot, operands[i]));

/** Where the operands settle the size, programmers write either of two and mean the same. */
function toleratesSize(form: Form, size: string): boolean {
  if (isBitOperation(form)) return size === 'b' || size === 'l';
  if (form.slots.at(-1)?.kind === 'ccr') return size === 'b' || size === 'w';
  return size === 's' && form.slots[0]?.kind === 'target' && form.sizes[0] === 'b';
}

const MODE_NAMES: Record<Operand['mode'], string> = {
  dataRegister: 'a data register',
  addressRegister: 'an address register',
  indirect: '(an)',
  postIncrement: '(an)+',
  preDecrement: '-(an)',
  displacement: 'd(an)',
  indexed: 'd(an,xn)',
  absoluteWord: 'a short address',
  absoluteLong: 'an address',
  pcDisplacement: 'd(pc)',
  pcIndexed: 'd(pc,xn)',
  immediate: 'an immediate value',
  list: 'a register list',
  sr: 'sr',
  ccr: 'ccr',
  usp: 'usp',
};

function explain(forms: Form[], statement: Statement, operands: Operand[]): LineError {
  const { operation, operationAt, size } = statement;
  const sizes = new Set(forms.filter((form) => takes(form, operands)).map((form) => form.sizes));
  if (sizes.size > 0) {
    const names = [...new Set([...sizes].flat())].sort().map((name) => `.${name}`);
    const choice = names.length > 0 ? `use ${names.join(' or ')}` : 'it has no size';
    return new LineError(`this ${operation} cannot be .${size}; ${choice}`, operationAt);
  }
  let left = forms.filter((form) => form.slots.length === operands.length);
  if (left.length === 0) {
    const count = ['no operands', 'one operand', 'two operands'][forms[0].slots.length];
    return new LineError(`${operation} takes ${count}, not ${operands.length}`, operationAt);
  }
  const wrong = operands.findIndex((operand, i) => {
    left = left.filter((form) => accepts(form.slots[i], operand));
    return left.length === 0;
  });
  const { mode, at } = operands[wrong];
  const role = operands.length === 1 ? 'operand' : ['source', 'destination'][wrong];
  const after = wrong === 1 ? ` when the source is ${MODE_NAMES[operands[0].mode]}` : '';
  const message = `${operation} cannot take ${MODE_NAMES[mode]} as its ${role}${after}`;
  return new LineError(`illegal addressing mode: ${message}`, at);
}

export interface Choice {
  encoding: Encoding;
  size: Size | undefined;
}

/** An instruction written without a size is a word, if it can be. */
export function choose(
  encodings: readonly Encoding[],
  statement: Statement,
  operands: Operand[],
): Choice {
  const wanted = (statement.size || 'w') as Size;
  let choice: Choice | undefined;
  for (const encoding of encodings) {
    const { form } = encoding;
    if (!takes(form, operands)) continue;
    if (form.sizes.includes(wanted)) {
      choice = { encoding, size: wanted };
      break;
    }
    if (!statement.size || toleratesSize(form, wanted))
      choice ??= { encoding, size: form.sizes[0] };
  }
  if (!choice) {
    const forms = encodings.map(({ form }) => form);
    throw explain(forms, statement, operands);
  }
  const address = choice.size === 'b' && operands.find(({ mode }) => mode === 'addressRegister');
  if (address) {
    const message = 'illegal addressing mode: an address register cannot be used as a byte';
    throw new LineError(message, address.at);
  }
  return choice;
}
