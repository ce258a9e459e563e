import { expect, test } from 'vitest';
import { cutExcerpt } from '../../../src/site/code/excerpt.ts';
import { highlightListing } from '../../../src/site/code/highlight.ts';

const sources = {
  'tricks/halve.asm': [
    '; Halves a word.',
    'Halve:',
    '  tst.w d0',
    '; Round toward zero.',
    '.round: addq.w #1,d0 ; if <0',
    '',
    '.shift: asr.w #1,d0',
    '  rts',
  ].join('\n'),
};

test('an excerpt runs from the comment above one label to just before another', () => {
  expect(cutExcerpt(sources, 'Halve', { from: '.round', until: '.shift' })).toEqual({
    file: 'tricks/halve.asm',
    firstLine: 4,
    lastLine: 5,
    text: '; Round toward zero.\n.round: addq.w #1,d0 ; if <0',
  });
});

test('an unknown local label is refused, with the ones that there are', () => {
  expect(() => cutExcerpt(sources, 'Halve', { from: '.rund' })).toThrow(
    'Halve has no label ".rund". It has: .round .shift',
  );
});

test('a highlighted line names its source line and links its mnemonic', async () => {
  const html = await highlightListing(cutExcerpt(sources, 'Halve', { from: '.round' }));
  const line = html.split('\n')[1];
  expect(line).toContain('data-file="tricks/halve.asm" data-line="5"');
  expect(line).toMatch(/<a href="reference.html#addq"[^>]*>addq.w<\/a>/);
  expect(line).toMatch(/<span class="c"> ?; if &#x3C;0<\/span>/);
});
