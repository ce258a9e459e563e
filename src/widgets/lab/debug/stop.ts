import type { FaultKind } from '../../../cartridge/fault.ts';
import type { Moment } from './step.ts';

/** Why the debugger stopped a program, in words for its author. */
export interface Stop {
  kind: FaultKind | 'lock-up' | 'z80-wait' | 'breakpoint' | 'watchpoint';
  message: string;
  /** The instruction to show. */
  address: number;
  /** A fault is noticed after the event. The machine goes back to here, just before it. */
  moment?: Moment;
}

export const STOP_TITLES: Record<Stop['kind'], string> = {
  'address-error': 'Address error',
  'illegal-instruction': 'Illegal instruction',
  'divide-by-zero': 'Division by zero',
  exception: 'Exception',
  'bad-access': 'Bad address',
  'wild-jump': 'Wild jump',
  'runaway-stack': 'Runaway stack',
  'unbalanced-stack': 'Unbalanced stack',
  'endless-loop': 'Endless loop',
  'changed-register': 'Changed register',
  'lock-up': 'Lock-up',
  'z80-wait': 'No Z80',
  breakpoint: 'Breakpoint',
  watchpoint: 'Watchpoint',
};

export const isFault = ({ kind }: Stop): boolean => kind !== 'breakpoint' && kind !== 'watchpoint';
