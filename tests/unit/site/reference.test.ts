import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FORMS } from '../../../src/emu/m68k/encodings.ts';
import { referenceAnchor } from '../../../src/site/code/mnemonics.ts';
import { GROUPS } from '../../../src/site/reference/instructions.ts';
import { machineAt, measure } from '../../../src/site/reference/measure.ts';

const instructions = Object.values(GROUPS).flat();

describe('the 68000 reference', () => {
  test('lists every instruction once', () => {
    const listed = instructions.flatMap(({ names }) => names.split(' '));
    expect(listed.sort()).toEqual([...new Set(FORMS.map((form) => form.mnemonic))].sort());
  });

  test.each([
    ['MOVE.W', 'move'],
    ['bne.s', 'bcc'],
    ['bhs', 'bcc'],
    ['bra.s', 'bra'],
    ['dbra', 'dbcc'],
    ['st', 'scc'],
    ['swap', 'swap'],
    ['setVram', undefined],
  ])('a listing links %s to %s', (written, anchor) => {
    expect(referenceAnchor(written)).toBe(anchor);
  });

  // From the timing tables of Motorola's M68000 User's Manual.
  test.each([
    ['nop', 4, 2],
    ['move.l (a0)+,(a1)+', 20, 2],
    ['lsr.w #8,d0', 22, 2],
    ['jsr There', 20, 6],
    ['rts', 16, 2],
    ['trap #0', 34, 2],
    ['stop #$2700', 4, 4],
  ])('%s takes %i cycles and %i bytes', (code, cycles, bytes) => {
    expect(measure({ code })).toEqual({ cycles, bytes });
  });

  test.each(instructions)(
    '$names keeps and clears the flags that it says',
    ({ flags, examples }) => {
      const bitsMarked = (mark) => parseInt([...flags].map((each) => +(each === mark)).join(''), 2);
      const { machine } = machineAt(examples[0]);
      const { cpu } = machine;
      const start = cpu.snapshot();
      const states = [
        fc.integer({ min: 0, max: 31 }),
        fc.integer(),
        fc.integer({ min: 1, max: 9999 }),
      ];
      const property = fc.property(...states, (before, d0, d1) => {
        cpu.restore(start);
        cpu.sr = 0x2700 | before;
        cpu.d.set([d0, d1]);
        cpu.step();
        expect(cpu.sr & bitsMarked('-')).toBe(before & bitsMarked('-'));
        expect(cpu.sr & bitsMarked('0')).toBe(0);
      });
      fc.assert(property, { seed: 1, numRuns: 30 });
    },
  );
});
