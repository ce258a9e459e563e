/**
 * Every 68000 instruction's encoding. Decoding, disassembly and assembly all read this one table.
 *
 * A pattern gives the 16 bits of the opcode word, highest first. Digits are fixed bits and letters
 * are fields:
 *
 *   s  size (0 byte, 1 word, 2 long)      c  condition (see CONDITIONS)
 *   e  effective address: mode, register  E  effective address: register, mode (`move` only)
 *   x, y  register numbers                q  a small constant
 */

export type Size = 'b' | 'w' | 'l';

/** In the order of their mode numbers; from `absoluteWord` on, mode 7 with register 0 to 4. */
export const MODES = [
  'dataRegister',
  'addressRegister',
  'indirect',
  'postIncrement',
  'preDecrement',
  'displacement',
  'indexed',
  'absoluteWord',
  'absoluteLong',
  'pcDisplacement',
  'pcIndexed',
  'immediate',
] as const;
export type Mode = (typeof MODES)[number];

/** In the order of their numbers. `cc` in a mnemonic such as `dbcc` stands for any of them. */
export const CONDITIONS = [
  ...['t', 'f', 'hi', 'ls', 'cc', 'cs', 'ne', 'eq'],
  ...['vc', 'vs', 'pl', 'mi', 'ge', 'lt', 'gt', 'le'],
] as const;

/** Where an operand comes from. Extension words follow in operand order, but a register list leads. */
export type Slot =
  | { kind: 'ea'; field: 'e' | 'E'; modes: readonly Mode[] }
  /** One fixed mode, with its register number in a field. */
  | { kind: 'register'; field: 'x' | 'y'; mode: Mode }
  /** An immediate in extension words, of the instruction's size unless it has its own. */
  | { kind: 'immediate'; size?: Size; signed?: boolean }
  /** An immediate in field q: `min` to `max`, modulo the width of the field. */
  | { kind: 'quick'; min: number; max: number }
  /** A branch target: in field q if the pattern has one (never 0), else in an extension word. */
  | { kind: 'target' }
  | { kind: 'list' | 'sr' | 'ccr' | 'usp' };

export interface Form {
  mnemonic: string;
  /** Empty for an instruction without a size. A short branch has size `b`. */
  sizes: readonly Size[];
  slots: readonly Slot[];
  /** The 16 characters of the pattern, without spaces. */
  pattern: string;
}

const except = (modes: readonly Mode[], ...unwanted: Mode[]) =>
  modes.filter((mode) => !unwanted.includes(mode));
const ea = (modes: readonly Mode[], field: 'e' | 'E' = 'e'): Slot => ({ kind: 'ea', field, modes });
const both = (mode: Mode): [Slot, Slot] => [
  { kind: 'register', field: 'x', mode },
  { kind: 'register', field: 'y', mode },
];

// The manual's categories of addressing mode.
const ALTERABLE = except(MODES, 'pcDisplacement', 'pcIndexed', 'immediate');
const DATA = except(MODES, 'addressRegister');
const DATA_ALTERABLE = except(ALTERABLE, 'addressRegister');
const MEMORY_ALTERABLE = except(DATA_ALTERABLE, 'dataRegister');
const CONTROL = except(DATA, 'dataRegister', 'postIncrement', 'preDecrement', 'immediate');

const any = ea(MODES);
const data = ea(DATA);
const dataAlterable = ea(DATA_ALTERABLE);
const memory = ea(MEMORY_ALTERABLE);
const control = ea(CONTROL);
const [dx, dy] = both('dataRegister');
const [ax, ay] = both('addressRegister');
const [preX, preY] = both('preDecrement');
const [postX, postY] = both('postIncrement');
const [, displacedY] = both('displacement');
const immediate: Slot = { kind: 'immediate' };
const bitNumber: Slot = { kind: 'immediate', size: 'b' };
const oneToEight: Slot = { kind: 'quick', min: 1, max: 8 };
const target: Slot = { kind: 'target' };
const list: Slot = { kind: 'list' };
const sr: Slot = { kind: 'sr' };
const ccr: Slot = { kind: 'ccr' };
const usp: Slot = { kind: 'usp' };
const movemTo = ea(except(MEMORY_ALTERABLE, 'postIncrement'));
const movemFrom = ea([...CONTROL, 'postIncrement']);

const form = (mnemonic: string, sizes: string, pattern: string, ...slots: Slot[]): Form => ({
  mnemonic,
  sizes: [...sizes] as Size[],
  slots,
  pattern: pattern.replaceAll(' ', ''),
});

const logic = (name: string, immediateBits: string) => [
  form(`${name}i`, 'bwl', `0000 ${immediateBits}0 ss eeeeee`, immediate, dataAlterable),
  form(`${name}i`, 'b', `0000 ${immediateBits}0 00 111100`, immediate, ccr),
  form(`${name}i`, 'w', `0000 ${immediateBits}0 01 111100`, immediate, sr),
];

const arithmetic = (name: string, line: string, immediateBits: string, quickBit: string) => [
  form(name, 'bwl', `${line} xxx0 ss eeeeee`, any, dx),
  form(name, 'bwl', `${line} xxx1 ss eeeeee`, dx, memory),
  form(`${name}a`, 'w', `${line} xxx0 11 eeeeee`, any, ax),
  form(`${name}a`, 'l', `${line} xxx1 11 eeeeee`, any, ax),
  form(`${name}i`, 'bwl', `0000 ${immediateBits}0 ss eeeeee`, immediate, dataAlterable),
  form(`${name}q`, 'bwl', `0101 qqq${quickBit} ss eeeeee`, oneToEight, ea(ALTERABLE)),
  form(`${name}x`, 'bwl', `${line} xxx1 ss 000yyy`, dy, dx),
  form(`${name}x`, 'bwl', `${line} xxx1 ss 001yyy`, preY, preX),
];

const bitOperation = (name: string, bits: string, modes: Mode[]) => [
  form(name, 'l', `0000 xxx1 ${bits} 000yyy`, dx, dy),
  form(name, 'b', `0000 xxx1 ${bits} eeeeee`, dx, ea(modes)),
  form(name, 'l', `0000 1000 ${bits} 000yyy`, bitNumber, dy),
  form(name, 'b', `0000 1000 ${bits} eeeeee`, bitNumber, ea(except(modes, 'immediate'))),
];

const shifts = (name: string, bits: string) =>
  ['r', 'l'].flatMap((direction, left) => [
    form(name + direction, 'bwl', `1110 qqq${left} ss 0${bits}yyy`, oneToEight, dy),
    form(name + direction, 'bwl', `1110 xxx${left} ss 1${bits}yyy`, dx, dy),
    form(name + direction, 'w', `1110 0${bits}${left} 11 eeeeee`, memory),
  ]);

/**
 * An opcode word belongs to the first form that it fits. One rule is not in the patterns: a
 * byte-sized instruction never takes an address register.
 */
export const FORMS: readonly Form[] = [
  form('move', 'b', '0001 EEEEEE eeeeee', data, ea(DATA_ALTERABLE, 'E')),
  form('move', 'w', '0011 EEEEEE eeeeee', any, ea(DATA_ALTERABLE, 'E')),
  form('move', 'l', '0010 EEEEEE eeeeee', any, ea(DATA_ALTERABLE, 'E')),
  form('movea', 'w', '0011 xxx001 eeeeee', any, ax),
  form('movea', 'l', '0010 xxx001 eeeeee', any, ax),
  form('moveq', 'l', '0111 xxx0 qqqqqqqq', { kind: 'quick', min: -128, max: 127 }, dx),
  form('move', 'w', '0100 0000 11 eeeeee', sr, dataAlterable),
  form('move', 'w', '0100 0100 11 eeeeee', data, ccr),
  form('move', 'w', '0100 0110 11 eeeeee', data, sr),
  form('move', 'l', '0100 1110 0110 0yyy', ay, usp),
  form('move', 'l', '0100 1110 0110 1yyy', usp, ay),
  form('movem', 'w', '0100 1000 10 eeeeee', list, movemTo),
  form('movem', 'l', '0100 1000 11 eeeeee', list, movemTo),
  form('movem', 'w', '0100 1100 10 eeeeee', movemFrom, list),
  form('movem', 'l', '0100 1100 11 eeeeee', movemFrom, list),
  form('movep', 'w', '0000 xxx1 00 001yyy', displacedY, dx),
  form('movep', 'l', '0000 xxx1 01 001yyy', displacedY, dx),
  form('movep', 'w', '0000 xxx1 10 001yyy', dx, displacedY),
  form('movep', 'l', '0000 xxx1 11 001yyy', dx, displacedY),
  form('lea', 'l', '0100 xxx1 11 eeeeee', control, ax),
  form('pea', 'l', '0100 1000 01 eeeeee', control),
  form('exg', 'l', '1100 xxx1 01 000yyy', dx, dy),
  form('exg', 'l', '1100 xxx1 01 001yyy', ax, ay),
  form('exg', 'l', '1100 xxx1 10 001yyy', dx, ay),
  form('swap', 'w', '0100 1000 01 000yyy', dy),
  form('link', 'w', '0100 1110 0101 0yyy', ay, { kind: 'immediate', signed: true }),
  form('unlk', '', '0100 1110 0101 1yyy', ay),

  ...arithmetic('add', '1101', '011', '0'),
  ...arithmetic('sub', '1001', '010', '1'),
  form('cmp', 'bwl', '1011 xxx0 ss eeeeee', any, dx),
  form('cmpa', 'w', '1011 xxx0 11 eeeeee', any, ax),
  form('cmpa', 'l', '1011 xxx1 11 eeeeee', any, ax),
  form('cmpi', 'bwl', '0000 1100 ss eeeeee', immediate, dataAlterable),
  form('cmpm', 'bwl', '1011 xxx1 ss 001yyy', postY, postX),
  form('negx', 'bwl', '0100 0000 ss eeeeee', dataAlterable),
  form('clr', 'bwl', '0100 0010 ss eeeeee', dataAlterable),
  form('neg', 'bwl', '0100 0100 ss eeeeee', dataAlterable),
  form('tst', 'bwl', '0100 1010 ss eeeeee', dataAlterable),
  form('tas', 'b', '0100 1010 11 eeeeee', dataAlterable),
  form('ext', 'w', '0100 1000 10 000yyy', dy),
  form('ext', 'l', '0100 1000 11 000yyy', dy),
  form('mulu', 'w', '1100 xxx0 11 eeeeee', data, dx),
  form('muls', 'w', '1100 xxx1 11 eeeeee', data, dx),
  form('divu', 'w', '1000 xxx0 11 eeeeee', data, dx),
  form('divs', 'w', '1000 xxx1 11 eeeeee', data, dx),
  form('abcd', 'b', '1100 xxx1 00 000yyy', dy, dx),
  form('abcd', 'b', '1100 xxx1 00 001yyy', preY, preX),
  form('sbcd', 'b', '1000 xxx1 00 000yyy', dy, dx),
  form('sbcd', 'b', '1000 xxx1 00 001yyy', preY, preX),
  form('nbcd', 'b', '0100 1000 00 eeeeee', dataAlterable),

  form('or', 'bwl', '1000 xxx0 ss eeeeee', data, dx),
  form('or', 'bwl', '1000 xxx1 ss eeeeee', dx, memory),
  form('and', 'bwl', '1100 xxx0 ss eeeeee', data, dx),
  form('and', 'bwl', '1100 xxx1 ss eeeeee', dx, memory),
  form('eor', 'bwl', '1011 xxx1 ss eeeeee', dx, dataAlterable),
  form('not', 'bwl', '0100 0110 ss eeeeee', dataAlterable),
  ...logic('or', '000'),
  ...logic('and', '001'),
  ...logic('eor', '101'),
  ...bitOperation('btst', '00', except(DATA, 'dataRegister')),
  ...bitOperation('bchg', '01', MEMORY_ALTERABLE),
  ...bitOperation('bclr', '10', MEMORY_ALTERABLE),
  ...bitOperation('bset', '11', MEMORY_ALTERABLE),
  ...shifts('as', '00'),
  ...shifts('ls', '01'),
  ...shifts('rox', '10'),
  ...shifts('ro', '11'),

  form('bra', 'w', '0110 0000 00000000', target),
  form('bra', 'b', '0110 0000 qqqqqqqq', target),
  form('bsr', 'w', '0110 0001 00000000', target),
  form('bsr', 'b', '0110 0001 qqqqqqqq', target),
  form('bcc', 'w', '0110 cccc 00000000', target),
  form('bcc', 'b', '0110 cccc qqqqqqqq', target),
  form('dbcc', 'w', '0101 cccc 11 001yyy', dy, target),
  form('scc', 'b', '0101 cccc 11 eeeeee', dataAlterable),
  form('jsr', '', '0100 1110 10 eeeeee', control),
  form('jmp', '', '0100 1110 11 eeeeee', control),
  form('rts', '', '0100 1110 0111 0101'),
  form('rtr', '', '0100 1110 0111 0111'),
  form('rte', '', '0100 1110 0111 0011'),
  form('nop', '', '0100 1110 0111 0001'),

  form('chk', 'w', '0100 xxx1 10 eeeeee', data, dx),
  form('trap', '', '0100 1110 0100 qqqq', { kind: 'quick', min: 0, max: 15 }),
  form('trapv', '', '0100 1110 0111 0110'),
  form('illegal', '', '0100 1010 1111 1100'),
  form('reset', '', '0100 1110 0111 0000'),
  form('stop', '', '0100 1110 0111 0010', { kind: 'immediate', size: 'w' }),
];

/** Where a field lies in a form's opcode word. A field that the form lacks has width 0. */
export function fieldOf(form: Form, letter: string): { shift: number; width: number } {
  const first = form.pattern.indexOf(letter);
  const last = form.pattern.lastIndexOf(letter);
  return { shift: 15 - last, width: first < 0 ? 0 : last - first + 1 };
}

/** A form's opcode word with every field zero. */
export const fixedBits = (form: Form): number => parseInt(form.pattern.replace(/\D/g, '0'), 2);
