/** Turns an instruction and its operands into an opcode word and extension words. */
import { reverseList } from '../emu/m68k/decode.ts';
import { MODES } from '../emu/m68k/encodings.ts';
import type { Mode, Size, Slot } from '../emu/m68k/encodings.ts';
import { DATA_RANGES, checkRange, signed } from './arithmetic.ts';
import type { Range } from './arithmetic.ts';
import type { Assembly } from './assembly.ts';
import { dataRange, emitValue } from './data.ts';
import { LineError, hex } from './errors.ts';
import type { Expression } from './expression.ts';
import { choose, isBitOperation } from './mnemonics.ts';
import type { Choice, Encoding } from './mnemonics.ts';
import { hasAliases, parseOperands } from './operand.ts';
import type { Operand, RegisterNames } from './operand.ts';
import { Scanner } from './scanner.ts';
import type { Statement } from './statement.ts';

const SIZE_BITS = { b: 0, w: 1, l: 2 };
const DISPLACEMENT: Range = { min: -0x8000, max: 0x7fff, name: 'a 16-bit displacement' };
const INDEX_DISPLACEMENT: Range = { min: -0x80, max: 0x7f, name: 'an 8-bit displacement' };
const SHORT_ADDRESS: Range = { min: -0x8000, max: 0x7fff, name: 'a short address' };
const BIT_NUMBER: Range = { min: 0, max: 0xff, name: 'a bit number' };
const BIT_OF_BYTE: Range = { min: 0, max: 7, name: 'the number of a bit in a byte' };

/** Only 24 address lines leave the chip, so $FF8000 is the same place as $FFFF8000. */
const foldAddress = (address: number) => (address >> 15 === 0x1ff ? address - 0x1000000 : address);

function effectiveAddress({ mode, register }: Operand, field: 'e' | 'E'): number {
  const number = MODES.indexOf(mode as Mode);
  const modeBits = Math.min(number, 7);
  const registerBits = number < 7 ? register : number - 7;
  return field === 'e' ? (modeBits << 3) | registerBits : (registerBits << 3) | modeBits;
}

function distanceTo(target: number, from: number, { min, max }: Range, what: string, at: number) {
  const distance = signed(target) - signed(from);
  if (distance >= min && distance <= max) return distance;
  const reach = `the target is ${distance} bytes away, and it reaches ${min} to ${max}`;
  throw new LineError(`${what} out of range: ${reach}`, at);
}

/** Stores the way from the next word to a target, in that word or in the byte at `offset`. */
function emitRelative(assembly: Assembly, target: Expression, what: string, offset?: number) {
  const { output } = assembly;
  const from = output.address;
  const range = offset === undefined ? DISPLACEMENT : INDEX_DISPLACEMENT;
  const place = offset ?? output.reserve(2);
  assembly.whenKnown(target, (address) => {
    const distance = distanceTo(address, from, range, what, target.at);
    if (distance === 0 && what === 'short branch') {
      throw new LineError('a short branch cannot go to the next instruction; use .w', target.at);
    }
    output.put(place, offset === undefined ? 2 : 1, distance);
  });
}

function emitIndexed(assembly: Assembly, { mode, value, index }: Operand): void {
  const { output } = assembly;
  const low = output.offset + 1;
  if (value && mode === 'pcIndexed') emitRelative(assembly, value, 'pc-relative address', low);
  const high = output.reserve(2);
  if (index) output.put(high, 1, (index.register << 4) | (index.long ? 8 : 0));
  if (value && mode === 'indexed') {
    assembly.whenKnown(value, (displacement) =>
      output.put(low, 1, checkRange(displacement, INDEX_DISPLACEMENT, value.at)),
    );
  }
}

function immediateRange(value: Expression, slot: Slot, choice: Choice, written: string): Range {
  const { form } = choice.encoding;
  if (slot.kind === 'immediate' && slot.signed) return DISPLACEMENT;
  if (slot.kind === 'immediate' && isBitOperation(form)) {
    // `btst.l #9,(a0)` would quietly test bit 1 of a byte.
    return written && written !== choice.size ? BIT_OF_BYTE : BIT_NUMBER;
  }
  return dataRange(choice.size ?? 'w', value, form.mnemonic.startsWith('and'));
}

function emitExtension(assembly: Assembly, operand: Operand, size: Size, range: Range): void {
  const { output } = assembly;
  const { mode, value } = operand;
  if (mode === 'indexed' || mode === 'pcIndexed') return emitIndexed(assembly, operand);
  if (!value) {
    if (mode === 'pcDisplacement') output.reserve(2);
    return;
  }
  if (mode === 'pcDisplacement') return emitRelative(assembly, value, 'pc-relative address');
  if (mode === 'displacement') return emitValue(assembly, value, 2, DISPLACEMENT);
  if (mode === 'absoluteLong') return emitValue(assembly, value, 4, DATA_RANGES.l);
  if (mode === 'immediate') return emitValue(assembly, value, size === 'l' ? 4 : 2, range);
  const offset = output.reserve(2);
  assembly.whenKnown(value, (address) =>
    output.put(offset, 2, checkRange(foldAddress(address), SHORT_ADDRESS, value.at)),
  );
}

function emitList(assembly: Assembly, list: Operand, other: Operand): void {
  if (list.value) return emitValue(assembly, list.value, 2, DATA_RANGES.w);
  const single = list.register + (list.mode === 'addressRegister' ? 8 : 0);
  const mask = list.mode === 'list' ? list.register : 1 << single;
  const { output } = assembly;
  output.put(output.reserve(2), 2, other.mode === 'preDecrement' ? reverseList(mask) : mask);
}

function opcodeOf({ encoding: { form, bits, shifts }, size }: Choice, operands: Operand[]): number {
  let opcode = bits;
  if (size && form.sizes.length > 1) opcode |= SIZE_BITS[size] << shifts.s;
  form.slots.forEach((slot, i) => {
    if (slot.kind === 'register') opcode |= operands[i].register << shifts[slot.field];
    if (slot.kind === 'ea') {
      opcode |= effectiveAddress(operands[i], slot.field) << shifts[slot.field];
    }
  });
  return opcode;
}

/** All that an instruction's text settles, before any symbol has a value. */
export interface Instruction {
  choice: Choice;
  operands: Operand[];
  opcode: number;
  /** Where the operands end in the line. */
  end: number;
}

export function parseInstruction(
  registers: RegisterNames,
  encodings: readonly Encoding[],
  statement: Statement,
): Instruction {
  const scanner = new Scanner(statement.text, statement.operandsAt);
  const bare = encodings[0].form.slots.length === 0 && scanner.atEnd();
  const operands = bare ? [] : parseOperands(scanner, registers);
  // The table has `exg d0,a0` only in that order.
  if (statement.operation === 'exg' && operands[0]?.mode !== operands[1]?.mode) {
    if (operands[0].mode === 'addressRegister') operands.reverse();
  }
  const choice = choose(encodings, statement, operands);
  return { choice, operands, opcode: opcodeOf(choice, operands), end: scanner.at };
}

export function emitInstruction(
  assembly: Assembly,
  encodings: readonly Encoding[],
  statement: Statement,
  scanner: Scanner,
): void {
  const { output } = assembly;
  const { choice, operands, opcode, end } = hasAliases(assembly.registers)
    ? parseInstruction(assembly.registers, encodings, statement)
    : (statement.instruction ??= parseInstruction(assembly.registers, encodings, statement));
  scanner.at = end;
  const { form, shifts } = choice.encoding;
  if (output.address % 2 !== 0) {
    const message = `code at an odd address (${hex(output.address)}); put "even" before it`;
    assembly.report(new LineError(message, statement.operationAt));
    output.reserve(1);
  }

  const start = output.reserve(2);
  output.put(start, 2, opcode);
  const list = form.slots.findIndex((slot) => slot.kind === 'list');
  if (list >= 0) emitList(assembly, operands[list], operands[1 - list]);

  form.slots.forEach((slot, i) => {
    const operand = operands[i];
    const { value } = operand;
    if (slot.kind === 'quick' && value) {
      const range = { min: slot.min, max: slot.max, name: `the constant of ${form.mnemonic}` };
      assembly.whenKnown(value, (number) => {
        const field = checkRange(number, range, value.at) & (slot.max - slot.min);
        output.put(start, 2, opcode | (field << shifts.q));
      });
    } else if (slot.kind === 'target' && value) {
      if (choice.size === 'b') emitRelative(assembly, value, 'short branch', start + 1);
      else emitRelative(assembly, value, 'branch');
    } else if (slot.kind === 'register' && slot.mode === 'displacement' && !value) {
      output.reserve(2);
    } else if (slot.kind !== 'list') {
      const size = (slot.kind === 'immediate' && slot.size) || choice.size || 'w';
      const isImmediate = value && operand.mode === 'immediate';
      const range = isImmediate
        ? immediateRange(value, slot, choice, statement.size)
        : DISPLACEMENT;
      emitExtension(assembly, operand, size, range);
    }
  });
}
