import { describe, expect, test } from 'vitest';
import { demoCartridge } from '../../../src/cartridge/node.ts';
import { renderLayers } from '../../../src/emu/inspect/index.ts';
import { Button } from '../../../src/emu/pads.ts';
import { addressesOf, afterEdit } from '../../../src/widgets/lab/debug/breakpoints.ts';
import { Debugger } from '../../../src/widgets/lab/debug/debugger.ts';
import { GOALS } from '../../../src/widgets/lab/debug/goals.ts';
import { listAround } from '../../../src/widgets/lab/debug/listing.ts';
import { palettesInUse } from '../../../src/widgets/lab/debug/palettes.ts';
import { profileFrame } from '../../../src/widgets/lab/debug/profile.ts';
import { Rerun } from '../../../src/widgets/lab/debug/rerun.ts';
import { demoOptions } from '../../../src/widgets/lab/demo.ts';
import { SHOW_AND_INTERRUPT } from '../../support/lab.ts';
import { open, run } from './helpers.ts';

const GAME = `|${SHOW_AND_INTERRUPT}
Main: bsr.w Outer
After: addq.w #1,Counter|clr.w Flag|stop #$2500|bra.s Main
Outer: moveq #2,d0
Thrice: bsr.s Inner|dbra d0,Thrice|rts
Inner: addq.l #1,d1|move.w Buffer+6,d2|rts`;

describe('stepping', () => {
  test('goes into, out of and over a call', () => {
    const { reach, step, next, machine } = open(GAME);
    reach('Main');
    step('instruction');
    expect(next()).toBe('moveq #2,d0');
    step('out');
    expect([next(), machine.cpu.d[1]]).toEqual(['addq.w #1,Counter', 3]);
    reach('Main');
    step('over');
    expect([next(), machine.cpu.d[1]]).toEqual(['addq.w #1,Counter', 6]);
  });

  test('goes through a sleep, and over the interrupt that ends it', () => {
    const { reach, step, next, machine } = open(GAME);
    reach('After');
    for (let count = 0; count < 4; count++) step('over');
    expect([next(), machine.frame]).toEqual(['bsr.w Outer', 1]);
  });

  test('goes by scanlines, awake or asleep, and by frames', () => {
    const { step, machine } = open(GAME);
    const lines = [1, 2, 3].map(() => (step('line'), machine.vdp.line));
    expect(lines).toEqual([-37, -36, -35]);
    step('frame');
    expect([machine.frame, machine.vdp.line]).toEqual([1, -38]);
  });

  test('goes back through the same states, across a frame and an interrupt', () => {
    const { debug, step, machine } = open(GAME);
    const state = () => [
      machine.cpu.pc,
      machine.cycles,
      ...machine.cpu.d,
      machine.peek16(0xff0000),
    ];
    const states = Array.from({ length: 40 }, () => [state(), step('instruction')][0]);
    expect(machine.frame).toBe(1);
    expect(states.map(() => (debug.stepBack(), state()))).toEqual(states.toReversed());
  });
});

describe('stops', () => {
  test('a breakpoint stops before its instruction, each time round', () => {
    const { debug, map, machine } = open(GAME);
    debug.breakpoints = new Set([map.addressOf('inner')]);
    const counts = [1, 2, 3, 4].map(() => [run(debug, 9).kind, machine.cpu.d[1]]);
    expect(counts).toEqual([0, 1, 2, 3].map((count) => ['breakpoint', count]));
  });

  test.each([
    ['counter', 'change', 'addq.w #1,Counter', 'This wrote $0001 to counter ($FF0000).'],
    ['Flag', 'write', 'clr.w Flag', 'This wrote $0000 to Flag ($FF0002).'],
    ['Buffer', 'read', 'move.w Buffer+6,d2', 'This read $0000 from Buffer ($FF000A).'],
    ['$E00001.b', 'change', 'addq.w #1,Counter', 'This wrote $0001 to $E00001.b ($FF0000).'],
    ['c00004', 'write', 'move.w  #$8164,$C00004', 'This wrote $8164 to c00004 ($C00004).'],
    ['Flag', 'change'],
    ['Counter.b', 'change'],
  ])('a watchpoint on %s for a %s', (name, on, line?, message?) => {
    const { debug, map, textAt } = open(GAME);
    debug.watchpoints = [{ name, on, ...map.locate(name) }];
    const stop = run(debug, 5);
    expect([stop && textAt(stop.address), stop?.message]).toEqual([line, message]);
  });

  test('a breakpoint stays with its line as lines come and go above it', () => {
    const points = [2, 4].map((line) => ({ file: 'a', line }));
    const moved = afterEdit(points, 'a', 'a\nb\nc\nd', 'a\nb\nnew\nnew\nc\nd');
    expect(moved.map(({ line }) => line)).toEqual([2, 6]);
    expect(afterEdit(moved, 'a', 'a\nb\nnew\nnew\nc\nd', 'a\nb\nc\nd')).toEqual(points);
  });

  test('a repeated line has a breakpoint in each copy', () => {
    const { map } = open('Twice:|rept 2|nop|endr');
    const at = map.addressOf('Twice');
    expect(
      addressesOf(map.lineAt(at) && { file: 'source.asm', line: map.lineAt(at).line - 2 }, map),
    ).toEqual([at, at + 2]);
  });
});

test('a profile has the cycles of the 68000’s manual', () => {
  const { debug, map, textAt } = open(GAME);
  const rerun = new Rerun(debug);
  run(debug, 3);
  const { routines, lines, spans, cycles } = profileFrame(rerun, map);
  const cost = (name) => routines.find((routine) => routine.name === name);
  // addq.l 8, move.w from a long address 16, rts 16; bsr 18; dbra 10, or 14 at the end.
  expect(cost('Inner')).toMatchObject({ calls: 3, own: 3 * 40, total: 3 * 40 });
  expect(cost('Thrice').own).toBe(3 * 18 + 34 + 16);
  expect(cost('Main').total).toBe(18 + 4 + 104 + 120);
  expect(cost('VBlank')).toMatchObject({ calls: 1, total: 44 + 20 });
  expect(lines.find(({ address }) => textAt(address).startsWith('dbra'))).toMatchObject({
    runs: 3,
    cycles: 34,
  });
  expect(Math.abs(cycles - (262 * 3420) / 7)).toBeLessThan(2);
  expect(spans.slice(0, 2).map(({ name }) => name)).toEqual(['(asleep)', 'VBlank']);
});

test('the recording is the picture on the screen, in play, after a rewind and within a frame', () => {
  const demo = demoCartridge();
  const debug = new Debugger(demo.rom, demoOptions(demo, 'SCENE_GAME'));
  const { machine } = debug;
  const rerun = new Rerun(debug);
  const differences = () => {
    const { cycles } = machine;
    const { pixels } = renderLayers(rerun.record());
    expect([machine.cycles, rerun.machine.cycles]).toEqual([cycles, cycles]);
    expect(Buffer.compare(rerun.machine.ram, machine.ram)).toBe(0);
    return pixels.filter((pixel, at) => pixel !== machine.screen.pixels[at]).length;
  };
  for (let frame = 0; frame < 90; frame++) {
    debug.press(frame % 2 ? Button.a : Button.left);
    debug.run();
  }
  expect(differences()).toBe(0);
  debug.seek(61);
  expect(differences()).toBe(0);
  for (let line = 0; line < 130; line++) debug.run(GOALS.line(machine));
  expect(differences()).toBe(0);
});

test('disassembly starts earlier than its address, and lands on it', () => {
  const { machine, map } = open(GAME);
  const { text, addresses } = listAround(
    (at) => machine.peek16(at),
    map.addressOf('Inner'),
    map.nameOf,
  );
  const line = addresses.indexOf(map.addressOf('Inner'));
  const around = text
    .split('\n')
    .slice(line - 3, line + 1)
    .map((each) => each.replace(/;.*/, '').trim());
  expect(around).toEqual(['dbra    d0,Thrice', 'rts', 'Inner:', 'addq.l  #1,d1']);
});

test.each([
  ['', /Type a name/],
  ['Counter+', /Type a name/],
  ['Nowhere', /nothing named “nowhere”/],
])('the place “%s” is refused', (typed, message) => {
  expect(() => open(GAME).map.locate(typed)).toThrow(message);
});

test('a tile takes the palette of the plane or sprite that shows it', () => {
  const { machine } = open(GAME);
  const { memory } = machine.vdp;
  // At power-on every table is at 0: this is a cell of the planes, and the first sprite's tile.
  memory.writeVramWord(4, 0x4005);
  memory.writeVramWord(0x100, 0x6009);
  expect([...palettesInUse(memory).slice(4, 10)]).toEqual([0, 2, 0, 0, 0, 3]);
});
