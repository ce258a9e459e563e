import { describe, expect, test } from 'vitest';
import { Code, CONTROL, DATA, RAM, setUp } from './console.ts';

const vramAt = (machine, from, length) => [...machine.vdp.vram.subarray(from, from + length)];

describe('the data port', () => {
  test('writes words at the address, which steps by the increment', () => {
    const { machine, write } = setUp({ registers: { 15: 4 } });
    write(Code.vram, 0xc100, [0x1234, 0x5678]);
    expect(vramAt(machine, 0xc100, 6)).toEqual([0x12, 0x34, 0, 0, 0x56, 0x78]);
  });

  test('swaps the bytes at an odd address, and doubles a byte write', () => {
    const { machine, bus, write } = setUp();
    write(Code.vram, 1, [0x1234]);
    bus.write8(DATA, 0xab);
    expect(vramAt(machine, 0, 4)).toEqual([0x34, 0x12, 0xab, 0xab]);
  });

  test.each([
    ['VRAM', Code.vram, Code.readVram, 0xffff],
    ['CRAM', Code.cram, Code.readCram, 0x0eee],
    ['VSRAM', Code.vsram, Code.readVsram, 0x07ff],
  ])('reads back the bits that %s stores', (_, writeCode, readCode, bits) => {
    const { bus, write, command } = setUp();
    write(writeCode, 6, [0xffff, 0]);
    command(readCode, 6);
    expect([bus.read16(DATA), bus.read16(DATA)]).toEqual([bits, 0]);
  });

  test('loses a word written after a read command or a register write', () => {
    const { machine, bus, write, command, setRegister } = setUp();
    write(Code.readVram, 0, [0x1111]);
    command(Code.vram, 0);
    setRegister(15, 2);
    bus.write16(DATA, 0x2222);
    expect(machine.vdp.vram.every((byte) => byte === 0)).toBe(true);
  });

  test('holds the CPU once four words wait in the FIFO, but not in a blank', () => {
    const { machine, bus, command, runToLine } = setUp({ registers: { 1: 0x54 } });
    const cyclesFor = (words) => {
      const start = machine.cycles;
      for (let i = 0; i < words; i++) bus.write16(DATA, i);
      return machine.cycles - start;
    };
    command(Code.vram, 0);
    expect(cyclesFor(100)).toBe(0);
    runToLine(10);
    expect(cyclesFor(4)).toBe(0);
    expect(bus.read16(CONTROL) & 0x300).toBe(0x100);
    // Nine words a line, and a line is 488.6 cycles.
    expect(cyclesFor(90) / 4886).toBeCloseTo(1, 2);
  });
});

describe('the control port', () => {
  test('takes a register write as the second half of a command, unless the status was read', () => {
    const { machine, bus, setRegister } = setUp();
    bus.write16(CONTROL, 0x4000);
    setRegister(7, 1);
    expect(machine.vdp.registers[7]).toBe(0);
    bus.write16(CONTROL, 0x4000);
    bus.read16(CONTROL);
    setRegister(7, 1);
    expect(machine.vdp.registers[7]).toBe(1);
  });
});

describe('DMA', () => {
  test('copies words from RAM, and leaves its registers at the end of them', () => {
    const { machine, command, setDma } = setUp();
    machine.poke32(RAM, 0x01020304);
    setDma(2, RAM >> 1);
    command(Code.vram | Code.dma, 0x20);
    expect(vramAt(machine, 0x20, 5)).toEqual([1, 2, 3, 4, 0]);
    expect([...machine.vdp.registers.subarray(19)]).toEqual([0, 0, 0x02, 0x80, 0x7f]);
  });

  test('wraps its source within 128 kB', () => {
    const { machine, command, setDma } = setUp();
    machine.poke16(0xfffffe, 0xaaaa);
    machine.poke16(0xfe0000, 0xbbbb);
    setDma(2, 0xfffffe >> 1);
    command(Code.vram | Code.dma, 0);
    expect(vramAt(machine, 0, 4)).toEqual([0xaa, 0xaa, 0xbb, 0xbb]);
  });

  test('does nothing while register 1 disables it', () => {
    const { machine, command, setDma } = setUp({ registers: { 1: 0x04 } });
    machine.poke16(RAM, 0xffff);
    setDma(1, RAM >> 1);
    command(Code.vram | Code.dma, 0);
    expect(vramAt(machine, 0, 2)).toEqual([0, 0]);
  });

  // The bytes a line are those of Sega's manual.
  test.each([
    ['H40 blank', 0x81, -30, 205],
    ['H32 blank', 0x00, -30, 167],
    ['H40 picture', 0x81, 20, 18],
    ['H32 picture', 0x00, 20, 16],
  ])('freezes the CPU for a transfer in the %s', (_, mode4, line, bytesPerLine) => {
    const { machine, command, setDma, runToLine } = setUp({ registers: { 1: 0x54, 12: mode4 } });
    const seen = [];
    machine.vdp.dma.onStart = (transfer) => seen.push(transfer);
    runToLine(line);
    const start = machine.cycles;
    setDma(bytesPerLine * 5, RAM >> 1);
    command(Code.vram | Code.dma, 0x400);
    const cycles = machine.cycles - start;
    expect(cycles / 4886).toBeCloseTo(1, 2);
    const bytes = bytesPerLine * 10;
    const where = { source: RAM, target: 'vram', address: 0x400, line, endLine: line + 10 };
    expect(seen).toEqual([{ kind: 'transfer', bytes, cycles, ...where }]);
  });

  test('carries a long transfer over several frames', () => {
    const { machine, command, setDma, runFrames } = setUp({ registers: { 1: 0x54 } });
    machine.ram.fill(0x77);
    setDma(0x4000, RAM >> 1);
    command(Code.vram | Code.dma, 0);
    const { pc } = machine.cpu;
    // A frame moves 37 × 205 + 225 × 18 = 11,635 bytes.
    runFrames(2);
    expect(machine.vdp.vram.indexOf(0) / (2 * 11_635)).toBeCloseTo(1, 1);
    expect(machine.cpu.pc).toBe(pc);
    runFrames(1);
    expect(machine.vdp.vram.indexOf(0)).toBe(0x8000);
    expect(machine.cpu.pc).not.toBe(pc);
  });

  test('fills with the high byte, busy for its time while the CPU runs on', () => {
    const { machine, bus, write, setDma, runToLine } = setUp({ registers: { 15: 1 } });
    setDma(2047, 0, 0x80);
    write(Code.vram | Code.dma, 0x100, [0x5a5a]);
    expect(machine.vdp.vram.indexOf(0, 0x100)).toBe(0x100 + 2048);
    expect(machine.cycles).toBe(0);
    runToLine(-38 + 9);
    expect(bus.read16(CONTROL) & 2).toBe(2);
    runToLine(-38 + 11);
    expect(bus.read16(CONTROL) & 2).toBe(0);
  });

  test('copies within VRAM', () => {
    const { machine, write, command, setDma, setRegister } = setUp();
    write(Code.vram, 0x10, [0x0102, 0x0304]);
    setRegister(15, 1);
    setDma(4, 0x10, 0xc0);
    command(0x30, 0x40);
    expect(vramAt(machine, 0x40, 5)).toEqual([1, 2, 3, 4, 0]);
  });
});
