import { describe, expect, test } from 'vitest';
import { buildCartridge, requireBuilt } from '../../../src/cartridge/build.ts';
import { symbol } from '../../../src/cartridge/cartridge.ts';
import { cutListing } from '../../../src/cartridge/listing.ts';
import { demoCartridge, readSources } from '../../../src/cartridge/node.ts';

const sources = readSources();
const rom = Buffer.from(demoCartridge().rom);

describe('the cartridge', () => {
  test('has each field of the header where Sega put it', () => {
    expect(rom.toString('ascii', 0x100, 0x110)).toBe('SEGA MEGA DRIVE ');
    expect(rom.toString('ascii', 0x120, 0x150).trimEnd()).toBe('TRICKBOOK');
    expect(rom.toString('ascii', 0x150, 0x180).trimEnd()).toBe('TRICKBOOK');
    expect(rom.toString('ascii', 0x180, 0x18e)).toMatch(/^GM .{8}-\d\d$/);
    expect(rom.toString('ascii', 0x190, 0x1a0).trimEnd()).toBe('J');
    const longs = [0x1a0, 0x1a4, 0x1a8, 0x1ac].map((address) => rom.readUInt32BE(address));
    expect(longs).toEqual([0, rom.length - 1, 0xff0000, 0xffffff]);
    expect(rom.toString('ascii', 0x1f0, 0x200).trimEnd()).toBe('JUE');
  });

  test('carries the sum of its words', () => {
    let sum = 0;
    for (let address = 0x200; address < rom.length; address += 2) sum += rom.readUInt16BE(address);
    expect(rom.readUInt16BE(0x18e)).toBe(sum % 0x10000);
  });

  test('points every vector at an even address in its code', () => {
    for (let vector = 1; vector < 64; vector++) {
      const target = rom.readUInt32BE(vector * 4);
      expect(target % 2 === 0 && target >= 0x200 && target < rom.length, `${vector}`).toBe(true);
    }
  });

  test.each(['NoSuchThing', 'constructor'])('names the unknown symbol %s', (name) => {
    expect(() => symbol(demoCartridge(), name)).toThrow(`"${name}"`);
  });
});

describe('a build', () => {
  test('is the same from sources saved with CRLF and a byte order mark', () => {
    const saved = Object.entries(sources).map(([path, text]) => [
      path,
      `\uFEFF${text.replaceAll('\n', '\r\n')}`,
    ]);
    expect(rom.equals(requireBuilt(buildCartridge(Object.fromEntries(saved))).rom)).toBe(true);
  });

  test('reports a mistake in code or art at its line', () => {
    const code = buildCartridge({ ...sources, 'system/pad.asm': '\n  moveq #999,d0\n' });
    expect(code.errors).toContainEqual(
      expect.objectContaining({ file: 'system/pad.asm', line: 2 }),
    );
    expect(() => requireBuilt(code)).toThrow('system/pad.asm:2:');
    const art = buildCartridge({ ...sources, 'art/new.art': '\n\nnonsense Foo\n' });
    expect(art.errors).toMatchObject([{ file: 'art/new.art', line: 3 }]);
  });

  test('says so when there is no main file', () => {
    expect(buildCartridge({}).errors).toMatchObject([{ file: 'main.asm' }]);
  });
});

describe('a listing', () => {
  const lines = [
    '; About the file.',
    '',
    '; First: its header.',
    'First:',
    '        nop',
    '',
    '; A remark between two steps.',
    '.local:',
    '        nop',
    'SecondEntry:',
    '        rts',
    '',
    '; Table: its header.',
    'Table   dc.w 1',
    '',
  ];
  const files = { 'notes.art': 'First', 'a.asm': lines.join('\n') };
  const span = (...rest) => {
    const { firstLine, lastLine } = cutListing(files, ...rest);
    return [firstLine, lastLine];
  };

  test('runs from its header to the next routine, with a second entry point kept', () => {
    const text = lines.slice(2, 11).join('\n');
    expect(cutListing(files, 'First')).toEqual({ file: 'a.asm', firstLine: 3, lastLine: 11, text });
  });

  test('can start at a second entry, end the file, lose its header or span two labels', () => {
    expect(span('SecondEntry')).toEqual([10, 11]);
    expect(span('Table')).toEqual([13, 14]);
    expect(span('First', { header: false })).toEqual([4, 11]);
    expect(span('First', { through: 'Table' })).toEqual([3, 14]);
  });

  test('ignores letter case and line endings', () => {
    const saved = { 'a.asm': `\uFEFF${lines.join('\r\n')}` };
    expect(cutListing(saved, 'FIRST')).toEqual(cutListing(files, 'First'));
  });

  test('names a label that is missing, or out of order', () => {
    expect(() => cutListing(files, 'Firs')).toThrow('"Firs"');
    expect(() => cutListing(files, 'Table', { through: 'First' })).toThrow('not below it');
  });

  test('holds the very line that was assembled at its label', () => {
    const { lines: records, symbols } = demoCartridge();
    for (const label of ['Boot', 'VramAlloc', 'AnimStep', 'TrackEnemy']) {
      const record = records.find(({ address }) => address === symbols[label]);
      const { file, firstLine, lastLine } = cutListing(sources, label);
      expect(record.file).toBe(file);
      expect(record.line > firstLine && record.line < lastLine).toBe(true);
    }
  });
});
