/** The addressing modes: how an operand is found, read and written. */
import type { Operand } from './decode.ts';
import { BITS, constant, extend, relative } from './emitter.ts';
import type { Code, Emitter } from './emitter.ts';
import type { Size } from './encodings.ts';
import { Access, SLOTS } from './state.ts';

export interface Place {
  read(): Code;
  write(value: Code): void;
}

export const registerName = ({ mode, register }: Operand): Code =>
  (mode === 'dataRegister' ? 'd' : 'a') + register;

export const inRegister = ({ mode }: Operand): boolean =>
  mode === 'dataRegister' || mode === 'addressRegister';

export const inMemory = (operand: Operand): boolean =>
  !inRegister(operand) && operand.mode !== 'immediate' && operand.mode !== 'quick';

export const accessOf = ({ mode }: Operand): number =>
  mode === 'pcDisplacement' || mode === 'pcIndexed' ? Access.readProgram : Access.readData;

/** Works out a memory operand's address, stepping its register if the mode does. */
export function addressOf(e: Emitter, operand: Operand, size: Size = e.size): Code {
  const { mode, value, index } = operand;
  const register = registerName(operand);
  // The stack pointer stays even.
  const step = size === 'b' && register === 'a7' ? 2 : BITS[size] / 8;
  const indexing = index ? `+${extend(SLOTS[index.register], index.size)}` : '';
  if (index) e.idle(2);
  switch (mode) {
    case 'postIncrement': {
      const address = e.hold(register);
      e.emit(`${register}=${register}+${step}|0`);
      return address;
    }
    case 'preDecrement':
      e.idle(2);
      return e.hold(`${register}=${register}-${step}|0`);
    case 'absoluteWord':
    case 'absoluteLong':
      return constant(value);
    case 'pcDisplacement':
    case 'pcIndexed':
      return e.hold(`${relative(value)}${indexing}|0`);
    default:
      return e.hold(value || index ? `${register}+${value}${indexing}|0` : register);
  }
}

export function place(e: Emitter, operand: Operand, size: Size = e.size): Place {
  if (inMemory(operand)) {
    const address = addressOf(e, operand, size);
    return {
      read: () => e.read(address, size, accessOf(operand)),
      write: (value) => e.write(address, size, value),
    };
  }
  const register = registerName(operand);
  const mask = 2 ** BITS[size] - 1;
  const whole = size === 'l' || operand.mode === 'addressRegister';
  return {
    read: () => (inRegister(operand) ? e.hold(extend(register, size)) : constant(operand.value)),
    write: (value) =>
      e.emit(`${register}=${whole ? value : `${register}&${~mask}|(${value})&${mask}`}`),
  };
}

export const read = (e: Emitter, operand: Operand, size: Size = e.size): Code =>
  place(e, operand, size).read();

/** Reads an operand and writes back what `change` makes of it. Even `clr` reads first. */
export function modify(e: Emitter, operand: Operand, change: (value: Code) => Code): void {
  const target = place(e, operand);
  target.write(change(target.read()));
}

/** The second -(an) of an instruction overlaps another step, and takes no time of its own. */
export function overlapDecrement(e: Emitter, operand: Operand): void {
  if (operand.mode === 'preDecrement') e.idle(-2);
}

/** The ALU is 16 bits wide, so a long result for a data register takes it a second pass. */
export function secondPass(e: Emitter, destination: Operand, cycles: number): void {
  if (e.size === 'l' && destination.mode === 'dataRegister') e.idle(cycles);
}
