/**
 * Compiles a run of instructions into one JavaScript function, a block.
 *
 * A block is a `switch` with a case for each instruction, and checks the clock after each. So it
 * can be entered anywhere, loops within it never leave it, and it stops exactly where stepping
 * would: a single step is a block with one cycle to spend. Blocks do not depend on their address,
 * and are shared by content among all CPUs.
 */
import * as alu from './alu.ts';
import type { Cpu } from './cpu.ts';
import { decode } from './decode.ts';
import type { Instruction } from './decode.ts';
import { Emitter } from './emitter.ts';
import type { BlockContext } from './emitter.ts';
import { ARITHMETIC } from './instructions/arithmetic.ts';
import { FLOW } from './instructions/flow.ts';
import { LOGIC } from './instructions/logic.ts';
import { MOVES } from './instructions/move.ts';
import { SHIFTS } from './instructions/shift.ts';
import { SYSTEM } from './instructions/system.ts';
import { SLOTS, Vector } from './state.ts';
import type { Bus } from './state.ts';

/** Runs from case `at` until `cpu.limit`, a jump out or an exception. Returns the next address. */
export type Run = (cpu: Cpu, registers: Int32Array, bus: Bus, base: number, at: number) => number;

export interface Block {
  run: Run;
  /** The offset of each instruction, by case number. */
  offsets: number[];
  words: number[];
}

const MEANINGS = { ...MOVES, ...ARITHMETIC, ...LOGIC, ...SHIFTS, ...FLOW, ...SYSTEM };
const NEVER_FALL_THROUGH = new Set(['bra', 'jmp', 'rts', 'rtr', 'rte', 'illegal']);
const MOST_INSTRUCTIONS = 48;
const MOST_SHARED_BLOCKS = 8192;
const REGISTER_NAMES = new RegExp(`\\b(${SLOTS.join('|')})\\b`, 'g');

const shared = new Map<string, Block>();

/** Reads on while code can fall through, or while a branch leads further. */
function readInstructions(readWord: (offset: number) => number, room: number): Instruction[] {
  const instructions: Instruction[] = [];
  let reached = 0;
  for (let offset = 0; offset <= reached && instructions.length < MOST_INSTRUCTIONS;) {
    const instruction = decode(readWord, offset);
    if (!instruction) break;
    offset += 2 * instruction.words.length;
    if (offset > room && instructions.length > 0) break;
    instructions.push(instruction);
    const { form, operands } = instruction;
    const target = operands.find(({ mode }) => mode === 'target');
    if (target && form.mnemonic !== 'bsr') reached = Math.max(reached, target.value);
    if (!NEVER_FALL_THROUGH.has(form.mnemonic)) reached = Math.max(reached, offset);
  }
  return instructions;
}

function instructionText(block: BlockContext, instruction: Instruction, at: number): string {
  const { address, words, size, form } = instruction;
  const e = new Emitter(block, address, words.length, size);
  MEANINGS[form.mnemonic](e, instruction);
  e.finish();
  return `case ${at}:${e.text}\n`;
}

function noInstructionText(block: BlockContext, opcode: number): string {
  const e = new Emitter(block, 0, 1);
  const line = opcode >> 12;
  e.refuse(line === 0xa ? Vector.lineA : line === 0xf ? Vector.lineF : Vector.illegal);
  return `default:${e.text}`;
}

/** Wraps the cases in code that copies the registers they use to locals, and back. */
function link(cases: string, length: number): Run {
  const used = new Set(cases.match(REGISTER_NAMES));
  const copy = (text: (name: string, slot: number) => string) =>
    SLOTS.map((name, slot) => (used.has(name) ? text(name, slot) : '')).join('');
  const source = `'use strict';return(function block(cpu,r,bus,base,at){
    ${copy((name, slot) => `let ${name}=r[${slot}];`)}
    const ram=bus.ram,rom=bus.rom,romEnd=cpu.romEnd|0;
    let t=cpu.clock|0,end=cpu.limit|0,pc=0;at|=0;
    run:for(;;){switch(at){${cases}}pc=${length};break}
    ${copy((name, slot) => `r[${slot}]=${name};`)}
    cpu.clock=t;return base+pc|0})`;
  return new Function('alu', source)({ ...alu }) as Run;
}

/** The block that starts with `readWord(0)`: one instruction, and more while `room` bytes last. */
export function compile(
  readWord: (offset: number) => number,
  room: number,
  direct: boolean,
): Block {
  const instructions = readInstructions(readWord, room);
  const valid = instructions.length > 0;
  const words = valid ? instructions.flatMap(({ words }) => words) : [readWord(0)];
  const key = String.fromCharCode(Number(direct), ...words);
  const known = shared.get(key);
  if (known) return known;

  const offsets = valid ? instructions.map(({ address }) => address) : [0];
  const context = { direct, cases: new Map(offsets.map((offset, at) => [offset, at])) };
  const cases = valid
    ? instructions.map((instruction, at) => instructionText(context, instruction, at)).join('')
    : noInstructionText(context, words[0]);
  const block = { run: link(cases, 2 * words.length), offsets, words };
  if (shared.size >= MOST_SHARED_BLOCKS) shared.clear();
  shared.set(key, block);
  return block;
}
