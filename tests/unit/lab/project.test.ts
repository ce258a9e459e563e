import { expect, test } from 'vitest';
import { readProject, textOf } from '../../../src/widgets/lab/project/project.ts';

const read = (files) =>
  readProject(
    Object.entries(files).map(([path, content]) => ({ path, file: new Blob([content]) })),
  );

const ROM = Uint8Array.from([0, 0xff, 0xfe, 0, 0, 0, 0, 8, 0x60, 0xfe]);

test('a folder is named for itself, and its main file is the one that nothing includes', async () => {
  const project = await read({
    'game/a/header.asm': ' dc.b "SEGA MEGA DRIVE"',
    'game/old.asm': '; include "zed.asm"',
    'game/src/Zed.asm': '\tINCLUDE a\\Header.asm\r\n',
    'game/art/tiles.bin': ROM,
    'game/.git/config': '',
  });
  expect(project).toMatchObject({ name: 'game', kind: 'source', main: 'src/Zed.asm' });
  expect(Object.keys(project.files)).toEqual([
    'a/header.asm',
    'old.asm',
    'src/Zed.asm',
    'art/tiles.bin',
  ]);
});

test.each([
  ['game.GEN', ROM, 'rom'],
  ['game.md', ROM, 'rom'],
  ['game.S', ' nop', 'source'],
  ['game.txt', ' nop', 'source'],
])('%s is opened as it should be', async (name, content, kind) => {
  expect(await read({ [name]: content })).toMatchObject({ name, main: name, kind });
});

test.each([
  [{ 'game.zip': 'PK\x03\x04\0\0' }, /game\.zip.*zip archive/],
  [{ 'README.md': '# Read me, I am not a ROM' }, /not a Mega Drive ROM/],
  [{ 'game.bin': '' }, /empty/],
  [{ 'game.bin': new Uint8Array(4 * 1024 * 1024 + 1) }, /at most/],
  [{ 'game.asm': Buffer.from('\ufeff nop', 'utf16le') }, /UTF-16/],
  [{ 'art/a.png': 'x', 'art/b.png': 'y' }, /no assembly source/],
  [{}, /no assembly source/],
])('what cannot be opened is refused with its cause: %#', async (files, cause) => {
  await expect(read(files)).rejects.toThrow(cause);
});

test('the editor gets text without its byte order mark or carriage returns', () => {
  expect(textOf(Buffer.from('\ufeffa\r\nb\rc'))).toBe('a\nb\nc');
});

test('a folder past the limits is refused before any of it is read', async () => {
  const folder = (count, size) =>
    Array.from({ length: count }, (_, index) => ({ path: `game/${index}.asm`, file: { size } }));
  await expect(readProject(folder(10_001, 1))).rejects.toThrow(/at most 10,000 files/);
  await expect(readProject(folder(65, 1024 * 1024))).rejects.toThrow(/at most 64 MiB/);
});
