// A failed input, made ready to step through: in the page, or as a whole ROM for the lab.

import { type CallInput, type RegisterName, type Registers, STACK_TOP } from '../call.ts';
import { hexAddress } from '../fault.ts';
import type { MemoryAccess } from '../scratch.ts';
import { trace } from '../trace.ts';
import { TRIAL } from './judge.ts';
import { ownLine, type Program } from './program.ts';

export interface ReplayStep {
  /** Its line of the reader's code; a hidden subroutine has none. */
  line?: number;
  text: string;
  cycles: number;
  after: Registers;
  accesses: MemoryAccess[];
}

export interface Replay {
  start: Registers;
  steps: ReplayStep[];
  /** Where each input that was given as bytes lies. */
  buffers: { register: string; address: number; length: number }[];
  /** A cartridge's source that makes the same call. */
  source: string;
}

const long = (value: number) => `$${(value >>> 0).toString(16).toUpperCase().padStart(8, '0')}`;

function cartridgeSource(program: Program, routine: string, input: CallInput, start: Registers) {
  const registers = (bank: 'd' | 'a', count: number) =>
    start[bank].slice(0, count).map((value, number) => {
      const given = input[`${bank}${number}` as RegisterName];
      return `        move.l  #${typeof given === 'string' ? given : long(value)},${bank}${number}`;
    });
  const fills = Object.entries(input).flatMap(([register, bytes]) => {
    if (!(bytes instanceof Uint8Array)) return [];
    const address = start[register[0] as 'd' | 'a'][Number(register[1])];
    return `        lea     .${register}Bytes(pc),a0
        lea     ${hexAddress(address)},a1
        move.w  #${bytes.length}-1,d0
.${register}Copy:
        move.b  (a0)+,(a1)+
        dbra    d0,.${register}Copy
        bra.w   .${register}Done
.${register}Bytes:
        dc.b    ${bytes.join(',').replace(/((?:\d+,){15}\d+),/g, '$1\n        dc.b    ')}
        even
.${register}Done:`;
  });
  return `; One call of ${routine}, with the input that it failed on.
        dc.l    ${hexAddress(STACK_TOP)},TrialStart
        dcb.l   62,TrialEnd
        dc.b    "SEGA MEGA DRIVE "
        dcb.b   $200-*,' '

TrialStart:
${[...fills, ...registers('d', 8), ...registers('a', 7)].join('\n')}
        move.w  #0,ccr
        jsr     ${routine}
TrialEnd:
        bra.s   TrialEnd

${program.source}`;
}

export function replay(program: Program, routine: string, input: CallInput): Replay {
  const { steps } = trace(program, routine, input, TRIAL);
  const texts = program.source.split('\n');
  const lineAt = new Map(program.lines.map(({ address, line }) => [address, line]));
  const start = steps[0].before;
  return {
    start,
    steps: steps.map(({ address, cycles, after, accesses }) => {
      const line = lineAt.get(address) ?? 0;
      const text = texts[line - 1]?.replace(/;.*/, '').trim() ?? `at ${hexAddress(address)}`;
      return { line: ownLine(program, line), text, cycles, after, accesses };
    }),
    buffers: Object.entries(input).flatMap(([register, bytes]) => {
      const address = start[register[0] as 'd' | 'a'][Number(register[1])];
      return bytes instanceof Uint8Array ? [{ register, address, length: bytes.length }] : [];
    }),
    source: cartridgeSource(program, routine, input, start),
  };
}
