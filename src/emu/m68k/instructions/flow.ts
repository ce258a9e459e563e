/**
 * Branches, jumps and returns. The 68000 reads two words ahead, so each of these throws its queue
 * away and refills it; the cycle counts are set here as totals.
 */
import type { Operand } from '../decode.ts';
import { relative } from '../emitter.ts';
import type { Code, Emitter, Meaning } from '../emitter.ts';
import { holds, setConditionCodes } from '../flags.ts';
import { addressOf, modify } from '../operands.ts';
import { BUS_CYCLE } from '../state.ts';
import { requireSupervisor, setStatusRegister } from './system.ts';

const TAKEN = 10;

function take(e: Emitter, target: Operand): void {
  e.cycles = TAKEN;
  e.branch(target.value);
}

function jumpTarget(e: Emitter, operand: Operand): Code {
  const address = addressOf(e, operand);
  const { mode, index } = operand;
  e.cycles = index ? 14 : mode === 'indirect' ? 8 : mode === 'absoluteLong' ? 12 : TAKEN;
  e.checkTarget(address);
  return address;
}

function returnTo(e: Emitter, address: Code): void {
  e.idle(BUS_CYCLE);
  e.checkTarget(address);
  e.jump(address);
}

function returnRestoring(e: Emitter, restore: (e: Emitter, status: Code) => void): void {
  const status = e.pop('w');
  const address = e.pop('l');
  restore(e, status);
  returnTo(e, address);
}

export const FLOW: Record<string, Meaning> = {
  bra: (e, { operands: [target] }) => take(e, target),
  bcc(e, { condition, operands: [target] }) {
    e.when(holds(condition), () => take(e, target));
    e.idle(4);
  },
  dbcc(e, { condition, operands: [counter, target] }) {
    e.idle(4);
    e.when(`!${holds(condition)}`, () => {
      // The target is fetched even when the count runs out.
      if (target.value & 1) e.checkTarget(relative(target.value));
      modify(e, counter, (count) => `${count}-1`);
      e.when(`(d${counter.register}&65535)!==65535`, () => take(e, target));
      // Only on this path, so it is added as code.
      e.idle('2');
    });
  },
  bsr(e, { operands: [target] }) {
    e.cycles = TAKEN;
    e.push(relative(e.next));
    e.branch(target.value);
  },
  jmp: (e, { operands: [target] }) => e.jump(jumpTarget(e, target)),
  jsr(e, { operands: [target] }) {
    const address = jumpTarget(e, target);
    e.push(relative(e.next));
    e.jump(address);
  },
  rts: (e) => returnTo(e, e.pop('l')),
  rtr: (e) => returnRestoring(e, setConditionCodes),
  rte(e) {
    requireSupervisor(e);
    returnRestoring(e, setStatusRegister);
  },
  nop() {},
};
