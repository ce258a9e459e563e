import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { buildTrick } from '../../src/cartridge/build-trick.ts';
import { exportRoutine } from '../../src/cartridge/export/index.ts';
import { readSources } from '../../src/cartridge/node.ts';
import { AWKWARD_RADAR } from '../support/edited-trick.ts';
import { clean } from './asm/helpers.ts';

const sources = readSources();
const withRadar = (text) => ({ 'tricks/radar.asm': text });
const hex = (bytes) => Buffer.from(bytes).toString('hex');

describe('the Motorola export assembles alone to the bytes of the source', () => {
  function expectSame(name, files) {
    const [text] = Object.values(exportRoutine(name, files).motorola);
    expect(hex(clean(text).bytes)).toBe(hex(buildTrick(files, name).rom));
    expect(text).toMatch(/Cycles: \d+[^]*Error: [^]*MIT/);
  }
  test.each(['SinCos', 'MapAngle', 'FacingFrame', 'ShadeTiles', 'RemapTiles', 'AnimStep'])(
    '%s',
    (name) => expectSame(name, sources),
  );
  test('an edited routine', () => expectSame('RadarPosition', withRadar(AWKWARD_RADAR)));
});

test('raw tables are big-endian and follow the parameters', () => {
  const parameters = { sineEntries: 3, sineFractionBits: 10 };
  const files = exportRoutine('sincos', sources, { parameters }).bin;
  // Cosine and sine of 0, 30 and 60 degrees, times 1024.
  expect(hex(files['SineTable.bin'])).toBe('040000000377020002000377');
  expect(files['trickbook_sine.txt']).toMatch(/sineEntries = 3[^]*In: +d0\.w/);
});

test('a routine without tables is given as machine code', () => {
  const files = exportRoutine('AnimStep', sources).bin;
  expect(hex(files['trickbook_anim.bin'])).toBe(hex(buildTrick(sources, 'AnimStep').rom));
});

test('the header states registers, licence, and the cycles of the edited code', () => {
  const files = exportRoutine(
    'RadarPosition',
    withRadar('; In: d0.b\nRadarPosition nop\n rts'),
  ).sgdk;
  const header = files['trickbook_radar.h'];
  expect(header).toContain('In: d0.b');
  expect(header).toContain('Cycles: 20 at worst'); // nop is 4 and rts is 16.
  expect(header).toContain(readFileSync('LICENSE', 'utf8').match(/Copyright.*/)[0]);
});

test.each([
  ['RadarPosition oops', /radar.asm:1:15: unknown instruction/],
  ['Renamed rts', /no longer has the label RadarPosition/],
  ['RadarPosition bra.s *', /RadarPosition fails with d0 = 0.*still running/],
  ['RadarPosition moveq #0,d5\n rts', /changes d5/],
  ['RadarPosition rts\n dc.w RadarPosition>>1', /radar.asm:2: cannot export/],
  ['RadarPosition rts\n align 16', /radar.asm:2: cannot export/],
  ['RadarPosition rts\n org $4000\n rts', /radar.asm:3: cannot export/],
])('%j is refused', (text, message) => {
  expect(() => exportRoutine('RadarPosition', withRadar(text)).gas).toThrow(message);
});

test('a trap is refused in favour of the sound routine', () => {
  expect(() => exportRoutine('SinCosMirror', sources).gas).toThrow(/export is SinCos\./);
});
