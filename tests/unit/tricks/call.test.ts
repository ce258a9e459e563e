import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { assemble } from '../../../src/asm/index.ts';
import { call, Caller } from '../../../src/cartridge/call.ts';
import { Sweep, sweep } from '../../../src/cartridge/sweep.ts';
import { cyclesBy, trace } from '../../../src/cartridge/trace.ts';

/** A routine named Test, from lines parted by bars. A line with a colon is a label. */
function program(text) {
  const lines = text.split(' | ').map((line) => (line.includes(':') ? line : ` ${line}`));
  const { bytes, symbols, errors } = assemble(['Test:', ...lines].join('\n'));
  expect(errors).toEqual([]);
  return { rom: bytes, symbols };
}

describe('call', () => {
  test("counts the manual's cycles through rts, and gives signed words", () => {
    const result = call(program('sub.w d1,d0 | rts'), 'Test', { d0: 3, d1: 5 });
    expect(result).toMatchObject({ d0: -2, d1: 5, cycles: 4 + 16, changed: ['d0'] });
    expect(result.fault).toBeUndefined();
  });

  test('passes bytes, symbols and stacked arguments', () => {
    const cartridge = program('move.w (a1),(a0) | move.w 10(sp),d0 | rts | Data: dc.w $1234');
    const input = { a0: new Uint8Array(3), a1: 'Data' };
    const { memory, d0 } = call(cartridge, 'Test', input, { stack: [7, 9] });
    expect([...memory.a0, d0]).toEqual([0x12, 0x34, 0, 9]);
  });

  test('names a routine that is not there', () => {
    expect(() => call(program('rts'), 'Missing')).toThrow('Missing');
  });

  const FAULTS = [
    ['endless-loop', 'nop | .here: bra.s .here'],
    ['endless-loop', 'nop | .here: stop #$2700'],
    ['address-error', 'lea 1,a0 | .here: move.w (a0),d0 | rts'],
    ['illegal-instruction', 'nop | .here: dc.w $FFFF'],
    ['divide-by-zero', 'moveq #0,d1 | .here: divu d1,d0 | rts'],
    ['exception', 'nop | .here: trap #3'],
    ['runaway-stack', 'nop | .here: bsr.s .here'],
    ['unbalanced-stack', 'nop | .here: movem.l (sp)+,d0-d1 | rts'],
    ['wild-jump', 'pea $40000 | .here: rts'],
    ['wild-jump', 'nop | .here: nop'],
    ['bad-access', 'nop | .here: move.w d0,$C00000 | rts'],
    ['bad-access', 'nop | .here: move.w d0,Test | rts'],
  ];

  test.each(FAULTS)('reports %s at its instruction: %s', (kind, text) => {
    const cartridge = program(text);
    const fault = { kind, address: cartridge.symbols['Test.here'] };
    expect(call(cartridge, 'Test').fault).toMatchObject(fault);
    expect(trace(cartridge, 'Test').fault).toMatchObject(fault);
    expect(sweep(cartridge, 'Test', { d0: { from: 0, to: 9 } }).fault).toMatchObject(fault);
  });

  test('works again after a fault', () => {
    const caller = new Caller(program('divu d1,d0 | rts'), 'Test');
    expect(caller.call({ d0: 6, d1: 0 }).fault.kind).toBe('divide-by-zero');
    expect(caller.call({ d0: 6, d1: 3 }).d0).toBe(2);
  });

  test('returns or reports a fault for any bytes', () => {
    const property = fc.property(fc.uint8Array({ minLength: 1, maxLength: 40 }), (rom) => {
      const cartridge = { rom, symbols: { Test: 0 } };
      const { cycles } = call(cartridge, 'Test', {}, { maxCycles: 2000 });
      expect(cycles).toBeLessThan(2400);
      const results = new Sweep(cartridge, 'Test', { d0: { from: 0, to: 1 } }, 2000).run();
      expect(results.finished).toBe(true);
    });
    fc.assert(property, { seed: 68000, numRuns: 200 });
  });
});

describe('trace', () => {
  const cartridge = program(
    'moveq #1,d1 | .loop: bsr.s Fetch | dbra d1,.loop | .done: rts | Fetch: add.w Data(pc),d0 | rts | Data: dc.w 5',
  );
  const traced = trace(cartridge, 'Test', { d0: 1 });

  test('gives the registers at each arrival at a label', () => {
    expect(traced.at('.loop').map(({ d }) => d[0])).toEqual([1, 6]);
    expect(traced.at('.done')[0].d[0]).toBe(11);
  });

  test('gives cycles by label, and by stage with subroutines counted in', () => {
    const [loop, fetch] = [2 * 18 + 10 + 14, 2 * (12 + 16)];
    const ends = { Test: 4, 'Test.done': 16 };
    expect(cyclesBy('label', traced)).toEqual({ ...ends, 'Test.loop': loop, Fetch: fetch });
    expect(cyclesBy('stage', traced)).toEqual({ ...ends, 'Test.loop': loop + fetch });
  });

  test('records what an instruction read', () => {
    expect(traced.steps[2].accesses).toEqual([
      { address: cartridge.symbols.Data, bytes: 2, value: 5, write: false },
    ]);
  });
});

describe('sweep', () => {
  const domain = { d0: { from: -1, to: 1 }, d1: { from: 10, to: 25, step: 10 } };

  test('fills rows, in chunks', () => {
    const results = new Sweep(program('add.w d1,d0 | rts'), 'Test', domain);
    expect(results.run(40).done).toBe(2);
    expect([...results.run().d0]).toEqual([9, 10, 11, 19, 20, 21]);
    expect([...results.cycles]).toEqual(Array(6).fill(20));
  });

  test('stops at the first input that faults', () => {
    const { fault, done } = sweep(program('divu d0,d1 | rts'), 'Test', domain);
    expect([fault.input, done]).toEqual([{ d0: 0, d1: 10 }, 1]);
  });

  test('names a register that was not preserved', () => {
    const { fault } = sweep(program('clr.b d7 | rts'), 'Test', domain);
    expect(fault).toMatchObject({
      kind: 'changed-register',
      message: expect.stringContaining('d7'),
    });
  });
});
