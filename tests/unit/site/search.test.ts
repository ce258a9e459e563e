import fc from 'fast-check';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { createSearch, excerpt } from '../../../src/site/search/engine.ts';
import { entriesOf } from '../../../src/site/search/extract.ts';

const { document } = parseHTML(`<div class="prose">
  <p>Opening words.</p>
  <h2 id="folding">Folding</h2>
  <ul><li><p>A map needs a quarter.</p></li></ul>
  <figure><p>Readout 42</p><figcaption>Drag the plane.</figcaption></figure>
  <figure id="listing-MapAngle" data-search="MapAngle">
    <figcaption>rom/map.asm</figcaption>
    <pre class="code">rts<span class="c"> ; looks up a cell</span></pre>
  </figure>
</div>`);
const entries = entriesOf({ file: 'map.html', title: 'Aiming', description: 'Fast.', document });
const search = await createSearch(entries);
const urls = (query) => search(query).map(({ url }) => url);

test('a page is cut into sections and listings, without its readouts', () => {
  expect(entries.map(({ url, title, text }) => [url, title, text])).toEqual([
    ['map.html', 'Aiming', 'Fast. Opening words.'],
    ['map.html#folding', 'Folding', 'A map needs a quarter. Drag the plane.'],
    ['map.html#listing-MapAngle', 'MapAngle', 'looks up a cell'],
  ]);
});

test('a routine is found by its name, its parts or its beginning', () => {
  for (const query of ['MapAngle', 'map angle', 'mapan']) {
    expect(urls(query)).toEqual(['map.html#listing-MapAngle']);
  }
});

test('an excerpt sets the matching word apart', () => {
  expect(excerpt(search('quarter')[0])).toEqual(['A map needs a ', 'quarter', '. Drag the plane.']);
});

test('any text can be searched for', () => {
  const property = fc.property(fc.string({ unit: 'binary' }), fc.string(), (wild, plain) => {
    for (const hit of [...search(wild), ...search(plain)]) {
      expect(excerpt(hit).join('')).toBe(hit.text);
    }
  });
  fc.assert(property, { seed: 1 });
});
