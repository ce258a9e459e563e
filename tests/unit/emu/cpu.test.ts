// Cycle counts and stack frames are those of the M68000 User's Manual, sections 6 and 8.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Cpu } from '../../../src/emu/m68k/cpu.ts';
import { decode } from '../../../src/emu/m68k/decode.ts';

const START = 0x400;
const STACK = 0xfff000;
const [NOP, RTE, STOP, MOVE_TO_SR, ADDQ_D0, SPIN] = [
  0x4e71, 0x4e73, 0x4e72, 0x46fc, 0x5280, 0x60fe,
];
const handlerOf = (vector) => 0x100 + 2 * vector;

/** ROM with an `rte` for each vector, RAM, and a device everywhere else that logs and stalls. */
function board(program) {
  const rom = new DataView(new ArrayBuffer(0x800));
  const ram = new DataView(new ArrayBuffer(0x10000));
  for (let vector = 2; vector < 64; vector++) {
    rom.setUint32(4 * vector, handlerOf(vector));
    rom.setUint16(handlerOf(vector), RTE);
  }
  rom.setUint32(0, STACK);
  rom.setUint32(4, START);
  program.forEach((word, i) => rom.setUint16(START + 2 * i, word));

  const accesses = [];
  const inRam = (address) => address >= 0xe00000;
  const fetch = (bits) => (address) => {
    if (inRam(address)) return ram[`getUint${bits}`](address & 0xffff);
    return address < rom.byteLength ? rom[`getUint${bits}`](address) : 0x4e;
  };
  const device = (address, value) => {
    if (inRam(address) || address < rom.byteLength) return;
    accesses.push([cpu.clock, address, value]);
    cpu.clock += address & 3;
    if ((address & 0x1c) === 0) cpu.interruptLevel = 6;
  };
  const read = (bits) => (address) => (device(address), fetch(bits)(address));
  const write = (bits) => (address, value) =>
    inRam(address) ? ram[`setUint${bits}`](address & 0xffff, value) : device(address, value);
  const cpu = new Cpu({
    ...{ rom, ram, read8: read(8), read16: read(16), write8: write(8), write16: write(16) },
    fetch16: fetch(16),
    acknowledge: () => (cpu.interruptLevel = 0),
  });
  cpu.reset();
  const stacked = () => ({
    sr: ram.getUint16(cpu.ssp & 0xffff),
    pc: ram.getUint32((cpu.ssp & 0xffff) + 2),
  });
  return { cpu, rom, ram, accesses, stacked };
}

describe('interrupts', () => {
  test('one above the mask takes 44 cycles, stacks the state and raises the mask', () => {
    const { cpu, stacked } = board([NOP]);
    cpu.sr = 0x0315;
    cpu.interruptLevel = 4;
    cpu.step();
    expect(cpu).toMatchObject({ pc: handlerOf(28), sr: 0x2415, clock: 44, interruptLevel: 0 });
    expect(stacked()).toEqual({ sr: 0x0315, pc: START });
  });

  test('one at the mask waits, and is taken straight after the mask drops', () => {
    const { cpu, stacked } = board([NOP, MOVE_TO_SR, 0x2000, ADDQ_D0, SPIN]);
    cpu.sr = 0x2600;
    cpu.interruptLevel = 6;
    cpu.run(4 + 16 + 44);
    expect([cpu.pc, cpu.d[0], stacked().pc]).toEqual([handlerOf(30), 0, START + 6]);
  });

  test('level 7 ignores the mask', () => {
    const { cpu } = board([NOP]);
    cpu.interruptLevel = 7;
    cpu.step();
    expect(cpu.pc).toBe(handlerOf(31));
  });

  test('stop sleeps until one comes', () => {
    const { cpu } = board([STOP, 0x2000, ADDQ_D0, SPIN]);
    cpu.run(1000);
    expect([cpu.stopped, cpu.clock, cpu.d[0]]).toEqual([true, 1000, 0]);
    cpu.interruptLevel = 6;
    cpu.run(2000);
    expect([cpu.stopped, cpu.d[0]]).toEqual([false, 1]);
  });
});

describe('exceptions', () => {
  test('trace follows each instruction, in 34 cycles', () => {
    const { cpu, stacked } = board([ADDQ_D0, ADDQ_D0]);
    cpu.sr = 0xa700;
    cpu.run(8 + 34);
    expect([cpu.pc, cpu.sr, cpu.d[0], cpu.clock]).toEqual([handlerOf(9), 0x2700, 1, 42]);
    expect(stacked()).toEqual({ sr: 0xa700, pc: START + 2 });
  });

  test.each([
    ['a trap is traced', 0x4e40, handlerOf(9)],
    ['an illegal instruction is not traced', 0x4afc, START],
  ])('%s', (_, opcode, secondStep) => {
    const { cpu } = board([opcode]);
    cpu.sr = 0xa700;
    cpu.step();
    cpu.step();
    expect(cpu.pc).toBe(secondStep);
  });

  test('dividing by zero takes 38 cycles and is reported at its instruction', () => {
    const { cpu, stacked } = board([0x80c1]);
    const seen = [];
    cpu.onException = (exception) => seen.push(exception);
    cpu.step();
    expect([cpu.pc, cpu.clock, stacked().pc]).toEqual([handlerOf(5), 38, START + 2]);
    expect(seen).toEqual([{ vector: 5, pc: START }]);
  });

  test('an exception with an odd stack pointer halts the CPU', () => {
    const { cpu } = board([0x4e40]);
    cpu.ssp = STACK + 1;
    cpu.run(1000);
    expect([cpu.halted, cpu.clock]).toEqual([true, 1000]);
  });
});

describe('compiled code', () => {
  test('follows a change to code in RAM', () => {
    const { cpu, ram } = board([]);
    for (const value of [5, 9]) {
      ram.setUint16(0, 0x7000 | value); // moveq #value,d0
      cpu.pc = 0xff0000;
      cpu.step();
      expect(cpu.d[0]).toBe(value);
    }
  });

  test('follows a change to ROM in that CPU alone', () => {
    const boards = [0, 1].map(() => board([0x7005, 0x60fc]));
    for (const { cpu } of boards) cpu.run(100);
    boards[0].rom.setUint16(START, 0x7009);
    boards[0].cpu.forgetCode();
    for (const { cpu } of boards) cpu.run(200);
    expect(boards.map(({ cpu }) => cpu.d[0])).toEqual([9, 5]);
  });

  test('matches plain stepping through the bus, at every deadline', () => {
    const word = fc.noBias(fc.nat(0xffff));
    const extension = word.map((value) => value & 0xfffe);
    const anyInstruction = fc
      .tuple(word, extension, extension, extension, extension)
      .map((words) => decode((address) => words[address / 2], 0))
      .filter(
        (instruction) => instruction && !/^(b(cc|ra|sr)|j..|rt.)$/.test(instruction.form.mnemonic),
      )
      .map(({ words }) => words);
    const nearBranch = fc
      .tuple(fc.nat(15), fc.integer({ min: -12, max: 12 }))
      .map(([condition, words]) => [0x6000 | (condition << 8) | ((2 * words || 2) & 0xff)]);
    const instruction = fc.oneof({ arbitrary: anyInstruction, weight: 6 }, nearBranch);
    const pointer = fc.constantFrom(
      0xff8000,
      0xfffffe,
      0xfffffffc,
      0x7fe,
      0x500,
      0xc00000,
      0xdffffe,
    );
    const exactly = (length) => ({ minLength: length, maxLength: length });

    const property = fc.property(
      fc.array(instruction, exactly(60)),
      fc.array(fc.noBias(fc.integer()), exactly(8)),
      fc.array(pointer, exactly(7)),
      fc.array(fc.integer({ min: 1, max: 400 }), exactly(12)),
      (instructions, data, pointers, spans) => {
        const [fast, plain] = [0, 1].map(() => board([...instructions.flat(), SPIN]));
        plain.cpu.direct = false;
        for (const { cpu, rom } of [fast, plain]) {
          rom.setUint32(handlerOf(3), 0x508f0000 | RTE); // addq.l #8,sp: drop the long frame
          cpu.sr = 0x2000;
          cpu.d.set(data.map((value) => value & ~1));
          cpu.a.set(pointers);
        }
        for (const span of spans) {
          const deadline = fast.cpu.clock + span;
          fast.cpu.run(deadline);
          const { cpu } = plain;
          while (cpu.clock < deadline) {
            if (cpu.halted || (cpu.stopped && !cpu.entryDue)) cpu.clock = deadline;
            else cpu.step();
          }
          expect(fast.cpu.snapshot()).toEqual(cpu.snapshot());
        }
        expect(fast.accesses).toEqual(plain.accesses);
        expect(Buffer.compare(Buffer.from(fast.ram.buffer), Buffer.from(plain.ram.buffer))).toBe(0);
      },
    );
    fc.assert(property, { seed: 68000, numRuns: 300, endOnFailure: true });
  });
});
