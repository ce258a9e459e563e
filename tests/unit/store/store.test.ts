import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entry, MemoryShelf, openTab, textsOf } from './shelf.ts';

const KEY = 'edit:tricks/anim.asm';
const WHOLE_KEY = `trickbook:1:${KEY}`;

async function type(tab, text, key = KEY) {
  tab.put(key, entry(text));
  await tab.settled;
}

test('typing keeps the latest text, and no other', async () => {
  const shelf = new MemoryShelf();
  const tab = await openTab(shelf);
  for (const text of ['n', 'no', 'nop']) tab.put(KEY, entry(text));
  await tab.settled;
  expect(textsOf(await openTab(shelf))).toEqual(['nop']);
});

test("a tab that has not seen another's text sets it aside, and one that has does not", async () => {
  const shelf = new MemoryShelf();
  const [first, second] = [await openTab(shelf), await openTab(shelf)];
  await type(first, 'first');
  await type(second, 'second');
  await first.refresh();
  await type(first, 'second, and more');
  const later = await openTab(shelf);
  expect(later.entries.value.get(KEY).text).toBe('second, and more');
  expect(textsOf(later)).toEqual(['first', 'second, and more']);
});

test("however tabs take turns, each one's last text is kept unless another has read it", async () => {
  const turns = fc.array(fc.tuple(fc.nat(2), fc.constantFrom('type', 'type', 'reset', 'look')));
  const property = fc.asyncProperty(turns, async (actions) => {
    const shelf = new MemoryShelf();
    const tabs = [await openTab(shelf), await openTab(shelf), await openTab(shelf)];
    const owed = new Set();
    for (const [turn, [index, action]] of actions.entries()) {
      const tab = tabs[index];
      if (action === 'look') await tab.refresh();
      if (action === 'reset') tab.replace(KEY, undefined);
      if (action === 'type') {
        owed.delete(tab.entries.value.get(KEY)?.text);
        owed.add(`text ${turn}`);
        tab.put(KEY, entry(`text ${turn}`));
      }
      await tab.settled;
    }
    expect(textsOf(await openTab(shelf))).toEqual(expect.arrayContaining([...owed]));
  });
  await fc.assert(property, { seed: 68000, numRuns: 200 });
});

test('full storage keeps the old text stored and the new in memory, until there is room', async () => {
  const shelf = new MemoryShelf();
  const tab = await openTab(shelf);
  await type(tab, 'old');
  shelf.room = 100;
  const long = 'new'.repeat(50);
  await type(tab, long);
  await type(tab, '', 'solved:small');
  await tab.refresh();
  expect(tab.trouble.value).toBe('full');
  expect(textsOf(tab)).toEqual(['', long]);
  expect(textsOf(await openTab(shelf))).toEqual(['', 'old']);

  shelf.room = Infinity;
  await type(tab, 'again', 'solved:small');
  expect(tab.trouble.value).toBeUndefined();
  expect(textsOf(await openTab(shelf))).toEqual(['again', long]);
});

test('a reset with no room to set the text aside leaves it stored', async () => {
  const shelf = new MemoryShelf();
  const tab = await openTab(shelf);
  await type(tab, 'mine');
  shelf.room = 30;
  tab.replace(KEY, undefined);
  await tab.settled;
  expect(textsOf(await openTab(shelf))).toEqual(['mine']);
});

test('a damaged value is set aside before its key is used again', async () => {
  const shelf = new MemoryShelf({ [WHOLE_KEY]: '{"text":"half a rou' });
  const tab = await openTab(shelf);
  expect(tab.entries.value.size).toBe(0);
  await type(tab, 'new');
  expect(textsOf(await openTab(shelf))).toEqual(['new', '{"text":"half a rou']);
});

test("a newer release's work is left as it is", async () => {
  const newer = { [`trickbook:2:${KEY}`]: '["something else"]' };
  const shelf = new MemoryShelf(newer);
  const tab = await openTab(shelf);
  await type(tab, 'mine');
  expect(tab.unread.value).toEqual(newer);
  expect(shelf.values).toMatchObject(newer);
});
