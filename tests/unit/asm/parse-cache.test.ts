import { expect, test } from 'vitest';
import { ParseCache } from '../../../src/asm/index.ts';
import { errorsOf, words } from './helpers.ts';

test('a cached line takes the values that its symbols have now', () => {
  const cache = new ParseCache();
  const source = ' moveq #N,d0\n bra.s End\n dcb.w N,N+1\nEnd: rts';
  expect(words(source, { cache, defines: { N: 1 } })).toBe('7001 6002 0002 4e75');
  expect(words(source, { cache, defines: { N: 2 } })).toBe('7002 6004 0003 0003 4e75');
});

test('a cached line follows a name that has become a register, and back', () => {
  const cache = new ParseCache();
  expect(words('x equ 4\n clr.w x', { cache })).toBe('4279 0000 0004');
  expect(words('x equr d3\n clr.w x', { cache })).toBe('4243');
  expect(words('x equr d5\n clr.w x', { cache })).toBe('4245');
  expect(words('x equ 4\n clr.w x', { cache })).toBe('4279 0000 0004');
});

test('an included file is read again when it has changed', () => {
  const cache = new ParseCache();
  expect(words(' include "a.asm"', { cache, read: () => ' nop' })).toBe('4e71');
  expect(words(' include "a.asm"', { cache, read: () => ' rts' })).toBe('4e75');
});

test('a file that was read in advance keeps its macros and its mistakes', () => {
  const cache = new ParseCache();
  const good = 'wipe macro what\n clr.w what\n endm\n wipe d2';
  cache.prepare('source.asm', good);
  expect(words(good, { cache })).toBe('4242');

  cache.prepare('source.asm', ' moveq #1,a0');
  expect(String(errorsOf(' moveq #1,a0', { cache }))).toMatch(/illegal addressing mode/);
});
