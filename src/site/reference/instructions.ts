import type { Example } from './measure.ts';

export interface Instruction {
  /** As in the table of encodings, with spaces between. Each is an anchor on the page. */
  names: string;
  /** X, N, Z, V and C in turn: `*` follows the result, `0` is cleared, `-` is kept, `?` is undefined. */
  flags: string;
  meaning: string;
  examples: Example[];
}

const is = (
  names: string,
  flags: string,
  meaning: string,
  ...examples: (string | Example)[]
): Instruction => ({
  names,
  flags,
  meaning,
  examples: examples.map((example) => (typeof example === 'string' ? { code: example } : example)),
});
const given = (code: string, when: string, ...setup: string[]): Example => ({ code, when, setup });

export const GROUPS = {
  moving: [
    is(
      'move',
      '-**00',
      'Copy the source to the destination.',
      'move.w d1,d0',
      'move.w (a0),d0',
      'move.l (a0)+,(a1)+',
    ),
    is(
      'moveq',
      '-**00',
      'Fill a whole data register with a number from −128 to 127.',
      'moveq #-1,d0',
    ),
    is(
      'movea',
      '-----',
      'Copy to an address register. A word is sign-extended to fill it.',
      'movea.l d0,a0',
    ),
    is(
      'movem',
      '-----',
      'Save or load a list of registers. Loaded words are sign-extended.',
      'movem.l d2-d5,-(sp)',
      'movem.l (sp)+,d2-d5',
    ),
    is(
      'lea',
      '-----',
      'Load an address, and not what is stored there.',
      'lea There(pc),a0',
      'lea 8(a0),a1',
    ),
    is('clr', '-0*00', 'Set to zero.', 'clr.w d0', 'clr.w (a0)'),
    is('swap', '-**00', 'Exchange the two words of a data register.', 'swap d0'),
    is('exg', '-----', 'Exchange two whole registers.', 'exg d0,d1'),
    is('ext', '-**00', 'Sign-extend a byte to a word, or a word to a long.', 'ext.l d0'),
  ],
  arithmetic: [
    is(
      'add addi',
      '*****',
      'Add the source to the destination.',
      'add.w d1,d0',
      'add.l d1,d0',
      'addi.w #100,d0',
    ),
    is(
      'sub subi',
      '*****',
      'Take the source from the destination.',
      'sub.w d1,d0',
      'subi.w #100,d0',
    ),
    is(
      'addq subq',
      '*****',
      'Add or take 1 to 8. On an address register, no flag changes.',
      'addq.w #1,d0',
      'subq.w #1,(a0)',
    ),
    is(
      'adda suba',
      '-----',
      'Add to or take from the whole of an address register.',
      'adda.w d0,a0',
    ),
    is(
      'addx subx negx',
      '*****',
      'Add, subtract or negate with the X flag, to carry between the parts of a long number. Z can only be cleared.',
      'addx.w d1,d0',
    ),
    is('neg', '*****', 'Change the sign.', 'neg.w d0'),
    is(
      'mulu muls',
      '-**00',
      'Multiply two words into a long, unsigned or signed. The time depends on the bits of the source.',
      given('mulu.w d1,d0', 'by 0', 'moveq #0,d1'),
      given('mulu.w d1,d0', 'by 65535', 'moveq #-1,d1'),
    ),
    is(
      'divu divs',
      '-***0',
      'Divide a long by a word: quotient in the low word, remainder in the high. If the quotient does not fit, V is set and nothing is stored. Zero raises an exception.',
      given('divu.w d1,d0', '1000 ÷ 7', 'move.l #1000,d0', 'moveq #7,d1'),
      given('divs.w d1,d0', '−1000 ÷ 7', 'move.l #-1000,d0', 'moveq #7,d1'),
    ),
  ],
  comparing: [
    is(
      'cmp cmpi cmpa cmpm',
      '-****',
      'Set the flags as if taking the source from the destination, and keep both.',
      'cmp.w d1,d0',
      'cmpi.w #90,d0',
    ),
    is('tst', '-**00', 'Compare with zero.', 'tst.w d0'),
    is(
      'scc',
      '-----',
      'Set a byte to $FF if a condition holds, and to 0 if not. Any condition may take the place of cc.',
      given('sne d0', 'holds'),
      given('seq d0', 'fails'),
    ),
  ],
  bits: [
    is('and andi', '-**00', 'Keep the bits that are set in both.', 'and.w d1,d0', 'andi.w #$3F,d0'),
    is('or ori', '-**00', 'Set the bits that are set in either.', 'or.w d1,d0'),
    is('eor eori', '-**00', 'Flip the bits that are set in the source.', 'eor.w d1,d0'),
    is('not', '-**00', 'Flip every bit.', 'not.w d0'),
    is(
      'lsl lsr',
      '***0*',
      'Shift left or right, bringing in zeros. The last bit out goes to C and X. A count above 8 must be in a register. A word in memory shifts by one place.',
      'lsr.w #1,d0',
      'lsr.w #8,d0',
      'lsl.l #8,d0',
      'lsr.w (a0)',
    ),
    is(
      'asl asr',
      '*****',
      'Shift a signed number. asr copies the sign bit in, so it rounds down and never empties a negative number.',
      'asr.w #3,d0',
    ),
    is('rol ror', '-**0*', 'Rotate: bits that leave one end enter at the other.', 'ror.w #1,d0'),
    is('roxl roxr', '***0*', 'Rotate through the X flag.', 'roxl.w #1,d0'),
    is(
      'btst',
      '--*--',
      'Set Z if a bit is 0. A register has bits 0 to 31; in memory the operand is one byte.',
      'btst #0,d0',
      'btst #0,(a0)',
    ),
    is(
      'bset bclr bchg',
      '--*--',
      'Test a bit as btst does, then set, clear or flip it.',
      'bset #3,d0',
      'bclr #3,d0',
    ),
  ],
  branches: [
    is(
      'bra',
      '-----',
      'Carry on from a label. The short form, .s, reaches about 128 bytes each way, and .w about 32,768.',
      'bra.s There',
    ),
    is(
      'bcc',
      '-----',
      'Branch if a condition holds. Here cc stands for any condition: beq, bne, blo, bmi and the rest are under Conditions, below.',
      given('bne.s There', 'taken'),
      given('beq.s There', 'not taken'),
      given('beq.w There', 'not taken'),
    ),
    is(
      'dbcc',
      '-----',
      'Loop. dbra (also dbf) takes 1 from a word and branches unless that gives −1, so a count of 7 runs 8 times. The other forms also leave once their condition holds.',
      given('dbra d0,There', 'loops'),
      given('dbra d0,There', 'ends', 'moveq #0,d0'),
    ),
    is('jmp', '-----', 'Carry on from any address.', 'jmp (a0)', 'jmp There'),
    is(
      'bsr jsr',
      '-----',
      'Call a routine: push the address of the next instruction, then branch or jump.',
      'bsr.w There',
      'jsr There',
    ),
    is('rts', '-----', 'Return from a routine.', 'rts'),
    is('nop', '-----', 'Do nothing.', 'nop'),
  ],
  seldom: [
    is('pea', '-----', 'Push an address on the stack.', 'pea (a0)'),
    is(
      'link unlk',
      '-----',
      'Open and close room for local variables on the stack.',
      'link a6,#-8',
    ),
    is(
      'movep',
      '-----',
      'Move a register to or from every second byte, for 8-bit devices.',
      'movep.w d0,2(a0)',
    ),
    is(
      'abcd sbcd nbcd',
      '*?*?*',
      'Add, subtract or negate two decimal digits in a byte, with X. Good for scores.',
      'abcd d1,d0',
    ),
    is(
      'tas',
      '-**00',
      'Test a byte and set its top bit. On most Mega Drives the write to memory is lost.',
      'tas d0',
    ),
    is(
      'chk',
      '-*???',
      'Raise an exception if a word is below zero or above a limit.',
      given('chk.w d1,d0', 'in range'),
    ),
    is(
      'trap trapv illegal',
      '-----',
      'Raise an exception on purpose; trapv only if V is set.',
      'trap #0',
    ),
    is(
      'rte rtr',
      '*****',
      'Return, restoring the status register (after an interrupt) or only the flags.',
      { code: 'rte', setup: ['pea There', 'move.w sr,-(sp)'] },
    ),
    is('stop', '*****', 'Load the status register, then sleep until an interrupt.', 'stop #$2700'),
    is(
      'reset',
      '-----',
      'Pulse the reset line for other chips. The processor carries on.',
      'reset',
    ),
  ],
};
