// The ways of stepping. Each is a test, made after every step, of whether to pause.
import type { Machine } from '../../../emu/machine.ts';
import { depthBelow, isCall, isHeld, isReturn, pcOf, type Step } from './step.ts';

export type Goal = (step: Step) => boolean;

/** A CPU that sleeps through two frames is not going to wake. */
function whenReady(machine: Machine): () => boolean {
  const { frame } = machine;
  return () => !isHeld(machine) || machine.frame > frame + 1;
}

/** Runs an instruction and any routine that it calls. Interrupts come and go unseen. */
function over(machine: Machine): Goal {
  const [pc, sp, ready] = [pcOf(machine), machine.cpu.a[7], whenReady(machine)];
  let opcode: number | undefined;
  return (step) => {
    const isOurs = step.kind === 'instruction' && step.pc === pc && step.sp === sp;
    if (isOurs) opcode ??= step.opcode;
    if (opcode === undefined) return isHeld(machine) && ready();
    return (!isCall(opcode) || depthBelow(sp, machine.cpu.a[7]) <= 0) && ready();
  };
}

export const GOALS = {
  instruction: whenReady,
  over,
  out(machine: Machine): Goal {
    const sp = machine.cpu.a[7];
    let calls = 0;
    return (step) => {
      if (step.kind === 'interrupt' || isCall(step.opcode)) calls++;
      if (!isReturn(step.opcode)) return false;
      // A routine may drop a return address and leave its caller too, so counting is not enough.
      return calls-- === 0 || (calls === 0 && depthBelow(sp, step.sp) < 0);
    };
  },
  line(machine: Machine): Goal {
    const { line } = machine.vdp;
    return () => machine.vdp.line !== line;
  },
  frame:
    (machine: Machine): Goal =>
    (step) =>
      machine.frame !== step.frame,
} satisfies Record<string, (machine: Machine) => Goal>;

export const reach =
  (machine: Machine, address: number): Goal =>
  () =>
    pcOf(machine) === address && !isHeld(machine);
