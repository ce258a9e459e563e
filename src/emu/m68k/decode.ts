/** Turns the words at an address into an instruction with its operands worked out. */
import { FORMS, MODES, fieldOf, fixedBits } from './encodings.ts';
import type { Form, Mode, Size, Slot } from './encodings.ts';

export interface Operand {
  mode: Mode | 'quick' | 'target' | 'list' | 'sr' | 'ccr' | 'usp';
  /** 0 to 7. */
  register: number;
  /**
   * An immediate or displacement (sign-extended), or the address that an absolute, PC-relative or
   * target operand names. For a list, bit 0 is d0 and bit 15 is a7, whatever the addressing mode.
   */
  value: number;
  /** The index register: 0 to 7 for d0 to d7, 8 to 15 for a0 to a7. */
  index?: { register: number; size: Size };
}

export interface Instruction {
  form: Form;
  size: Size | undefined;
  /** An index into CONDITIONS, for `bcc`, `dbcc` and `scc`. */
  condition: number;
  operands: Operand[];
  address: number;
  /** The opcode word and its extension words. */
  words: number[];
}

const SIZES = ['b', 'w', 'l'] as const;
const MATCHERS = FORMS.map((form) => ({
  form,
  bits: fixedBits(form),
  mask: parseInt(form.pattern.replace(/\d/g, '1').replace(/\D/g, '0'), 2),
}));

export const signExtend = (value: number, bits: number): number =>
  (value << (32 - bits)) >> (32 - bits);

function field(form: Form, letter: string, opcode: number): number {
  const { shift, width } = fieldOf(form, letter);
  return (opcode >> shift) & ((1 << width) - 1);
}

const sizeOf = (form: Form, opcode: number): Size | undefined =>
  form.sizes.length > 1 ? SIZES[field(form, 's', opcode)] : form.sizes[0];

function effectiveAddress(form: Form, letter: 'e' | 'E', opcode: number) {
  const bits = field(form, letter, opcode);
  const [mode, register] = letter === 'e' ? [bits >> 3, bits & 7] : [bits & 7, bits >> 3];
  return { mode: MODES[mode < 7 ? mode : 7 + register], register };
}

function fits(form: Form, opcode: number): boolean {
  const size = sizeOf(form, opcode);
  if (form.sizes.length > 1 && !size) return false;
  return form.slots.every((slot) => {
    if (slot.kind !== 'ea') return true;
    const { mode } = effectiveAddress(form, slot.field, opcode);
    return slot.modes.includes(mode) && !(size === 'b' && mode === 'addressRegister');
  });
}

const formsByOpcode = new Map<number, Form | undefined>();

/** The form of an opcode word, or undefined if the 68000 has no such instruction. */
export function formOf(opcode: number): Form | undefined {
  if (!formsByOpcode.has(opcode)) {
    const found = MATCHERS.find((m) => (opcode & m.mask) === m.bits && fits(m.form, opcode));
    formsByOpcode.set(opcode, found?.form);
  }
  return formsByOpcode.get(opcode);
}

/** `movem` to -(an) stores its register list back to front. */
export function reverseList(mask: number): number {
  let reversed = 0;
  for (let bit = 0; bit < 16; bit++) reversed |= ((mask >> bit) & 1) << (15 - bit);
  return reversed;
}

/** Returns undefined for a word that is no instruction. */
export function decode(
  readWord: (address: number) => number,
  address: number,
): Instruction | undefined {
  const opcode = readWord(address);
  const form = formOf(opcode);
  if (!form) return undefined;
  const size = sizeOf(form, opcode);
  const words = [opcode];

  const here = () => (address + 2 * words.length) | 0;
  const word = () => {
    const value = readWord(here());
    words.push(value);
    return signExtend(value, 16);
  };
  const sized = (size: Size | undefined) => {
    if (size === 'l') return (word() << 16) | (word() & 0xffff);
    return size === 'b' ? signExtend(word(), 8) : word();
  };

  function inMode(mode: Mode, register: number): Operand {
    const base = mode === 'pcDisplacement' || mode === 'pcIndexed' ? here() : 0;
    switch (mode) {
      case 'displacement':
      case 'pcDisplacement':
      case 'absoluteWord':
        return { mode, register, value: (base + word()) | 0 };
      case 'indexed':
      case 'pcIndexed': {
        const brief = word();
        const index = { register: (brief >> 12) & 15, size: brief & 0x800 ? 'l' : 'w' } as const;
        return { mode, register, value: (base + signExtend(brief, 8)) | 0, index };
      }
      case 'absoluteLong':
        return { mode, register, value: sized('l') };
      case 'immediate':
        return { mode, register, value: sized(size) };
      default:
        return { mode, register, value: 0 };
    }
  }

  const mask = form.mnemonic === 'movem' ? word() & 0xffff : 0;
  const small = field(form, 'q', opcode);

  const operand = (slot: Slot): Operand => {
    switch (slot.kind) {
      case 'ea': {
        const { mode, register } = effectiveAddress(form, slot.field, opcode);
        return inMode(mode, register);
      }
      case 'register':
        return inMode(slot.mode, field(form, slot.field, opcode));
      case 'immediate':
        return { mode: 'immediate', register: 0, value: sized(slot.size ?? size) };
      case 'quick': {
        const value = slot.min + ((small - slot.min) & (slot.max - slot.min));
        return { mode: 'quick', register: 0, value };
      }
      case 'target': {
        const value = here() + (size === 'b' ? signExtend(small, 8) : word());
        return { mode: 'target', register: 0, value: value | 0 };
      }
      case 'list': {
        const backwards = effectiveAddress(form, 'e', opcode).mode === 'preDecrement';
        return { mode: 'list', register: 0, value: backwards ? reverseList(mask) : mask };
      }
      default:
        return { mode: slot.kind, register: 0, value: 0 };
    }
  };

  const operands = form.slots.map(operand);
  return { form, size, condition: field(form, 'c', opcode), operands, address, words };
}
