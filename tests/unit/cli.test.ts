import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';

const cwd = mkdtempSync(join(tmpdir(), 'trickbook cli '));
afterAll(() => rmSync(cwd, { recursive: true }));

const trickbook = (line, input = '') =>
  spawnSync(process.execPath, [resolve('src/cli/main.ts'), ...line.split(' ')], {
    cwd,
    input,
    encoding: 'utf8',
  });
const read = (path, encoding = 'utf8') => readFileSync(join(cwd, path), encoding);

function write(files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
}

function expectRefusal({ status, stderr }, message) {
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(status).toBe(1);
}

test('--help lists the commands', () => {
  expect(trickbook('--help').stdout).toMatch(/serve[^]*asm[^]*run[^]*call[^]*export/);
});

test('a bad option is named', () => {
  expectRefusal(trickbook('run --frames ten'), /--frames.*whole number/);
});

describe('asm', () => {
  test('assembles a project as Windows saved it', () => {
    write({
      'game/main.asm': '\ufeffStart:\r\n\tinclude "SRC\\player.asm"\r\n\tdc.b LIVES\r\n',
      'game/src/Player.asm': '\tinclude "data.asm"\r\n',
      'game/data.asm': '\trts\r\n',
      'game/src/data.asm': '\tnop\r\n',
    });
    const result = trickbook('asm game/main.asm -o out/a.bin -D LIVES=$10 --symbols a.json');
    expect(result).toMatchObject({ status: 0, stderr: '' });
    expect(read('out/a.bin', 'hex')).toBe('4e7510');
    expect(JSON.parse(read('a.json'))).toEqual({ LIVES: 16, Start: 0 });
  });

  test('prints each error with its place, and writes nothing', () => {
    write({ 'bad.asm': ' nop\n moveq #300,d0\n include "gone.asm"' });
    const result = trickbook('asm bad.asm -o bad.bin');
    expectRefusal(result, /^bad.asm:2:9: 300 .*\nbad.asm:3:10: cannot find the file "gone.asm"\n$/);
    expect(existsSync(join(cwd, 'bad.bin'))).toBe(false);
  });

  test('names a missing source', () => {
    expectRefusal(trickbook('asm nothing.asm -o x'), 'nothing.asm: no such file');
  });

  test('will not write over its source', () => {
    write({ 'keep.asm': ' nop' });
    expectRefusal(trickbook('asm keep.asm -o ./keep.asm'), 'is one of the sources');
    expect(read('keep.asm')).toBe(' nop');
  });
});

describe('call', () => {
  test('answers each line, however it was saved', () => {
    const { stdout } = trickbook('call SinCos', '\ufeff0 0\r\n\r\n 180\t0\r\n$10E,0\n-1 0');
    expect(stdout).toMatch(/^16384 0 \d+\n-16384 0 \d+\n0 -16384 \d+\n0 0 \d+\n$/);
  });

  test('runs an edited source with other parameters, and stops at a bad line', () => {
    write({ 'mine.asm': 'MapAngle moveq #ANGLE_BITS,d0\n rts' });
    const result = trickbook(
      'call MapAngle --source mine.asm --set mapAngleBits=5',
      '1 2\n1.5 2\n',
    );
    expect(result.stdout).toBe('5 2 20\n');
    expectRefusal(result, 'line 2: "1.5" is not a whole number');
  });

  test('lists the routines when given an unknown one', () => {
    expectRefusal(trickbook('call Atan'), /no routine "Atan".*SinCos, SearchAngle/);
  });
});

describe('export', () => {
  test('follows parameters, and keeps a file that it would replace', () => {
    write({ 'tables/SineTable.bin': 'mine' });
    const { stdout } = trickbook('export SinCos --for bin -o tables --set sineEntries=64');
    expect(read('tables/SineTable.bin', null)).toHaveLength(64 * 4);
    expect(read('tables/SineTable.bin.old1')).toBe('mine');
    expect(stdout).toContain('SineTable.bin.old1');
  });

  test('names a parameter that is out of range', () => {
    expectRefusal(trickbook('export MapAngle --for gas -o x --set mapCellSize=7'), 'one of 4, 8');
  });
});
