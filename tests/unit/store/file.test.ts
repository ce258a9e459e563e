import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeWorkFile, readWorkFile, writeWorkFile } from '../../../src/widgets/store/file.ts';
import { Refusal } from '../../../src/widgets/store/format.ts';
import { entry, MemoryShelf, openTab, textsOf } from './shelf.ts';

const SEEDED = { seed: 68000, numRuns: 150 };
const load = async (tab, text) => mergeWorkFile(tab, await readWorkFile(new Blob([text])));
const fileOf = (fields) => JSON.stringify({ format: 'trickbook-work', version: 1, ...fields });

async function tabWith(texts, shelf?) {
  const tab = await openTab(shelf);
  for (const [key, text] of Object.entries(texts)) tab.put(key, entry(text));
  await tab.settled;
  return tab;
}

test('loading replaces nothing, loses nothing, and adds nothing the second time', async () => {
  const keys = fc.constantFrom('edit:a', 'edit:b', 'exercise:c', 'aside:1:edit:a');
  const work = fc.dictionary(keys, fc.string({ unit: 'binary', maxLength: 4 }));
  const property = fc.asyncProperty(work, work, async (mine, theirs) => {
    const shelf = new MemoryShelf();
    const file = writeWorkFile(await tabWith(theirs));
    await load(await tabWith(mine, shelf), file);
    const tab = await openTab(shelf);
    for (const [key, text] of Object.entries(mine)) {
      expect(tab.entries.value.get(key).text).toBe(text);
    }
    const texts = textsOf(tab);
    expect(texts).toEqual(expect.arrayContaining(Object.values(theirs)));
    await load(tab, file);
    expect(textsOf(tab)).toEqual(texts);
  });
  await fc.assert(property, SEEDED);
});

test('a file saved again with a BOM and CRLF loads the same', async () => {
  const file = writeWorkFile(await tabWith({ 'edit:a': 'one\ntwo' }));
  const tab = await openTab();
  await load(tab, `\uFEFF${file.replaceAll('\n', '\r\n')}`);
  expect(textsOf(tab)).toEqual(['one\ntwo']);
});

test('what this release cannot read goes through a file unharmed', async () => {
  const unread = { 'trickbook:2:edit:a': '[1]', 'trickbook:1:edit:b': '{"te' };
  const shelf = new MemoryShelf();
  await load(await openTab(shelf), writeWorkFile(await openTab(new MemoryShelf(unread))));
  expect(shelf.values).toEqual(unread);
});

test('one damaged entry is kept as text, and the rest load', async () => {
  const tab = await openTab();
  await load(tab, fileOf({ entries: { 'edit:a': { text: 5 }, 'edit:b': entry('good') } }));
  expect(textsOf(tab)).toEqual(['good', '{"text":5}']);
});

test.each([
  ['', /not a file of work/],
  [fileOf({ entries: {} }).slice(0, -3), /cut short/],
  [fileOf({ version: 2 }), /newer edition/],
  [fileOf({ entries: 3 }), /damaged/],
  [fileOf({ entries: { ...Array(2001).fill(0) } }), /more than 2000/],
  [new Uint8Array(32 * 1024 * 1024 + 1), /over 32 MiB/],
])('a bad file is refused with its cause: %#', async (content, cause) => {
  await expect(readWorkFile(new Blob([content]))).rejects.toThrow(cause);
});

test("any file is loaded or refused, and the reader's own work stays", async () => {
  const entries = fc.dictionary(fc.oneof(fc.string(), fc.constant('edit:a')), fc.jsonValue());
  const files = fc.oneof(fc.uint8Array(), fc.json(), fc.record({ entries }).map(fileOf));
  const property = fc.asyncProperty(files, async (file) => {
    const tab = await tabWith({ 'edit:a': 'mine' });
    await load(tab, file).catch((error) => expect(error).toBeInstanceOf(Refusal));
    expect(tab.entries.value.get('edit:a').text).toBe('mine');
  });
  await fc.assert(property, SEEDED);
});
