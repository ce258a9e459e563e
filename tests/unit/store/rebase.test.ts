import { expect, test } from 'vitest';
import { linesAfterEdit, rebase } from '../../../src/widgets/editor/rebase.ts';

/** A file with a letter on each line. */
const file = (letters) => [...letters].join('\n');

test("the book's changes and the reader's are merged where they do not meet", () => {
  const draft = { base: file('abcde'), text: file('aXcde') };
  expect(rebase(draft, file('abcdYZ'))).toEqual({ text: file('aXcdYZ'), change: 'merged' });
});

test("where they meet, the reader's text is kept whole", () => {
  const draft = { base: file('abcde'), text: file('aXcde') };
  expect(rebase(draft, file('aYcdZ'))).toEqual({ text: draft.text, change: 'conflict' });
});

test.each([
  ['XXabcdef', 'cd'],
  ['bcdef', 'cd'],
  ['abcXdef', 'cXd'],
  ['abXcdYef', 'XcdY'],
  ['abXef', 'X'],
  ['aXYZdef', 'XYZd'],
  ['abcdeX', 'cd'],
  ['abef', ''],
])('a listing of lines c and d, in the edit %s, is %s', (edited, listed) => {
  const { first, last } = linesAfterEdit(file('abcdef'), file(edited), 3, 4);
  expect(edited.slice(first - 1, last)).toBe(listed);
});
