// Packs the checkout, installs the file elsewhere, and uses it as a stranger would.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';

const cwd = mkdtempSync(join(tmpdir(), 'trickbook package '));
// Without the checkout's own tools on the path, `node` is the machine's, which may be Node 20.
const PATH = process.env.PATH.split(delimiter)
  .filter((folder) => !folder.includes('node_modules'))
  .join(delimiter);
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_(?!config_(registry|cache))/.test(name),
);
const env = { ...Object.fromEntries(inherited), PATH };
const TRICKBOOK = join(cwd, 'node_modules/.bin/trickbook');

const run = (command, args, input = '') =>
  execFileSync(command, args, { cwd, env, input, encoding: 'utf8' });
const trickbook = (line, input = '') => run(TRICKBOOK, line.split(' '), input);
const write = (path, text) => writeFileSync(join(cwd, path), text);

beforeAll(() => {
  execFileSync('npm', ['pack', '--silent', '--pack-destination', cwd]);
  const [packed] = readdirSync(cwd);
  write('package.json', '{ "type": "module" }');
  run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', `./${packed}`]);
});
afterAll(() => rmSync(cwd, { recursive: true }));

test('asm, run, call and export work', () => {
  write('a.asm', '\trts');
  trickbook('asm a.asm -o a.bin');
  expect(readFileSync(join(cwd, 'a.bin'), 'hex')).toBe('4e75');
  trickbook('run --frames 10 --png a.png');
  expect(readFileSync(join(cwd, 'a.png'), 'latin1')).toMatch(/^\x89PNG/);
  expect(trickbook('call SinCos', '90 0')).toMatch(/^0 16384 \d+\n$/);
  trickbook('export SinCos --for sgdk -o src');
  expect(readdirSync(join(cwd, 'src'))).toContain('trickbook_sine.h');
  expect(trickbook('--help')).toContain('Usage: trickbook');
});

test('serve shows every chapter, with its scripts and the ROM', async () => {
  const server = spawn(TRICKBOOK, ['serve', '--port', '0'], { cwd, env });
  try {
    const [line] = await once(server.stdout, 'data');
    const [url] = /http:\S+/.exec(line);
    const chapters = readdirSync('content').filter((name) => name.endsWith('.mdx'));
    const assets = readdirSync('dist/assets').map((name) => `assets/${name}`);
    for (const path of [
      '',
      'trickbook.bin',
      ...chapters.map((name) => name.replace('.mdx', '.html')),
      ...assets,
    ]) {
      expect([path, (await fetch(url + path, { method: 'HEAD' })).status]).toEqual([path, 200]);
    }
  } finally {
    server.kill();
  }
});

test('the unit test in docs/library.md is ten lines, and passes', () => {
  const [, example] = /```js\n([^]*?)\n```/.exec(readFileSync('docs/library.md', 'utf8'));
  expect(example.split('\n')).toHaveLength(10);
  write('abs.test.mjs', example);
  expect(run('node', ['--test', '--test-reporter=tap', 'abs.test.mjs'])).toContain('# pass 1');
});

test('the library has types', () => {
  write(
    'typed.ts',
    `import { build, call } from 'trickbook';
     import { assemble } from 'trickbook/asm';
     import { Machine } from 'trickbook/emu';
     export const frame: number = new Machine(assemble('').bytes).frame;
     // @ts-expect-error: there is no such register
     call(build(''), 'Go', { d8: 1 });`,
  );
  const tsc = resolve('node_modules/typescript/bin/tsc');
  expect(run('node', [tsc, '--noEmit', '--strict', '--module', 'nodenext', 'typed.ts'])).toBe('');
});
