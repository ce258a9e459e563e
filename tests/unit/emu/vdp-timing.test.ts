import { describe, expect, test } from 'vitest';
import { Code, CONTROL, COUNTER, GREEN, RAM, RED, setUp, solidTile, Table } from './console.ts';

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
const ENABLE = 'move.w #$2000,sr';

describe('the raster', () => {
  test.each([
    ['NTSC', false, 262],
    ['PAL', true, 313],
  ])('takes 3,420 master clocks a line on %s, with no drift', (_, pal, lines) => {
    const { machine, runFrames } = setUp({ pal });
    runFrames(70, { draw: false });
    const late = machine.cycles - (70 * lines * 3420) / 7;
    expect(late).toBeGreaterThanOrEqual(0);
    expect(late).toBeLessThan(10);
  });

  test.each([
    ['NTSC', false, 0x14, [...range(0, 0xea), ...range(0xe5, 0xff)]],
    ['PAL', true, 0x14, [...range(0, 0xff), ...range(0, 2), ...range(0xca, 0xff)]],
    ['240-line PAL', true, 0x1c, [...range(0, 0xff), ...range(0, 0xa), ...range(0xd2, 0xff)]],
  ])('counts the lines of %s', (_, pal, mode2, expected) => {
    const { machine, bus, runToLine } = setUp({ pal, registers: { 1: mode2 } });
    runToLine(0);
    const seen = expected.map(() => [bus.read8(COUNTER), machine.runLine()][0]);
    expect(seen).toEqual(expected);
    expect(machine.vdp.line).toBe(0);
  });

  test.each([
    ['H40', 0x81, [...range(0xa5, 0xb6), ...range(0xe4, 0xff), ...range(0, 0xa4)]],
    ['H32', 0x00, [...range(0x85, 0x93), ...range(0xe9, 0xff), ...range(0, 0x84)]],
  ])('counts across a line of %s', (_, mode4, expected) => {
    const { machine, bus } = setUp({ registers: { 12: mode4 } });
    const seen = new Set();
    for (; machine.cpu.clock < 489; machine.cpu.clock++) seen.add(bus.read8(COUNTER + 1));
    expect([...seen]).toEqual(expected);
  });

  test('shows the vertical blank from line 224 until one line before the picture', () => {
    const { machine, bus } = setUp({ registers: { 1: 0x54 } });
    const blank = range(1, 262).map(() => [bus.read16(CONTROL) & 8, machine.runLine()][0]);
    expect(blank).toEqual([...Array(37).fill(8), ...Array(225).fill(0)]);
  });

  test('shows the horizontal blank once a line to a program that polls', () => {
    const main = `
.on: btst #2,1(a1)
    beq.s .on
    addq.w #1,(a2)
.off: btst #2,1(a1)
    bne.s .off
    bra.s .on`;
    const { machine, runFrames } = setUp({ main });
    runFrames(2);
    expect(machine.peek16(RAM)).toBe(2 * 262);
  });

  test.each([
    [{ 1: 0x54, 12: 0x81 }, false, 320, 224],
    [{ 1: 0x54, 12: 0x00 }, false, 256, 224],
    [{ 1: 0x5c, 12: 0x81 }, true, 320, 240],
  ])('draws the whole picture for registers %j', (registers, pal, width, height) => {
    const { machine, write } = setUp({ registers, pal });
    write(Code.cram, 0, [0x00e]);
    machine.runFrame();
    expect(machine.screen).toMatchObject({ width, height });
    expect(machine.screen.pixels.filter((pixel) => pixel === RED).length).toBe(width * height);
  });
});

test.each([
  ['a name', ({ write }) => write(Code.vram, Table.b, [2])],
  ["the name table's address", ({ setRegister }) => setRegister(4, 0x8000 >> 13)],
  ['the vertical scroll', ({ write }) => write(Code.vsram, 2, [8])],
  ['the horizontal scroll', ({ write }) => write(Code.vram, Table.scroll + 2, [0x3f8])],
])('a change to %s in the middle of a tile shows from the next line', (_, change) => {
  const console = setUp({ registers: { 1: 0x54 } });
  const { machine, write, runToLine, pixel } = console;
  write(Code.cram, 2, [0x00e, 0x0e0]);
  write(Code.vram, 32, [1, 2].flatMap(solidTile));
  write(Code.vram, Table.b, [1, 2]);
  for (const address of [Table.b + 128, 0x8000]) write(Code.vram, address, [2]);
  runToLine(3);
  change(console);
  machine.runFrame();
  expect([pixel(0, 3), pixel(0, 4)]).toEqual([RED, GREEN]);
});

describe('interrupts', () => {
  test('the frame interrupt comes once a frame, at V = $E0, and wakes a stopped CPU', () => {
    const program = { main: '.sleep: stop #$2000\n bra.s .sleep', frame: 'move.b 8(a0),(a2)+' };
    const { machine, runFrames } = setUp({ ...program, registers: { 1: 0x74 } });
    runFrames(4);
    expect([...machine.ram.subarray(0, 4)]).toEqual([0xe0, 0xe0, 0xe0, 0]);
  });

  test('a frame interrupt waits while it is disabled', () => {
    const { machine, bus, setRegister, runToLine } = setUp({ main: ENABLE, frame: 'st (a2)' });
    machine.runFrame();
    runToLine(50);
    expect([bus.read16(CONTROL) & 0x80, machine.peek8(RAM)]).toEqual([0x80, 0]);
    setRegister(1, 0x74);
    machine.runLine();
    expect([bus.read16(CONTROL) & 0x80, machine.peek8(RAM)]).toEqual([0, 0xff]);
  });

  test.each([
    [0, range(0, 224)],
    [49, [49, 99, 149, 199]],
    [225, []],
  ])('a line interval of %i interrupts on the right lines', (interval, lines) => {
    const { machine, runToLine } = setUp({
      main: ENABLE,
      line: 'move.b 8(a0),(a2)+',
      registers: { 0: 0x14, 1: 0x54, 10: interval },
    });
    machine.runFrame();
    runToLine(-1);
    expect([...machine.ram.subarray(0, machine.cpu.a[2] - RAM)]).toEqual(lines);
  });

  test.each([
    ['in the horizontal blank shows on that line', '', 99],
    ['later in the line shows on the next', 'divu #1,d0', 100],
  ])('a colour written %s', (_, delay, firstLine) => {
    const { machine, write, command, pixel } = setUp({
      main: ENABLE,
      line: `${delay}\n move.w #$0E0,(a0)`,
      registers: { 0: 0x14, 1: 0x54, 10: 99 },
    });
    write(Code.cram, 0, [0x00e]);
    command(Code.cram, 0);
    machine.runFrame();
    expect([pixel(9, firstLine - 1), pixel(9, firstLine)]).toEqual([RED, GREEN]);
  });
});
