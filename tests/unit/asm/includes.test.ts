import { expect, test } from 'vitest';
import { projectReader } from '../../../src/asm/index.ts';
import { clean, errorsOf, words } from './helpers.ts';

const read = projectReader({
  'data.asm': ' dc.b 1',
  'src/data.asm': ' dc.b 2',
  'src/beside.asm': ' dc.b 3',
  'src/Player.asm': ' include "data.asm"\n include beside.asm\n include "../src/data.asm"',
  'src/broken.asm': '\n include "gone.asm"',
  'art/Tiles.bin': Uint8Array.of(0, 0xff, 0x0d, 0x0a),
  'loop.asm': ' include "loop.asm"',
});

test('an include is looked for from the root, then beside the file that includes it', () => {
  expect(words(' include "src/Player.asm"', { read })).toBe('0103 02');
});

test('paths may have backslashes and any letter case', () => {
  expect(words(' INCLUDE ".\\SRC\\player.ASM"', { read })).toBe('0103 02');
  expect(words('m macro\n incbin "ART\\tiles.bin"\n endm\n m', { read })).toBe('00ff 0d0a');
});

test('incbin takes a start and a length', () => {
  const source = ' incbin "art/Tiles.bin",1,2\n dc.w filesize("art/Tiles.bin")';
  expect(words(source, { read })).toBe('ff0d 0004');
  expect(errorsOf(' incbin "art/Tiles.bin",1,4', { read })).toEqual([
    'a.asm:1:9: this file has only 4 bytes',
  ]);
});

test('the line map names the included file', () => {
  expect(clean(' include "data.asm"', { read }).lines).toEqual([
    { file: 'data.asm', line: 1, address: 0, length: 1 },
  ]);
});

test('a missing file is named, with the places tried', () => {
  expect(errorsOf(' include "src/broken.asm"', { read })).toEqual([
    'src/broken.asm:2:10: cannot find the file "gone.asm" (looked for gone.asm, src/gone.asm)',
  ]);
});

test('a reader that throws gives an error at the line', () => {
  const failing = () => {
    throw new Error('permission denied');
  };
  expect(errorsOf(' incbin x', { read: failing })).toEqual([
    'a.asm:1:9: cannot read "x": permission denied',
  ]);
});

test('a file that includes itself is refused', () => {
  expect(errorsOf(' include "loop.asm"', { read })).toEqual([
    expect.stringMatching(/^loop.asm:1:10: .*nested over 100 deep/),
  ]);
});
