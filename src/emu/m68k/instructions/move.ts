/** Instructions that copy data. */
import type { Operand } from '../decode.ts';
import { BITS, extend } from '../emitter.ts';
import type { Emitter, Meaning } from '../emitter.ts';
import { test } from '../flags.ts';
import { accessOf, addressOf, modify, overlapDecrement, place } from '../operands.ts';
import { read, registerName, secondPass } from '../operands.ts';
import { SLOTS } from '../state.ts';
import { moveSystemRegister } from './system.ts';

const move: Meaning = (e, instruction) => {
  const [source, destination] = instruction.operands;
  if (moveSystemRegister(e, source, destination)) return;
  const value = test(e, read(e, source));
  overlapDecrement(e, destination);
  if (destination.mode !== 'preDecrement') return place(e, destination).write(value);
  e.prefetched = e.size === 'w';
  e.write(addressOf(e, destination), e.size, value, e.size === 'l');
};

const listed = (list: Operand) => SLOTS.filter((_, slot) => (list.value >> slot) & 1);

function storeRegisters(e: Emitter, list: Operand, memory: Operand): void {
  const backwards = memory.mode === 'preDecrement';
  const address = e.variable(backwards ? registerName(memory) : addressOf(e, memory));
  const step = BITS[e.size] / 8;
  for (const register of backwards ? listed(list).reverse() : listed(list)) {
    if (backwards) e.emit(`${address}=${address}-${step}|0`);
    e.write(address, e.size, register, backwards && e.size === 'l');
    if (!backwards) e.emit(`${address}=${address}+${step}|0`);
  }
  if (backwards) e.emit(`${registerName(memory)}=${address}`);
}

function loadRegisters(e: Emitter, memory: Operand, list: Operand): void {
  const stepping = memory.mode === 'postIncrement';
  const address = e.variable(stepping ? registerName(memory) : addressOf(e, memory));
  for (const register of listed(list)) {
    e.emit(`${register}=${e.read(address, e.size, accessOf(memory))}`);
    e.emit(`${address}=${address}+${BITS[e.size] / 8}|0`);
  }
  // The 68000 reads one word too many, and drops it.
  e.read(address, 'w', accessOf(memory));
  if (stepping) e.emit(`${registerName(memory)}=${address}`);
}

/** Moves a register's bytes to or from every other address. */
const movep: Meaning = (e, { operands: [source, destination] }) => {
  const storing = source.mode === 'dataRegister';
  const address = e.variable(addressOf(e, storing ? destination : source));
  const value = e.variable(storing ? registerName(source) : '0');
  for (let shift = BITS[e.size] - 8; shift >= 0; shift -= 8) {
    if (storing) e.write(address, 'b', `${value}>>${shift}`);
    else e.emit(`${value}|=(${e.read(address, 'b')}&255)<<${shift}`);
    e.emit(`${address}=${address}+2|0`);
  }
  if (!storing) place(e, destination).write(value);
};

function effectiveAddress(e: Emitter, operand: Operand) {
  if (operand.index) e.idle(2);
  return addressOf(e, operand);
}

export const MOVES: Record<string, Meaning> = {
  move,
  moveq: move,
  movea: (e, { operands: [source, to] }) => place(e, to).write(read(e, source)),
  movem: (e, { operands: [from, to] }) =>
    from.mode === 'list' ? storeRegisters(e, from, to) : loadRegisters(e, from, to),
  movep,
  lea: (e, { operands: [source, to] }) => place(e, to).write(effectiveAddress(e, source)),
  pea: (e, { operands: [source] }) => e.push(effectiveAddress(e, source)),
  clr(e, { operands: [target] }) {
    modify(e, target, () => test(e, '0'));
    secondPass(e, target, 2);
  },
  exg(e, { operands }) {
    const [first, second] = operands.map(registerName);
    const held = e.hold(first);
    e.emit(`${first}=${second};${second}=${held}`);
    e.idle(2);
  },
  swap(e, { operands: [target] }) {
    const register = registerName(target);
    e.emit(`${register}=${test(e, `${register}<<16|${register}>>>16`)}`);
  },
  ext: (e, { operands: [target] }) =>
    modify(e, target, (value) => test(e, extend(value, e.size === 'l' ? 'w' : 'b'))),
  link(e, { operands: [frame, locals] }) {
    e.push(registerName(frame));
    e.emit(`${registerName(frame)}=a7;a7=a7+${locals.value}|0`);
  },
  unlk(e, { operands: [frame] }) {
    const register = registerName(frame);
    const saved = e.read(register, 'l');
    e.emit(`a7=${register}+4|0;${register}=${saved}`);
  },
};
