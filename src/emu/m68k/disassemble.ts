/** Writes instructions in the Motorola syntax that src/asm reads back to the same opcode. */
import { decode } from './decode.ts';
import type { Instruction, Operand } from './decode.ts';
import { CONDITIONS } from './encodings.ts';
import { ADDRESS_MASK } from './state.ts';

/** Gives the name of an address, if it has one. */
export type NameOf = (address: number) => string | undefined;

export interface Disassembly {
  /** The mnemonic, a space, and the operands. */
  text: string;
  /** With its size: `move.w`. A word that is no instruction is `dc.w`. */
  mnemonic: string;
  operands: string;
  /** In bytes. */
  length: number;
}

const SIZE_MASKS = { b: 0xff, w: 0xffff, l: 0xffffffff };

function number(value: number): string {
  if (value < 0) return `-${number(-value)}`;
  return value < 10 ? String(value) : `$${value.toString(16).toUpperCase()}`;
}

export const registerName = (register: number): string =>
  register === 15 ? 'sp' : `${register < 8 ? 'd' : 'a'}${register & 7}`;

/** `d0-d2/a0`, from a mask with d0 in bit 0. */
export function registerListText(mask: number, name = registerName): string {
  const runs = [];
  for (let first = 0; first < 16; first++) {
    if (!(mask & (1 << first))) continue;
    let last = first;
    while (last % 8 < 7 && mask & (2 << last)) last++;
    runs.push(last > first ? `${name(first)}-${name(last)}` : name(first));
    first = last;
  }
  return runs.join('/') || '#0';
}

function operandText(operand: Operand, { form, size }: Instruction, nameOf?: NameOf): string {
  const { mode, register, value, index } = operand;
  const an = registerName(8 + register);
  const xn = index && `${registerName(index.register)}.${index.size}`;
  const address = () => nameOf?.(value & ADDRESS_MASK) ?? number(value >>> 0);
  switch (mode) {
    case 'dataRegister':
      return registerName(register);
    case 'addressRegister':
      return an;
    case 'indirect':
      return `(${an})`;
    case 'postIncrement':
      return `(${an})+`;
    case 'preDecrement':
      return `-(${an})`;
    case 'displacement':
      return `${number(value)}(${an})`;
    case 'indexed':
      return `${number(value)}(${an},${xn})`;
    case 'absoluteWord':
      return `(${address()}).w`;
    case 'absoluteLong':
      return `(${address()}).l`;
    case 'pcDisplacement':
      return `${address()}(pc)`;
    case 'pcIndexed':
      return `${address()}(pc,${xn})`;
    case 'target':
      return address();
    case 'quick':
      return `#${value}`;
    case 'immediate': {
      if (form.mnemonic === 'link') return `#${number(value)}`;
      const [slot] = form.slots;
      const own = slot.kind === 'immediate' ? slot.size : undefined;
      return `#${number((value & SIZE_MASKS[own ?? size ?? 'w']) >>> 0)}`;
    }
    case 'list':
      return registerListText(value);
    default:
      return mode;
  }
}

/** These have one size, which nobody writes. */
const UNSIZED = new Set('moveq lea pea exg swap link dbcc scc abcd sbcd nbcd tas'.split(' '));

export function mnemonicText({ form, size, condition }: Instruction): string {
  const conditional = form.pattern.includes('c');
  const name = conditional ? form.mnemonic.slice(0, -2) + CONDITIONS[condition] : form.mnemonic;
  if (!size || UNSIZED.has(form.mnemonic)) return name === 'dbf' ? 'dbra' : name;
  return `${name}.${size === 'b' && form.slots[0].kind === 'target' ? 's' : size}`;
}

export function disassemble(
  readWord: (address: number) => number,
  address: number,
  nameOf?: NameOf,
): Disassembly {
  const instruction = decode(readWord, address);
  const mnemonic = instruction ? mnemonicText(instruction) : 'dc.w';
  const operands = instruction
    ? instruction.operands.map((operand) => operandText(operand, instruction, nameOf)).join(',')
    : number(readWord(address));
  const text = operands ? `${mnemonic} ${operands}` : mnemonic;
  return { text, mnemonic, operands, length: 2 * (instruction?.words.length ?? 1) };
}

/** Names addresses from a symbol table. Where several symbols agree, the first global one wins. */
export function addressNames(
  symbols: Record<string, number>,
  names: readonly string[] = Object.keys(symbols),
): NameOf {
  const byAddress = new Map<number, string>();
  for (const name of names) {
    const address = symbols[name] & ADDRESS_MASK;
    if (byAddress.get(address)?.includes('.') ?? true) byAddress.set(address, name);
  }
  return (address) => byAddress.get(address);
}
