// Readers have work in these forms. The files in version-1/ are never changed or made again.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mergeWorkFile, readWorkFile } from '../../../src/widgets/store/file.ts';
import { readLink } from '../../../src/widgets/store/link.ts';
import { MemoryShelf, openTab } from './shelf.ts';

const frozen = (name) => readFileSync(new URL(`version-1/${name}`, import.meta.url), 'utf8');
const { entries } = JSON.parse(frozen('work.json'));

test('storage of version 1 opens whole', async () => {
  const tab = await openTab(new MemoryShelf(JSON.parse(frozen('storage.json'))));
  expect(Object.fromEntries(tab.entries.value)).toEqual(entries);
});

test('a file of version 1 opens whole', async () => {
  const tab = await openTab();
  await mergeWorkFile(tab, await readWorkFile(new Blob([frozen('work.json')])));
  const unnumbered = ([key, entry]) => [key.replace(/^aside:\d+/, 'aside'), entry];
  expect(new Map([...tab.entries.value].map(unnumbered))).toEqual(
    new Map(Object.entries(entries).map(unnumbered)),
  );
});

test.each(JSON.parse(frozen('links.json')))('link %# of version 1 opens whole', (fixture) => {
  expect(readLink(fixture.link)).toEqual(fixture.shared);
});
