import fc from 'fast-check';
import { randomBytes } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { Refusal } from '../../../src/widgets/store/format.ts';
import { readLink, writeLink } from '../../../src/widgets/store/link.ts';

const SEEDED = { seed: 68000, numRuns: 300 };
const SHARED = { page: 'radar', at: 'range', code: { 'edit:a': { text: '\tnop ; ±1' } } };
const linkTo = (content) => `#share=1.${deflateRawSync(content).toString('base64url')}`;

test('any code goes through a link unchanged, in plain deflate and base64url', () => {
  const property = fc.property(fc.string({ unit: 'binary', size: 'large' }), (text) => {
    const shared = { page: 'radar', settings: { x: [1, -2.5] }, code: { 'edit:a': { text } } };
    const link = writeLink(shared);
    const [, data] = /^radar\.html#share=1\.([\w-]+)$/.exec(link);
    expect(JSON.parse(String(inflateRawSync(Buffer.from(data, 'base64url'))))).toEqual(shared);
    expect(readLink(link)).toEqual(shared);
  });
  fc.assert(property, { ...SEEDED, numRuns: 60 });
});

test.each([
  (link) => `https://example.org/books/${link}`,
  (link) => `Look at this: <file:///C:/My%20books/${link}>.`,
  (link) => link.replace(/.{30}/g, '$&\r\n'),
  (link) => encodeURIComponent(link),
])('a link is read however it was pasted: %#', (paste) => {
  expect(readLink(paste(writeLink(SHARED)))).toEqual(SHARED);
});

test.each([
  ['radar.html#range', /not a share link/],
  [writeLink(SHARED).slice(0, -9), /cut short/],
  ['#share=2.abc', /newer edition/],
  [`#share=1.${'A'.repeat(64_001)}`, /longer than the limit/],
  [linkTo(Buffer.alloc(40_000_000)), /unpacks to more/],
  [linkTo('{"page":"//elsewhere.example/x"}'), /damaged/],
  [linkTo('{"page":"radar","code":{"solved:x":{"text":""}}}'), /damaged/],
])('a bad link is refused with its cause: %#', (link, cause) => {
  expect(() => readLink(link)).toThrow(cause);
});

test('a link that could not be opened is not made', () => {
  const code = { 'edit:a': { text: randomBytes(60_000).toString('base64') } };
  expect(() => writeLink({ page: 'radar', code })).toThrow(/Save it to a file/);
});

test('any text is read or refused', () => {
  const good = writeLink(SHARED);
  const texts = fc.oneof(
    fc.string(),
    fc.uint8Array().map((bytes) => `#share=1.${Buffer.from(bytes).toString('base64url')}`),
    fc.json().map(linkTo),
    fc
      .tuple(fc.nat(good.length), fc.string({ maxLength: 2 }))
      .map(([at, text]) => good.slice(0, at) + text + good.slice(at + 1)),
  );
  const outcome = (text) => {
    try {
      return /^[\w-]+$/.test(readLink(text).page);
    } catch (error) {
      return error instanceof Refusal;
    }
  };
  fc.assert(fc.property(texts, outcome), { ...SEEDED, numRuns: 1000 });
});
