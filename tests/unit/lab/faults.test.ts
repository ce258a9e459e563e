import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildCartridge } from '../../../src/cartridge/build.ts';
import { demoCartridge, readSources } from '../../../src/cartridge/node.ts';
import { Debugger } from '../../../src/widgets/lab/debug/debugger.ts';
import { ProgramMap } from '../../../src/widgets/lab/debug/program-map.ts';
import { demoOptions } from '../../../src/widgets/lab/demo.ts';
import { SHOW, SHOW_AND_INTERRUPT } from '../../support/lab.ts';
import { open, run } from './helpers.ts';

/** Spends cycles in few instructions, which keeps these tests quick. */
const SLOW = 'divu #1,d6|divu #1,d6';

describe('a mistake stops the program at its line, before it has taken effect', () => {
  test.each([
    ['address-error', '|lea Counter+1,a0|move.w d0,(a0)|nop', 'move.w d0,(a0)', /\$FF0001 is odd/],
    ['illegal-instruction', '|nop|dc.w $F123', 'dc.w $F123', /not an instruction/],
    ['divide-by-zero', '|moveq #0,d1|divu d1,d0|nop', 'divu d1,d0', /by zero/],
    ['exception', '|move.w #0,sr|reset', 'reset', /supervisor/],
    ['runaway-stack', 'Again: nop|bsr Again', 'bsr Again', /32,768 bytes/],
    ['runaway-stack', '|lea $8000,sp|pea Start', 'pea Start', /not RAM/],
    ['unbalanced-stack', '|nop|rts', 'rts', /no call to go back to/],
    ['wild-jump', '|pea $500000|rts', 'rts', /\$500000.*exactly what it put on/],
    ['lock-up', '|tst.w $B00000|nop', 'tst.w $B00000', /nothing answers/],
    ['endless-loop', `|${SHOW}\nMore: addq.l #1,d0|${SLOW}|bra More`, 'bra More', /no way out/],
    ['endless-loop', `|${SHOW}\nWait: ${SLOW}|tst.b Flag|beq Wait`, 'beq Wait', /no interrupt/],
    ['endless-loop', 'Park: bra Park', 'bra Park', /display is off/],
    [
      'runaway-stack',
      'Push: move.l d0,-(sp)|bra Push',
      'move.l d0,-(sp)',
      /push more than it pops/,
    ],
    ['endless-loop', `|moveq #1,d0\nOdd: ${SLOW}|subq.w #2,d0|bne Odd`, 'bne Odd', /eight seconds/],
    [
      'endless-loop',
      `|${SHOW_AND_INTERRUPT}|bsr Sub\nSub: moveq #3,d0\nIn: ${SLOW}|dbra d0,In|addq.w #1,Counter|bra Sub`,
      'bra Sub',
      /no way out/,
    ],
    [
      'z80-wait',
      `|move.w #$100,$A11100|move.w #$100,$A11200\nAsk: ${SLOW}|tst.b $A01000|beq Ask`,
      'tst.b $A01000',
      /no Z80/,
    ],
  ])('%s: %#', (kind, code, line, message) => {
    const { debug, textAt, next } = open(code);
    const stop = run(debug, 500);
    expect(stop).toMatchObject({ kind, message: expect.stringMatching(message) });
    expect([textAt(stop.address), next()]).toEqual([line, line]);
  });
});

test('running on from an exception enters the program’s handler', () => {
  const { debug, machine } = open('|divu #0,d0');
  run(debug, 1);
  expect(machine.cpu.d[7]).toBe(0);
  expect(run(debug, 1)).toBeUndefined();
  expect(machine.cpu.d[7]).toBe(0xbad);
});

test('a loop inside an interrupt handler is endless too', () => {
  const { debug, next } = open(
    `|${SHOW_AND_INTERRUPT}|bra *`,
    `Stuck: addq.w #1,d0|${SLOW}|bra Stuck`,
  );
  expect(run(debug, 200)?.kind).toBe('endless-loop');
  expect(next()).toBe('bra Stuck');
});

test.each([
  [
    'clears RAM by pushing',
    `|${SHOW}|move.w #$3000,d0\nZero: clr.l -(sp)|dbra d0,Zero|stop #$2700`,
    '',
  ],
  ['polls the VDP', `Poll: ${SLOW}|move.w $C00004,d0|bra Poll`, ''],
  ['sleeps each frame', `|${SHOW_AND_INTERRUPT}\nNap: stop #$2500|bra Nap`, ''],
  [
    'waits for its handler’s flag',
    `|${SHOW_AND_INTERRUPT}|bsr Game\nGame: sf Flag\nWait: ${SLOW}|tst.b Flag|beq Wait|addq.w #1,Counter|bra Game`,
    '|st Flag',
  ],
  [
    'waits for a press that never comes',
    `|${SHOW_AND_INTERRUPT}\nWait: ${SLOW}|tst.b Flag|beq Wait`,
    '|tst.b $A10003',
  ],
  [
    'lives in its handler',
    `|${SHOW_AND_INTERRUPT}\nStir: addq.l #1,d0|${SLOW}|bra Stir`,
    '|addq.w #1,Counter',
  ],
  [
    'counts for four seconds',
    `|${SHOW}|move.l #100000,d0\nSum: ${SLOW}|subq.l #1,d0|bne Sum|stop #$2700`,
    '',
  ],
])('a program that %s is left to run', (_, code, handler) => {
  const { debug } = open(code, handler);
  expect(run(debug, 500)).toBeUndefined();
});

test.each(['bra *', 'stop #$2700'])(
  'a program that shows a picture and ends in %s is at rest',
  (end) => {
    const { debug } = open(`|${SHOW}|${end}`);
    expect(run(debug, 125)).toBeUndefined();
    expect(debug.atRest).toBe(true);
  },
);

test('the game runs untroubled', () => {
  const demo = demoCartridge();
  const debug = new Debugger(demo.rom, demoOptions(demo, 'SCENE_GAME'));
  expect(run(debug, 250)).toBeUndefined();
  expect(debug.machine.peek16(demo.symbols.CurrentScene)).toBe(demo.symbols.SCENE_GAME);
});

test('in the demo, even a jump on the spot is endless, though interrupts go on', () => {
  const sources = readSources();
  sources['tricks/anim.asm'] = sources['tricks/anim.asm'].replace(/^AnimStep:/m, '$& bra.s *');
  const build = buildCartridge(sources);
  const stop = run(new Debugger(build.rom, demoOptions(build, 'SCENE_ANIMATION')), 200);
  expect(stop.kind).toBe('endless-loop');
  expect(new ProgramMap(build).nameNear(stop.address)).toBe('AnimStep');
});

test('random bytes run in slices, whatever is run on through, and never throw', () => {
  const property = fc.property(fc.uint8Array({ minLength: 600, maxLength: 600 }), (rom) => {
    rom.set([0, 0xff, 0xfe, 0, 0, 0, 1, 0]);
    const debug = new Debugger(rom);
    for (let slice = 0; slice < 12; slice++) {
      const { frame } = debug.machine;
      if (debug.run(undefined, () => true) === 'stop')
        expect(debug.stop.message).toMatch(/\w.*[.?]$/);
      expect(debug.machine.frame).toBeLessThanOrEqual(frame + 1);
    }
    debug.stepBack();
  });
  fc.assert(property, { seed: 5, numRuns: 25 });
});
