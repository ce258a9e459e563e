/** Entry points through which gcc's C calls a routine that takes its arguments in registers. */
import { registerListText } from '../../emu/m68k/disassemble.ts';
import type { Routine } from '../routines.ts';
import type { Program } from './program.ts';
import { codeLine } from './writer.ts';

/** Keeps the assembly's symbols clear of the game's, and of register names such as `acc`. */
export const ASSEMBLY_PREFIX = 'tb_';

/** `MapAngle` is `TB_mapAngle`, in SGDK's style. */
export const cName = (name: string): string => `TB_${name[0].toLowerCase()}${name.slice(1)}`;

/** d2-d7 and a2-a6, with d0 in bit 0. */
const CALLEE_SAVED = 0x7cfc;

const bitOf = (register: string) => 1 << ((register[0] === 'a' ? 8 : 0) + Number(register[1]));

/** What the code mentions and does not save on its first line. An edit may have added some. */
function unsavedRegisters({ items, symbols }: Program, routine: Routine): number {
  let [mentioned, saved] = [0, 0];
  for (const item of items) {
    if (item.kind !== 'instruction') continue;
    let mask = 0;
    for (const { mode, register } of item.operands) {
      if (mode === 'list') mask |= register;
      else if (mode === 'dataRegister') mask |= 1 << register;
      else if (/^(?:addressRegister|postIncrement|preDecrement)$/.test(mode))
        mask |= 256 << register;
    }
    mentioned |= mask;
    const { operation, size } = item.statement;
    const pushes =
      operation === 'movem' && size === 'l' && item.operands[1].mode === 'preDecrement';
    if (pushes && item.address === symbols[routine.name]) saved = mask;
  }
  return mentioned & ~saved;
}

/** Each argument has a long on the stack. Two word results share d0, the first in its high half. */
export function cEntry(program: Program, routine: Routine): string[] {
  const { inputs, outputs } = routine;
  const name = cName(routine.name);
  const loaded = inputs.reduce((mask, { register }) => mask | bitOf(register), 0);
  const kept = (loaded | unsavedRegisters(program, routine)) & CALLEE_SAVED;
  const list = registerListText(kept).replace(/[da]\d/g, '%$&');
  const firstArgument = 4 + 4 * kept.toString(2).replaceAll('0', '').length;

  const loads = inputs.map(({ register, type }, index) => {
    const [move, low] = type === 'word' ? ['move.w', 2] : ['movea.l', 0];
    return codeLine(move, `${firstArgument + 4 * index + low}(%sp),%${register}`);
  });
  const packing = [
    [],
    [codeLine('ext.l', '%d0')],
    [codeLine('swap', '%d0'), codeLine('move.w', '%d1,%d0')],
  ];
  return [
    codeLine('.globl', name),
    `${name}:`,
    ...(kept ? [codeLine('movem.l', `${list},-(%sp)`)] : []),
    ...loads,
    codeLine('bsr.w', ASSEMBLY_PREFIX + routine.name),
    ...packing[outputs.length],
    ...(kept ? [codeLine('movem.l', `(%sp)+,${list}`)] : []),
    codeLine('rts'),
    '',
  ];
}
