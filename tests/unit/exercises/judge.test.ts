import { describe, expect, test } from 'vitest';
import { buildTrick } from '../../../src/cartridge/build-trick.ts';
import { markGuess, readNumber } from '../../../src/cartridge/judge/guess.ts';
import { judge } from '../../../src/cartridge/judge/judge.ts';
import { measureLines, probesFor } from '../../../src/cartridge/judge/line-costs.ts';
import { assembleAlone, buildProgram } from '../../../src/cartridge/judge/program.ts';
import { replay } from '../../../src/cartridge/judge/replay.ts';
import { readSources } from '../../../src/cartridge/node.ts';
import { PUBLIC_ROUTINES, TRAP_ROUTINES } from '../../../src/cartridge/routines.ts';
import { Machine, romProblem } from '../../../src/emu/index.ts';

const DOUBLE = {
  routine: 'Double',
  domain: { d0: { from: 0, to: 300 } },
  expect: ({ d0 }) => ({ d0: 2 * d0 }),
};
const programOf = (exercise, lines) =>
  buildProgram(exercise, ['Double:', ...lines.split(' / ')].join('\n '), {});
const verdictOn = (lines, more = {}) =>
  judge({ ...DOUBLE, ...more }, programOf({ ...DOUBLE, ...more }, lines));

describe('the judge', () => {
  test("passes right code, with the manual's cycles and bytes", () => {
    const verdict = { result: 'right', passed: 301, cycles: 4 + 16, bytes: 4 };
    expect(verdictOn('add.w d0,d0 / rts')).toEqual(verdict);
  });

  test('names the first wrong input', () => {
    expect(verdictOn('add.b d0,d0 / rts').failure).toMatchObject({
      given: 'd0.w = 128',
      message: 'd0.w should be 256 ($0100), but it is 0 ($0000).',
    });
  });

  test.each([
    ['move.w d0,d2 / add.w d2,d0 / rts', /changes d2/],
    ['add.l d0,d0 / swap d0 / or.w d0,d1 / swap d0 / add.w d1,d0 / rts', /should be 0/],
    ['add.w d0,d0', /rts missing/],
    ['bra.s *', /still running/],
    ['divu d0,d1 / rts', /divides by zero/],
    ['move.w 1,d0 / rts', /is odd/],
    ['bsr.w Double', /stack has grown/],
  ])('fails %s', (code, cause) => {
    expect(verdictOn(code).failure.message).toMatch(cause);
  });

  test('holds right code to its targets, and gives the slowest input', () => {
    // A multiply takes 38 cycles, and 2 more for each 1 in its source.
    const slow = verdictOn('moveq #2,d1 / mulu d0,d1 / move.w d1,d0 / rts', { cycles: 20 });
    expect(slow).toMatchObject({ result: 'slow', cycles: 78, failure: { given: 'd0.w = 255' } });
    expect(verdictOn('add.w d0,d0 / nop / rts', { bytes: 4 }).result).toBe('large');
  });

  test('measures an angle the short way round, but only within the turn', () => {
    const angle = { expect: () => ({ d0: { near: 0.4, within: 1.5, turn: 256 } }) };
    const results = [255, 254, 256].map((d0) => verdictOn(`move.w #${d0},d0 / rts`, angle).result);
    expect(results).toEqual(['right', 'wrong', 'wrong']);
  });

  test('takes a label in any case and CRLF, and asks for one that is missing', () => {
    const program = buildProgram(DOUBLE, 'DOUBLE\r\n\tADD.W D0,D0\r\n\tRTS', {});
    expect(judge(DOUBLE, program).result).toBe('right');
    expect(buildProgram(DOUBLE, ' rts', {}).errors[0].message).toMatch(/Double is missing/);
  });
});

test('a failed input becomes a cartridge that makes the same call', () => {
  const program = programOf(DOUBLE, 'move.w 38(a0),d0 / add.w d1,d0 / rts');
  const a0 = Uint8Array.from({ length: 40 }, (_, index) => index);
  const { source, steps } = replay(program, 'Double', { a0, d1: 1 });
  expect(steps.map(({ line }) => line)).toEqual([2, 3, 4]);
  const { rom, errors } = assembleAlone(source);
  expect([errors, romProblem(rom)]).toEqual([[], undefined]);
  const machine = new Machine(rom);
  machine.runFrame({ draw: false });
  expect(machine.cpu.d[0] & 0xffff).toBe(38 * 256 + 39 + 1);
});

describe("a file's lines", () => {
  const sources = readSources();
  const measured = ({ name, file }, from = '', to = '') => {
    const build = buildTrick({ ...sources, [file]: sources[file].replace(from, to) }, name);
    return measureLines(build, file, probesFor(build, file));
  };

  test.each([...PUBLIC_ROUTINES, ...TRAP_ROUTINES])('of $name have no fault', (routine) => {
    const { fault, costs } = measured(routine);
    expect(fault).toBeUndefined();
    expect(costs.some(({ cycles }) => cycles)).toBe(true);
  });

  test('are blamed for a fault, and for running off the end', () => {
    const anim = { name: 'AnimStep', file: 'tricks/anim.asm' };
    const lines = sources[anim.file].split('\n');
    const label = lines.indexOf('AnimStep:') + 1;
    expect(measured(anim, 'AnimStep:', 'AnimStep:\n illegal').fault.line).toBe(label + 1);
    expect(measured(anim, /rts\n$/, 'nop').fault.line).toBe(lines.length - 1);
  });
});

describe('a guess', () => {
  test.each([
    [' 1,024 ', 1024],
    ['−$1f', -31],
    ['0xFF', 255],
    ['%1010 0001', 161],
    ['#12', 12],
    ['22.5°', 22.5],
    ['1,5', undefined],
    ['', undefined],
  ])('of "%s" is %s', (typed, value) => expect(readNumber(typed)).toBe(value));

  test('at a register may have either sign', () => {
    const marks = ['-1', '$FFFF', '$FF', '-65537'].map((typed) =>
      markGuess(typed, { answer: -1, bits: 16 }),
    );
    expect(marks.map(({ right }) => right)).toEqual([true, true, false, false]);
  });
});
