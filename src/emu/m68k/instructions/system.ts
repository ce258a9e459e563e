/** The status register, privileged instructions and traps. */
import type { Operand } from '../decode.ts';
import type { Code, Emitter, Meaning } from '../emitter.ts';
import { STATUS_REGISTER, setConditionCodes, test } from '../flags.ts';
import { inRegister, modify, read, registerName } from '../operands.ts';
import { SUPERVISOR, SYSTEM_BITS, Vector } from '../state.ts';

export function requireSupervisor(e: Emitter): void {
  e.when(`!(system&${SUPERVISOR})`, () => e.refuse(Vector.privilege));
}

export function setStatusRegister(e: Emitter, value: Code): void {
  setConditionCodes(e, value);
  e.emit(`if((system^${value})&${SUPERVISOR}){const sp=a7;a7=otherSp;otherSp=sp}`);
  // End the block, since an interrupt or a trace may now be due.
  e.emit(`system=${value}&${SYSTEM_BITS};end=t`);
}

function writeStatus(e: Emitter, target: Operand, value: () => Code, cycles: number): void {
  if (target.mode === 'sr') requireSupervisor(e);
  (target.mode === 'sr' ? setStatusRegister : setConditionCodes)(e, value());
  e.idle(cycles);
}

/** `andi`, `ori` or `eori` to sr or ccr. `operation` is an operator and its right-hand side. */
export function modifyStatus(e: Emitter, target: Operand, operation: string): void {
  writeStatus(e, target, () => e.hold(STATUS_REGISTER + operation), 12);
}

/** Emits a `move` that names sr, ccr or usp. Returns false for any other. */
export function moveSystemRegister(e: Emitter, source: Operand, target: Operand): boolean {
  if (target.mode === 'sr' || target.mode === 'ccr') {
    writeStatus(e, target, () => read(e, source), 8);
  } else if (source.mode === 'sr') {
    modify(e, target, () => STATUS_REGISTER);
    if (inRegister(target)) e.idle(2);
  } else if (source.mode === 'usp' || target.mode === 'usp') {
    requireSupervisor(e);
    const name = (operand: Operand) => (operand.mode === 'usp' ? 'otherSp' : registerName(operand));
    e.emit(`${name(target)}=${name(source)}`);
  } else return false;
  return true;
}

const chk: Meaning = (e, { operands: [source, checked] }) => {
  const bound = read(e, source);
  const value = test(e, read(e, checked));
  e.idle(4);
  // The bound is tested first, by the sign and overflow of bound - value.
  const headroom = e.hold(`${bound}-${value}`);
  e.when(`${headroom}<0||${value}<0&&${headroom}>32767`, () => e.trap(Vector.chk));
  e.idle(2);
  e.when(`${value}<0`, () => e.trap(Vector.chk));
};

export const SYSTEM: Record<string, Meaning> = {
  chk,
  trap: (e, { operands: [number] }) => e.trap(Vector.trap + number.value),
  trapv: (e) => e.when('v<0', () => e.trap(Vector.trapv)),
  illegal: (e) => e.refuse(Vector.illegal),
  reset(e) {
    requireSupervisor(e);
    e.idle(128);
  },
  stop(e, { operands: [status] }) {
    requireSupervisor(e);
    setStatusRegister(e, read(e, status));
    e.emit('cpu.stopped=true');
    // Its operand was already in the queue, and nothing more is fetched.
    e.cycles = 4;
  },
};
