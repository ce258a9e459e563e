// SingleStepTests/m68000 (MIT), as JSON Lines: one instruction from a random state, per case.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { Cpu } from '../../src/emu/m68k/cpu.ts';

const folder = process.env.M68000_VECTORS ?? '../shared/m68000-vectors';
const files = readdirSync(folder).filter((name) => name.endsWith('.jsonl.gz'));

function flatCpu() {
  const memory = new Map();
  const read16 = (address) => memory.get(address) ?? 0;
  const shift = (address) => (address & 1 ? 0 : 8);
  const cpu = new Cpu({
    ram: new DataView(new ArrayBuffer(0)),
    rom: new DataView(new ArrayBuffer(0)),
    completesTas: true,
    read16,
    fetch16: read16,
    read8: (address) => (read16(address & ~1) >> shift(address)) & 0xff,
    write16: (address, value) => memory.set(address, value),
    write8(address, value) {
      const kept = read16(address & ~1) & ~(0xff << shift(address));
      memory.set(address & ~1, kept | (value << shift(address)));
    },
    acknowledge() {},
  });
  cpu.direct = false;
  return { cpu, memory, powerOn: cpu.snapshot() };
}

const registersOf = ({ d, a, usp, ssp, sr, pc }) => {
  const unsigned = (values) => Array.from(values, (value) => value >>> 0);
  return { d: unsigned(d), a: unsigned(a).slice(0, 7), usp, ssp, sr, pc };
};
const contentsOf = (ram) => [...ram].filter(([, word]) => word).sort(([a], [b]) => a - b);

/** What must match. After an address error: the handler, the access address and the opcode. */
function judged(state, ram, cycles, addressError) {
  if (!addressError) return { ...registersOf(state), ram: contentsOf(ram), cycles };
  const frame = [2, 4, 6].map((offset) => ram.get((state.ssp + offset) & 0xffffff));
  return { pc: state.pc, ssp: state.ssp, frame };
}

test('all the vector files are there', () => expect(files).toHaveLength(127));

test.each(files)('%s', (file) => {
  const lines = gunzipSync(readFileSync(join(folder, file)))
    .toString()
    .trim()
    .split('\n');
  const { cpu, memory, powerOn } = flatCpu();
  expect(lines).toHaveLength(1000);
  for (const line of lines) {
    const { name, before, after, cycles, addressError } = JSON.parse(line);
    const { d, a, ram, sr, ...pointers } = before;
    memory.clear();
    for (const [address, word] of ram) memory.set(address, word);
    cpu.restore(powerOn);
    cpu.d.set(d);
    cpu.a.set(a);
    Object.assign(cpu, { sr }, pointers);
    cpu.step();

    const actual = judged(cpu, memory, cpu.clock, addressError);
    const expected = judged(after, new Map(after.ram), cycles, addressError);
    // Comparing text first spares 127,000 deep comparisons.
    if (JSON.stringify(actual) !== JSON.stringify(expected)) expect(actual, name).toEqual(expected);
  }
});
