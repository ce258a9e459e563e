import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { convertIndexedToRgb, decode } from 'fast-png';
import { afterAll, expect, test } from 'vitest';
import { encodePng } from '../../../src/cartridge/png.ts';
import { run } from '../../../src/cli/run.ts';
import { rom } from '../emu/console.ts';

const folder = mkdtempSync(join(tmpdir(), 'trickbook-run-'));
const [romFile, png, ram] = ['a.bin', 'a.png', 'a.ram'].map((name) => join(folder, name));
afterAll(() => rmSync(folder, { recursive: true }));

test('run plays the pad script, and writes the last picture and work RAM', async () => {
  const main = `move.l #'SEGA',$A14000
    move.l #$80048164,(a1)
    move.l #$C0000000,(a1)
    move.w #$0E0,(a0)
    move.w #$2000,sr`;
  writeFileSync(romFile, rom({ main, frame: 'move.b $A10003,(a2)+' }).bytes);
  await run(romFile, { frames: 4, pad: '3-3:R', png, ram });

  const saved = readFileSync(ram);
  expect([saved.length, ...saved.subarray(0, 4)]).toEqual([0x10000, 0x7f, 0x77, 0x7f, 0]);
  expect(decode(readFileSync(png))).toMatchObject({
    width: 256,
    height: 224,
    palette: [[0, 255, 0]],
  });
});

test('run names the file that is no ROM, and why', async () => {
  writeFileSync(romFile, '');
  await expect(run(romFile, { frames: 1 })).rejects.toThrow(/a\.bin: The file is empty/);
});

test.each([3, 300])('a PNG keeps %i colours and a transparent one', (count) => {
  const pixels = Uint32Array.from({ length: count + 1 }, (_, i) => (i === 2 ? 0 : 0xff000000 + i));
  const image = decode(encodePng({ pixels, width: pixels.length, height: 1 }));
  const bytes = image.palette ? convertIndexedToRgb(image) : image.data;
  expect([...bytes]).toEqual([...new Uint8Array(pixels.buffer)]);
});
