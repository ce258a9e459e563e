import { gzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { romProblem } from '../../../src/emu/index.ts';
import { rom } from './console.ts';

const cartridge = new Uint8Array(0x4000);
cartridge.set([0, 0xff, 0xfe, 0, 0, 0, 2, 0]);
cartridge.set(Buffer.from('SEGA MEGA DRIVE'), 0x100);
const half = (odd) => cartridge.filter((_, i) => (i & 1) === odd);

test('a cartridge is accepted, and so is a small program with no header', () => {
  expect([romProblem(cartridge), romProblem(rom().bytes)]).toEqual([undefined, undefined]);
});

test.each([
  ['empty', new Uint8Array()],
  ['at most 4,194,304', new Uint8Array(4 * 1024 * 1024 + 1)],
  ['zip archive', zipSync({ 'game.md': cartridge })],
  ['gzip archive', gzipSync(cartridge)],
  ['interleaved .smd', Buffer.concat([new Uint8Array(512), half(1), half(0)])],
  ['bytes swapped', Buffer.from(cartridge).swap16()],
  ['cut short', cartridge.subarray(0, 0x180)],
  ['too short', Buffer.from('hi')],
  ['not a Mega Drive ROM', Buffer.from('# Notes\n\nA .md file may be Markdown.\n')],
  ['not a Mega Drive ROM', new Uint8Array(0x8000)],
])('the message says "%s"', (cause, bytes) => {
  expect(romProblem(bytes)).toContain(cause);
});
