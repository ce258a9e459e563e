import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIMITS, assemble } from '../../../src/asm/index.ts';
import { errorsOf } from './helpers.ts';

function expectOne(source, place, cause) {
  const errors = errorsOf(source);
  expect(errors).toEqual([expect.stringContaining(cause)]);
  expect(errors[0].split(': ')[0]).toBe(`a.asm:${place}`);
}

describe('an error has its line, column and cause', () => {
  test.each([
    [' bra.s Far\n ds.b 128\nFar', '1:8', 'short branch out of range: the target is 128 bytes'],
    ['Far ds.b 32768\n dbra d0,Far', '2:10', 'branch out of range'],
    [' bra.s Next\nNext', '1:8', 'cannot go to the next instruction'],
    [' bra.l *', '1:2', 'cannot be .l'],
    [' move.w Far(pc,d0),d0\n ds.b 126\nFar', '1:9', 'pc-relative address out of range'],
    [' move.w d0,#1', '1:12', 'illegal addressing mode'],
    [' lea d0,a0', '1:6', 'lea cannot take a data register as its source'],
    [' add.w (a0),(a1)', '1:13', 'illegal addressing mode'],
    [' addq.b #1,a0', '1:12', 'an address register cannot be used as a byte'],
    [' move.w (d0),d1', '1:10', 'expected an address register'],
    [' move.w (a0,d0.w*2),d1', '1:17', 'cannot scale'],
    [' move.w d8,d1', '1:9', '"d8" is no register'],
    [' movem.l d3-d1,-(sp)', '1:10', 'must run upwards'],
    [' mulu.l d0,d1', '1:2', 'cannot be .l; use .w'],
    [' rts.w', '1:2', 'it has no size'],
    [' move.w d0', '1:2', 'takes two operands, not 1'],
    [' exg', '1:2', 'takes two operands, not 0'],
    [' moveq #128,d0', '1:9', '(-128 to 127)'],
    [' addq #0,d0', '1:8', '(1 to 8)'],
    [' lsl.w #N,d0\nN equ 9', '1:9', '(1 to 8)'],
    [' move.b #256,d0', '1:10', 'does not fit in a byte'],
    [' btst.l #9,(a0)', '1:10', '(0 to 7)'],
    [' clr.w 32768(a0)', '1:8', '16-bit displacement'],
    [' clr.w 128(a0,d0)', '1:8', '8-bit displacement'],
    [' clr.w ($8000).w', '1:9', 'short address'],
    [' dc.b 1,-129', '1:9', 'does not fit in a byte'],
    [' dc.l 65536*65536', '1:7', 'does not fit in a long'],
    [' dc.l $100000000', '1:7', 'does not fit in 32 bits'],
    [' dc.w "abc"', '1:7', 'use dc.b'],
    [' move.l #"SEGA!",d0', '1:10', '1 to 4 characters'],
    [' dc.b "caf\ufffd"', '1:7', 'not valid UTF-8'],
    [' dc.b 1\n nop\n nop', '2:2', 'code at an odd address ($1)'],
    [' dc.b 1\nTable\n dc.w 1', '3:2', 'odd address'],
    [' nop\n org 0\n  nop', '3:3', 'would overwrite'],
    [' dc.w 1/0', '1:7', 'division by zero'],
    [' dc.w 1<<-1', '1:7', 'cannot shift'],
    [' dc.w 12h', '1:7', 'not a number'],
    [' dc.w (1', '1:9', 'expected ")"'],
    [' dc.w 1,', '1:9', 'expected a value'],
    [' dc.b "open', '1:7', 'no closing "'],
    [' move.w d0,d1 copy', '1:15', 'a comment starts with ";"'],
    [' dc.w 2 * HEIGTH', '1:11', 'unknown symbol "HEIGTH"'],
    ['A nop\n bra .x', '2:6', 'unknown symbol "A.x"'],
    ['Go nop\nGO nop', '2:1', 'already defined as "Go" at a.asm:1'],
    ['A equ 1\nA set 2', '2:1', 'already defined'],
    [' dc.w n\nn = 1\nn = 2', '3:1', 'used before it is first set'],
    ['A equ A+1', '1:1', 'in terms of itself'],
    ['sp equ 1', '1:1', 'name of a register'],
    [' equ 1', '1:2', 'needs a name'],
    [' ds.b N\nN equ 1', '1:7', 'must be defined before this line'],
    [' ds.b -1', '1:7', 'cannot be negative'],
    [' mvoe.w d0,d1', '1:2', 'unknown instruction or macro "mvoe"'],
    [' 1up', '1:2', 'expected a label or an instruction'],
    [' if 1\n nop', '1:2', 'no endif'],
    [' if 1\n else\n else\n endif', '3:2', 'else after else'],
    [' endif', '1:2', 'without an if'],
    [' endr', '1:2', 'without a rept'],
    ['m macro\n nop', '1:3', 'no endm'],
    ['m macro\n endm\nm', '3:1', 'indent "m"'],
    ['m macro\n moveq #\\1,d0\n endm\n   m 300', '4:4', '(in macro m, a.asm:2)'],
    [' rept 50\n dc.b 256\n endr', '2:7', 'does not fit'],
    [' fail "no good"', '1:2', 'no good'],
    [' inform 2,"%d over",3', '1:2', '3 over'],
    [' assert End=1,"too big"\nEnd', '1:9', 'too big'],
    ['n\0o\0p\0', '1:1', 'not UTF-8 text'],
  ])('%j', expectOne);

  test('every error is reported, in the order of the source', () => {
    const { errors } = assemble(' bra Nowhere\n oops 1\n dc.b 256,257');
    expect(errors.map(({ line, column }) => `${line}:${column}`).join()).toBe('1:6,2:2,3:7,3:11');
  });
});

describe('past a limit, assembly stops with one error', () => {
  test.each([
    ['repeat count', ' rept 1000000000\n nop\n endr', '1:2', 'at most 131072 times'],
    ['endless loop', ' while 1\n endw', '1:2', 'at most 131072 times'],
    ['macro depth', 'm macro\n m\n m\n endm\n m', '5:2', 'nested over 100 deep'],
    ['argument growth', 'm macro\n m \\1\\1\n endm\n m x', '4:2', 'grows past'],
    ['output', ' ds.l $7FFFFFFF', '1:2', 'limit of 8 MiB'],
    ['expression', ` dc.w ${'('.repeat(9999)}`, '1:507', 'at most 500 terms'],
    ['line', ` dc.b ${'"'.repeat(LIMITS.lineLength)}`, '1:1', 'a line may have at most'],
    ['name', 'a'.repeat(256), '1:1', 'at most 255 characters'],
    ['source', ' '.repeat(LIMITS.sourceBytes + 1), '1:1', 'limit of 16 MiB'],
  ])('%s', (_, source, place, cause) => expectOne(source, place, cause));

  test('total expansion', () => {
    expect(errorsOf(' rept 99999\n rept 99999\n\n endr\n endr')).toEqual([
      expect.stringContaining('expands past the limit'),
    ]);
  });

  test('number of errors', () => {
    const errors = errorsOf(' oops\n'.repeat(10_000));
    expect(errors).toHaveLength(LIMITS.errors + 1);
    expect(errors.at(-1)).toContain('too many errors');
  });
});

describe('random text never throws', () => {
  const vocabulary = (text) => fc.constantFrom(...text.split(' '), '');
  const label = vocabulary('A B: .x @x m \\1 A\\@');
  const operation = vocabulary(
    'move.w movem.l exg bra.s btst lea moveq dbra rts dc.b dc.l ds.w dcb org cnop align obj equ set rs.w ' +
      'equr reg equs macro endm m rept endr if ifd else elseif endif include incbin shift local mexit assert',
  );
  const token = vocabulary(
    'd0 a1 sp pc sr ( ) , , + - * / << # 0 1 7 $80 A B .x .w " \\1 \\#A def( ;',
  );
  const line = fc
    .tuple(label, operation, fc.array(token, { maxLength: 7 }))
    .map(([name, word, tokens]) => `${name} ${word} ${tokens.join('')}`);

  test.each([
    ['of any characters', fc.string({ unit: 'binary', maxLength: 80 })],
    ['of any bytes', fc.uint8Array({ min: 1, maxLength: 80 })],
    ['of plausible words', fc.array(line, { maxLength: 12 }).map((lines) => lines.join('\n'))],
  ])('%s', (_, source) => {
    fc.assert(
      fc.property(source, (text) => {
        const { errors } = assemble(text, { read: () => text });
        return errors.every(({ line, column, message }) => line >= 1 && column >= 1 && message);
      }),
      { seed: 68000, numRuns: 1000 },
    );
  });
});
