import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Machine } from '../../../src/emu/index.ts';
import { RAM, rom, setUp } from './console.ts';

/** Keeps every unit busy: both interrupts, DMA, the FIFO, status and counter reads, sprites. */
const busy = rom({
  main: `
    move.l #'SEGA',$A14000
    move.l #$80148174,(a1)
    move.l #$8A0B8C89,(a1)
    move.l #$8F028B07,(a1)
    move.l #$857C9001,(a1)
    move.w #$2000,sr
.more: add.w (a1),d0
    add.w 8(a0),d0
    add.b $A10003,d0
    rol.w #3,d0
    move.w d0,(a2,d1.w)
    addq.b #2,d1
    bcc.s .more
    move.w d0,(a0)
    bra.s .more`,
  line: 'move.l #$C0020000,(a1)\n move.w d0,(a0)\n move.l #$40200000,(a1)',
  frame: `move.l #$93409401,(a1)
    move.l #$95009680,(a1)
    move.w #$977F,(a1)
    move.l #$78000083,(a1)`,
}).bytes;

const create = (garbageSeed = 1) => new Machine(busy, { garbageSeed });
const picture = (machine) => Buffer.from(machine.screen.pixels.slice().buffer);
const state = (machine) => JSON.stringify(machine.snapshot());

function runFrames(machine, count, options) {
  for (let i = 0; i < count; i++) machine.runFrame(options);
  return machine;
}

describe('runs are deterministic', () => {
  const whole = runFrames(create(), 3);

  test.each(['step', 'runLine'])('%s reaches the same state and picture as runFrame', (method) => {
    const machine = create();
    const neighbour = create(2);
    while (machine.frame < 3) {
      machine[method]();
      neighbour[method]();
    }
    expect(state(machine)).toBe(state(whole));
    expect(picture(machine).equals(picture(whole))).toBe(true);
    expect(new Set(whole.screen.pixels).size).toBeGreaterThan(50);
  });

  test('not drawing changes nothing but the screen', () => {
    const machine = runFrames(create(), 3, { draw: false });
    expect(state(machine)).toBe(state(whole));
    expect(machine.screen.pixels.every((pixel) => pixel === 0)).toBe(true);
  });

  test('reset starts the same run again', () => {
    const machine = runFrames(create(), 2);
    machine.reset();
    expect(state(runFrames(machine, 3))).toBe(state(whole));
  });

  test('a snapshot from mid-frame carries on alike in another machine', () => {
    const first = runFrames(create(), 1);
    first.runUntil(() => first.vdp.line === 100);
    const second = runFrames(create(9), 4);
    second.restore(structuredClone(first.snapshot()));
    expect(state(runFrames(second, 2))).toBe(state(whole));
    expect(picture(second).equals(picture(whole))).toBe(true);
  });
});

describe('the machine', () => {
  test('shares unchanged memory between snapshots, and never alters an old one', () => {
    const machine = create();
    const before = machine.snapshot();
    const text = JSON.stringify(before);
    machine.poke8(RAM, ~machine.peek8(RAM));
    const after = machine.snapshot();
    expect(after.ram.filter((page, i) => page !== before.ram[i])).toHaveLength(1);
    expect(JSON.stringify(before)).toBe(text);
  });

  test('starts with clear memory, or with garbage that depends on the seed', () => {
    expect(new Set(new Machine(busy).ram).size).toBe(1);
    expect(new Set(create(0).ram).size).toBe(256);
    expect(Buffer.compare(create(1).ram, create(2).ram)).not.toBe(0);
  });

  test('runs until an address, or gives up', () => {
    const { machine, symbols } = setUp({ main: 'moveq #7,d0' });
    expect(machine.runUntil(symbols.Idle)).toBe(true);
    expect([machine.cpu.d[0], machine.cycles]).toEqual([7, 3 * 12 + 4]);
    expect(machine.runUntil(symbols.Start, 1000)).toBe(false);
  });

  test('peeks and pokes big-endian, and refuses to poke ROM', () => {
    const { machine } = setUp();
    machine.poke32(0xffff8001, 0x89abcdef);
    expect([machine.peek8(0xff8001), machine.peek32(0xff8001)]).toEqual([0x89, 0x89abcdef]);
    expect(() => machine.poke16(0x200, 0)).toThrow(/\$000200: it is not in work RAM/);
  });

  test('runs patched code at once, in its own copy of the ROM', () => {
    const { bytes, symbols } = rom({ main: 'Loop: moveq #1,d0\n bra.s Loop' });
    const machine = runFrames(new Machine(bytes), 1);
    machine.patchRom(symbols.Loop, [0x70, 0x02]);
    expect([runFrames(machine, 1).cpu.d[0], bytes[symbols.Loop + 1]]).toEqual([2, 1]);
  });

  test('reports accesses to a watcher', () => {
    const { machine } = setUp({ main: 'move.w #5,2(a2)\n tst.b 3(a2)' });
    const seen = [];
    machine.watch((access) => seen.push(access));
    machine.runLine();
    expect(seen).toEqual([
      { address: RAM + 2, bytes: 2, value: 5, write: true },
      { address: RAM + 3, bytes: 1, value: 5, write: false },
    ]);
  });
});

describe('nothing makes it throw or hang', () => {
  test('random bytes as a ROM', () => {
    const roms = fc.uint8Array({ maxLength: 1024, size: 'max' });
    const property = fc.property(roms, fc.boolean(), (bytes, aimed) => {
      // Most random vectors halt the CPU at once, so also point them all into the ROM.
      for (let i = 0; aimed && i < Math.min(bytes.length, 256); i++) {
        bytes[i] &= [0, 0, 3, 0xfe][i & 3];
      }
      expect(runFrames(new Machine(bytes, { tmss: false }), 2).frame).toBe(2);
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  test('random words at the VDP ports, drawn or not, with the same outcome', () => {
    const word = fc.oneof(fc.nat(0xffff), fc.integer({ min: 0x8000, max: 0x97ff }));
    const writes = fc.array(fc.tuple(fc.constantFrom(0, 4, 4), word, fc.nat(9)), { size: 'large' });
    const property = fc.property(writes, fc.boolean(), (list, pal) => {
      const [drawn, skipped] = [true, false].map((draw) => {
        const machine = new Machine(rom().bytes, { tmss: false, pal, garbageSeed: list.length });
        machine.bus.write16(0xc00004, 0x8154);
        for (const [port, value, pause] of list) {
          machine.bus.write16(0xc00000 + port, value);
          if (pause === 0) machine.runFrame({ draw });
        }
        return state(machine);
      });
      expect(drawn).toBe(skipped);
    });
    fc.assert(property, { seed: 1, numRuns: 15 });
  });
});
