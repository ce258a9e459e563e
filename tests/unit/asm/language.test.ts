import { describe, expect, test } from 'vitest';
import { clean, words } from './helpers.ts';

// Opcodes are worked out from the tables in Motorola's M68000 Programmer's Reference Manual.
describe('instructions', () => {
  test.each([
    ['move d0,d1', '3200'],
    ['MOVE.L D0, A1', '2240'],
    ['move.w (4,a0),(-2,a1,a2.l)', '33a8 0004 a8fe'],
    ['move.w (a0,d1),0(a1)', '3370 1000 0000'],
    ['move.w (2+2)(a0),-(2)(a1)', '3368 0004 fffe'],
    ['move.w ( a0 ) + , - ( sp )', '3f18'],
    ['clr.w $100', '4279 0000 0100'],
    ['clr.w ($FFFF8000).w', '4278 8000'],
    ['clr.w $FF8000.w', '4278 8000'],
    ['clr.w ($100.w)', '4278 0100'],
    ['lea *+8(pc),a0', '41fa 0006'],
    ['jmp (*+4,pc,d0.w)', '4efb 0002'],
    ['jmp (pc,d0.w)', '4efb 0000'],
    ['bhs *', '6400 fffe'],
    ['blo.b *', '65fe'],
    ['dbra d1,*', '51c9 fffe'],
    ['shs d0', '54c0'],
    ['btst.l #9,d0', '0800 0009'],
    ['btst.b #1,d0', '0800 0001'],
    ['btst.l #1,(a0)', '0810 0001'],
    ['add.w #1,d0', 'd07c 0001'],
    ['add.w #1,(a0)', '0650 0001'],
    ['add.l d0,a0', 'd1c0'],
    ['cmp.b (a0)+,(a1)+', 'b308'],
    ['eor.w #1,d0', '0a40 0001'],
    ['or #$700,sr', '007c 0700'],
    ['move.b d0,ccr', '44c0'],
    ['andi.b #~$80,d0', '0200 ff7f'],
    ['exg a0,d1', 'c388'],
    ['movem.l d0-2/a0,-(sp)', '48e7 e080'],
    ['movem.w (sp)+,a1', '4c9f 0200'],
    ['movep.w d0,(a0)', '0188 0000'],
    ["move.l #'SEGA',d0", '203c 5345 4741'],
  ])('%s', (line, expected) => expect(words(`\t${line}`)).toBe(expected));
});

describe('expressions', () => {
  test.each([
    ['$1F+%101+0x10+010', 62],
    ['1+2*3', 7],
    ['1+1<<4', 17],
    ['2*6&3', 4],
    ['4|1&1', 1],
    ['4!1', 5],
    ['10-3-2', 5],
    ['-7/2', -3],
    ['7%4', 3],
    ['-8>>1', -4],
    ['$C0000000>>16', 0xc000],
    ['$C000<<16|3', 0xc0000003],
    ['~5^1', -5],
    ['1+1=2', -1],
    ['$FFFFFFFF=-1', -1],
    ['2<>2||3>=4', 0],
    ['!0&&1<2', -1],
    ['def(Nothing)&&Nothing>1', 0],
    ['( 1 + 2 ) * 3', 9],
    ["'A'+1", 66],
    ['strlen("it""s")', 4],
    ['"a long string"="a long string"', -1],
  ])('%s is %i', (text, value) => expect(clean(`X equ ${text}`).symbols.X).toBe(value));

  test('* is the address of the line, and also multiplies', () => {
    expect(words(' dc.w 0\n dc.w *,**2,* * 3')).toBe('0000 0002 0004 0006');
  });

  test('a later symbol may be used, through any length of chain', () => {
    const chain = Array.from({ length: 20_000 }, (_, i) => `S${i} equ S${i + 1}+1`);
    expect(words([' dc.w S0', ...chain, 'S20000 equ 0'].join('\n'))).toBe('4e20');
  });

  test('a variable has the value that it had on that line', () => {
    expect(words('n set 1\n dc.w n+End\nn = n+1\n dc.w n+End\nEnd:')).toBe('0005 0006');
  });
});

describe('labels and comments', () => {
  test('local labels belong to the global one above, in any letter case', () => {
    const { symbols, labels } = clean(
      'One\n.loop nop\n bra.s .LOOP\n  Two: nop\nN equ 1\n @loop: bra.s @Loop\n bra.s one.loop',
    );
    expect({ ...symbols }).toEqual({ One: 0, 'One.loop': 0, Two: 4, N: 1, 'Two.loop': 6 });
    expect(labels).toEqual(['One', 'One.loop', 'Two', 'Two.loop']);
  });

  test('an instruction in the first column is still one', () => {
    expect(words('Reset\nmove.w d0,d1\nStop rts\nbra.s Stop\nbra Reset\nrts')).toBe(
      '3200 4e75 60fc 6000 fff8 4e75',
    );
  });

  test('comments start with a semicolon or a star', () => {
    const source = `* heading
  * indented
Here: * it's a label
Reset * and so is this
  rts * done
  move.w d0,d1 * copy
  dc.w 2 * 3 ; a product
  dc.w 2 * not a product
  dc.b ";*" ; it's text`;
    expect(words(source)).toBe('4e75 3200 0006 0002 3b2a');
  });

  test('line endings, a byte order mark and no-break spaces change nothing', () => {
    for (const end of ['\r\n', '\r']) {
      const source = `\ufeffGo${end}\u00a0nop${end}\tbra.s Go${end}\x1a`;
      expect(words(source)).toBe('4e71 60fc');
      expect(words(new TextEncoder().encode(source))).toBe('4e71 60fc');
    }
  });

  test("JavaScript's own names are ordinary symbols", () => {
    expect(words('constructor equ 1\n__proto__ equ 2\n dc.b constructor,__proto__')).toBe('0102');
  });
});

describe('directives', () => {
  test.each([
    [` dc.b 'Hi',"!",-1\n dc.l 'AB'`, '4869 21ff 0000 4142'],
    [' ds.b 2\n dcb.w 2,$1234', '0000 1234 1234'],
    [' dc.b 1\n even\n even\n dc.b 2', '0100 02'],
    [' dc.b 1\nWord dc.w Word', '0100 0002'],
    [' opt ae-\n dc.b 1\n dc.w 2', '0100 02'],
    [' dc.b 1\n cnop 2,4\n dc.b 2\n align 8', '0100 0000 0000 0200'],
    [' org 4\n dc.w *\n org 0\n dc.w 1', '0001 0000 0004'],
    [' org $FF0000\nA ds.w 1\nB ds.w 1\n org 0\n dc.l B', '00ff 0002'],
    [' obj $FF0000\nA dc.l A\n objend\n dc.w *', '00ff 0000 0004'],
    [' rsset 8\nA rs.b 1\nB rs.l 2\n dc.b A,B,__rs\n rsreset\nC rs.w 1\n dc.b C', '080a 1200'],
    ['n = 0\n rept 2\n rept 2\n dc.b n\nn = n+1\n endr\n endr\n rept 0\n ?\n endr', '0001 0203'],
    ['n = 1\n while n<9\n dc.b n\nn = n*2\n endw', '0102 0408'],
    [' if 0\n if 1\n ?\n else\n ?\n endif\n elseif 1\n dc.b 1\n else\n ?\n endc', '01'],
    [
      'A equ 0\n ifd a\n dc.b 1\n endif\n ifnd B\n dc.b 2\n endif\n ifeq A\n dc.b 3\n endc',
      '0102 03',
    ],
    ['ptr equr a2\nn equr d1\n move.w 2(ptr,n.w),N', '3232 1002'],
    ['saved reg d2-d3\n movem.l saved/a0,-(sp)', '48e7 3080'],
    ['port equs "$C00000"\n clr.w port', '4279 00c0 0000'],
    [' section code\n nop\n assert Last=2\nLast\n end\n anything', '4e71'],
  ])('%j', (source, expected) => expect(words(source)).toBe(expected));

  test('defines come before the first line', () => {
    const source = ' ifnd SPEED\nSPEED equ 1\n endif\n dc.b speed';
    expect(words(source, { defines: { SPEED: 7 } })).toBe('07');
  });
});

describe('macros', () => {
  test.each([
    ['m macro\n move.\\0 \\1,\\2\n endm\n m.b 1(a0,d0.w), d1 ; comment', '1230 0001'],
    ['m: MACRO a, ; first\n  b\n dc.b \\a,b,"b"\n ENDM\n M 1,2', '0102 62'],
    ['m macro\n.x\\@ bra.s .x\\@\n endm\n m\n m', '60fe 60fe'],
    ['m macro\n local x\nx bra.s x\n endm\n m\n m', '60fe 60fe'],
    ['m macro\n rept narg\n dc.b \\1\n shift\n endr\n endm\n m 1,",",{3,4}', '012c 0304'],
    ['m macro\n dc.b \\_\n endm\n m 1,2', '0102'],
    ['m macro n\n if n=0\n mexit\n endif\n dc.b n\n m n-1\n endm\n m 2', '0201'],
    ['m macro a\n if "\\a"=""\n dc.b 9\n endif\n endm\n m\n m 1', '09'],
    ['m macro name\n\\name\\_end equ 5\n endm\n m Foo\n dc.b Foo_end', '05'],
    ['n = 26\nA\\#n equ 1\n dc.b A26,"\\$n"', '0131 41'],
    ['outer macro\ninner macro\n nop\n endm\n endm\n outer\n inner', '4e71'],
  ])('%j', (source, expected) => expect(words(source)).toBe(expected));
});

test('the line map gives the bytes of each line, and those of a macro to its call', () => {
  const source = 'two macro\n nop\n nop\n endm\nStart\n two\n rept 2\n dc.b 1\n endr';
  expect(clean(source, { file: 'a.asm' }).lines).toEqual([
    { file: 'a.asm', line: 6, address: 0, length: 4 },
    { file: 'a.asm', line: 8, address: 4, length: 1 },
    { file: 'a.asm', line: 8, address: 5, length: 1 },
  ]);
});
