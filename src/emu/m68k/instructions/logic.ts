/** Boolean logic, tests and single bits. */
import { BITS } from '../emitter.ts';
import type { Meaning } from '../emitter.ts';
import { holds, test } from '../flags.ts';
import { inMemory, inRegister, modify, place, read, secondPass } from '../operands.ts';
import { modifyStatus } from './system.ts';

const logic =
  (operator: string): Meaning =>
  (e, { operands: [source, target] }) => {
    const b = read(e, source);
    if (target.mode === 'sr' || target.mode === 'ccr') return modifyStatus(e, target, operator + b);
    modify(e, target, (a) => test(e, a + operator + b));
    secondPass(e, target, inMemory(source) ? 2 : 4);
  };

/** Z tells of the bit as it was. `change` combines the operand with the bit's mask. */
const singleBit =
  (change?: string, registerCycles = 2): Meaning =>
  (e, { operands: [source, target] }) => {
    const bit = e.hold(`${read(e, source, 'b')}&${BITS[e.size] - 1}`);
    const operand = place(e, target);
    const value = operand.read();
    e.emit(`z=${value}&1<<${bit}`);
    if (!inMemory(target)) e.idle(registerCycles);
    if (!change) return;
    operand.write(`${value}${change}(1<<${bit})`);
    if (inRegister(target)) e.idle(`${bit}>>4<<1`);
  };

const [and, or, eor] = ['&', '|', '^'].map(logic);

export const LOGIC: Record<string, Meaning> = {
  ...{ and, andi: and, or, ori: or, eor, eori: eor },
  not(e, { operands: [target] }) {
    modify(e, target, (value) => test(e, `~${value}`));
    secondPass(e, target, 2);
  },
  tst: (e, { operands: [source] }) => test(e, read(e, source)),
  tas(e, { operands: [target] }) {
    const operand = place(e, target);
    const value = test(e, operand.read());
    e.text += `if(${inRegister(target) || 'bus.completesTas'}){`;
    operand.write(`${value}|128`);
    e.text += '}';
    if (inMemory(target)) e.idle(2);
  },
  scc(e, { condition, operands: [target] }) {
    const byte = e.hold(`${holds(condition)}?-1:0`);
    modify(e, target, () => byte);
    if (inRegister(target)) e.idle(`${byte}&2`);
  },
  btst: singleBit(),
  bchg: singleBit('^'),
  bset: singleBit('|'),
  bclr: singleBit('&~', 4),
};
