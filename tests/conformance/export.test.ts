import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { assemble } from '../../src/asm/index.ts';
import { buildTrick } from '../../src/cartridge/build-trick.ts';
import { Caller, PRESERVED, signedWord } from '../../src/cartridge/call.ts';
import { exportRoutine } from '../../src/cartridge/export/index.ts';
import { readSources } from '../../src/cartridge/node.ts';
import { PUBLIC_ROUTINES } from '../../src/cartridge/routines.ts';
import { AWKWARD_RADAR } from '../support/edited-trick.ts';
import { gnuBuild } from './gnu-tools.ts';

const sources = readSources();
const exported = new Map(PUBLIC_ROUTINES.map(({ name }) => [name, exportRoutine(name, sources)]));
const LINK = 'ld -N -Ttext=0 -e 0 -o out.elf';
const SGDK_ASSEMBLE =
  'gcc -m68000 -x assembler-with-cpp -Wa,--register-prefix-optional,--bitwise-or,--fatal-warnings -Werror -c';

describe('GNU as makes the same bytes of an export as our assembler makes of the source', () => {
  const OTHER = { mapCellSize: 4, mapAngleBits: 8, sineEntries: 64, sineFractionBits: 7 };

  function expectSame(
    name,
    files,
    parameters,
    { gas } = exportRoutine(name, files, { parameters }),
  ) {
    const [source] = Object.values(gas);
    const ours = buildTrick(files, name, { parameters });
    const assembleIt = 'as -m68000 --fatal-warnings -o a.o a.s';
    const theirs = gnuBuild({ 'a.s': source }, assembleIt, `${LINK} a.o`);
    expect(Buffer.from(theirs.rom).toString('hex')).toBe(Buffer.from(ours.rom).toString('hex'));
    expect(theirs.symbols[name]).toBe(ours.symbols[name]);
  }

  test.each(PUBLIC_ROUTINES.map(({ name }) => name))('%s', (name) =>
    expectSame(name, sources, {}, exported.get(name)),
  );
  test.each(['MapAngle', 'SinCos'])('%s, with other parameters', (name) =>
    expectSame(name, sources, OTHER),
  );
  test.each(PUBLIC_ROUTINES)('and so do we, of the Motorola export of $name', ({ name }) => {
    const [source] = Object.values(exported.get(name).motorola);
    expect(Buffer.from(assemble(source).bytes).equals(buildTrick(sources, name).rom)).toBe(true);
  });
  test('an edited routine', () =>
    expectSame('RadarPosition', { 'tricks/radar.asm': AWKWARD_RADAR }, {}));
});

describe('C built by gcc calls the SGDK export', () => {
  const c = (name) => readFileSync(new URL(`c/${name}`, import.meta.url), 'utf8');
  // This edit changes d7, which the entry point must then save.
  const shade = sources['tricks/shade.asm'].replace(/^\.row:/m, '.row: moveq #0,d7');
  const edited = { ...sources, 'tricks/shade.asm': shade, 'tricks/radar.asm': AWKWARD_RADAR };
  const files = Object.assign(
    {},
    ...[...exported.values()].map(({ sgdk }) => sgdk),
    ...['ShadeTiles', 'RadarPosition'].map((name) => exportRoutine(name, edited).sgdk),
  );
  const assembly = Object.keys(files).filter((name) => name.endsWith('.s'));
  const program = gnuBuild(
    { ...files, 'genesis.h': c('genesis.h'), 'caller.c': c('caller.c') },
    `${SGDK_ASSEMBLE} ${assembly.join(' ')}`,
    'gcc -m68000 -O2 -Wall -Wextra -Werror -ffreestanding -I. -c caller.c',
    `${LINK} caller.o ${assembly.join(' ').replaceAll('.s', '.o')}`,
  );

  /** Also checks the calling convention. */
  function callC(name, stack, caller = new Caller(program, name)) {
    const { fault, changed, registers, cycles } = caller.call({}, { stack, junk: true });
    expect(fault).toBeUndefined();
    expect(changed.filter((register) => PRESERVED.includes(register))).toEqual([]);
    const [long] = registers.d;
    return { long, high: long >> 16, low: signedWord(long), cycles };
  }
  const degreesOff = (degrees, dx, dy) =>
    Math.abs(((degrees - (Math.atan2(dy, dx) * 180) / Math.PI + 540) % 360) - 180);
  const OFFSETS = [
    [300, 0],
    [200, 150],
    [-639, 447],
    [-90, -400],
    [17, -230],
  ];

  test.each([
    ['search', 1],
    ['logarithms', 1.1],
    ['divide', 1.1],
    ['cordic', 1.1],
    ['map', 3],
  ])('the angle by %s, in fix16 degrees', (name, tolerance) => {
    for (const [dx, dy] of OFFSETS) {
      expect(degreesOff(callC(name, [dx, dy]).long / 64, dx, dy)).toBeLessThan(tolerance);
    }
  });

  test('the distance, and -1 out of range', () => {
    for (const [dx, dy] of OFFSETS) {
      expect(Math.abs(callC('distance', [dx, dy]).long - Math.hypot(dx, dy))).toBeLessThan(6);
    }
    expect(callC('distance', [640, 0]).long).toBe(-1);
    expect(callC('TB_logAngle', [0, -448]).long).toBe(-1);
  });

  test('sine and cosine, from and to fix16', () => {
    for (let degrees = -360; degrees <= 500; degrees += 43) {
      const radians = (degrees * Math.PI) / 180;
      expect(Math.abs(callC('sine', [degrees * 64]).long - 64 * Math.sin(radians))).toBeLessThan(
        1.01,
      );
      expect(Math.abs(callC('cosine', [degrees * 64]).long - 64 * Math.cos(radians))).toBeLessThan(
        1.01,
      );
    }
  });

  test('angles convert', () => {
    const byteAngles = [0, 90, -90, 359.5, 1].map(
      (degrees) => callC('byteAngle', [degrees * 64]).long,
    );
    expect(byteAngles).toEqual([0, 64, 192, 0, 1]);
    expect(callC('sineAngle', [192]).long).toBe(270);
  });

  test('a radar marker and a facing picture', () => {
    expect(callC('TB_radarPosition', [64])).toMatchObject({ high: 160, low: 216 });
    const facing = [0, 64, 96, 160, 224].map((angle) => callC('facing', [angle]).long);
    expect(facing).toEqual([0x000, 0x800, 0x410, 0x411, 0x401]);
  });

  test('tiles are shaded through pointers', () => {
    expect(callC('shade', [0xf9a80fcd, 0x32107705]).long >>> 0).toBe(0xc89808c8);
    expect(callC('remap', [0x55503000, 0x07002000]).long >>> 0).toBe(0x51502000);
    expect(callC('rampTop', []).long).toBe(0x6ae);
  });

  test('an animation record is stepped', () => {
    expect([0, 1, 2].map((method) => callC('animate', [method]).long)).toEqual([4, 4, 3]);
  });

  test.each(PUBLIC_ROUTINES)(
    'the entry point of $name keeps the convention',
    ({ name, inputs }) => {
      const stack = inputs.map(({ type }, i) => (type === 'word' ? 1 : 0xff1000 + 0x100 * i));
      expect(callC(`TB_${name[0].toLowerCase()}${name.slice(1)}`, stack).cycles).toBeGreaterThan(0);
    },
  );
});
