/** Small consoles for tests: a program with vectors around it, and a hand on the VDP's ports. */
import { assemble, formatError } from '../../../src/asm/index.ts';
import { Machine } from '../../../src/emu/index.ts';

export const DATA = 0xc00000;
export const CONTROL = 0xc00004;
export const COUNTER = 0xc00008;
export const RAM = 0xff0000;
export const Code = { vram: 1, cram: 3, vsram: 5, readVram: 0, readCram: 8, readVsram: 4, dma: 32 };
export const Table = { a: 0xc000, b: 0xe000, window: 0xb000, sprites: 0xf800, scroll: 0xfc00 };

/** Display off, DMA on, H40, 64×32 planes, the tables above, and an increment of 2. */
const REGISTERS = [4, 0x14, 0x30, 0x2c, 7, 0x7c, 0, 0, 0, 0, 255, 0, 0x81, 0x3f, 0, 2, 1, 0, 0];

export function rom({ main = '', line = '', frame = '' } = {}) {
  const { bytes, errors, symbols } = assemble(`
    dc.l $FFFE00,Start
    dcb.l 26,Start
    dc.l Line,Start,Frame
Start: lea $C00000,a0
    lea $C00004,a1
    lea $FF0000,a2
    ${main}
Idle: bra.s Idle
Line: ${line}
    rte
Frame: ${frame}
    rte`);
  if (errors.length > 0) throw new Error(errors.map(formatError).join('\n'));
  return { bytes, symbols };
}

/** A machine that has not run yet, with its VDP set up; `registers` overrides by number. */
export function setUp({ registers = {}, pal = false, ...program } = {}) {
  const { bytes, symbols } = rom(program);
  const machine = new Machine(bytes, { tmss: false, pal });
  const { bus } = machine;
  const setRegister = (index, value) => bus.write16(CONTROL, 0x8000 | (index << 8) | value);
  const command = (code, address) => {
    bus.write16(CONTROL, ((code & 3) << 14) | (address & 0x3fff));
    bus.write16(CONTROL, ((code & 0x3c) << 2) | (address >> 14));
  };
  const write = (code, address, words) => {
    command(code, address);
    for (const word of words) bus.write16(DATA, word);
  };
  const setDma = (length, source, mode = 0) => {
    const values = [length, length >> 8, source, source >> 8, (source >> 16) | mode];
    values.forEach((value, i) => setRegister(19 + i, value & 255));
  };
  const runToLine = (line) => {
    while (machine.vdp.line !== line) machine.runLine();
  };
  const runFrames = (count, options) => {
    for (let i = 0; i < count; i++) machine.runFrame(options);
  };
  const pixel = (x, y) => machine.screen.pixels[y * machine.screen.width + x];
  REGISTERS.forEach((value, index) => setRegister(index, registers[index] ?? value));
  return {
    machine,
    bus,
    symbols,
    setRegister,
    command,
    write,
    setDma,
    runToLine,
    runFrames,
    pixel,
  };
}

export const solidTile = (colour) => Array(16).fill(colour * 0x1111);

/** Sprite table entries, linked in order. */
export const spriteTable = (sprites) =>
  sprites.flatMap(({ x, y, size = 0, entry = 1 }, i) => [
    y + 128,
    (size << 8) | (i + 1 < sprites.length ? i + 1 : 0),
    entry,
    x + 128,
  ]);

export const BLACK = 0xff000000;
export const RED = 0xff0000ff;
export const GREEN = 0xff00ff00;
