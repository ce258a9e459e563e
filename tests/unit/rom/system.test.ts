import { describe, expect, test } from 'vitest';
import { Button } from '../../../src/emu/index.ts';
import { Demo, LESSONS } from '../../support/demo.ts';

describe('start-up', () => {
  test.each([{ pal: false }, { pal: true }, { tmss: false }])(
    'reaches the menu on %o',
    (options) => {
      const demo = new Demo(undefined, options).run(8);
      expect(demo.machine.condition).toBeUndefined();
      expect(demo.word('CurrentScene')).toBe(demo.at('SCENE_MENU'));
      expect(demo.word('IsPal') !== 0).toBe(options.pal === true);
      expect(new Set(demo.machine.screen.pixels).size).toBeGreaterThan(10);
    },
  );

  test('leaves no trace of what the memories held at power-on', () => {
    const [clean, dirty] = [undefined, 7].map(
      (garbageSeed) => new Demo(undefined, { garbageSeed }).run(20).machine,
    );
    expect(Buffer.compare(dirty.ram, clean.ram)).toBe(0);
    expect(Buffer.compare(dirty.vdp.vram, clean.vdp.vram)).toBe(0);
    expect(dirty.screen.pixels.every((pixel, i) => pixel === clean.screen.pixels[i])).toBe(true);
  });
});

describe('the menu', () => {
  test.each(LESSONS)('leads to %s, and C leads back', (scene) => {
    const demo = new Demo('SCENE_MENU');
    for (let up = LESSONS.indexOf(scene); up < LESSONS.length; up++) demo.press(Button.up);
    expect(demo.press(Button.a).run(8).word('CurrentScene')).toBe(demo.at(scene));
    expect(demo.press(Button.c).run(8).word('CurrentScene')).toBe(demo.at('SCENE_MENU'));
  });

  test('moves once for each press, however long, and wraps', () => {
    const demo = new Demo('SCENE_MENU');
    expect(demo.press(Button.down, 30).word('MenuChoice')).toBe(1);
    demo.press(Button.up).press(Button.up);
    expect(demo.word('MenuChoice')).toBe(demo.at('MENU_ITEM_COUNT') - 1);
    expect(demo.press(Button.down).word('MenuChoice')).toBe(0);
  });

  test('is where a request for no known scene leads', () => {
    const demo = new Demo('SCENE_ORBIT').set({ SceneRequest: 999 }).run(8);
    expect(demo.word('CurrentScene')).toBe(demo.at('SCENE_MENU'));
  });
});

describe('the DMA queue', () => {
  test.each([false, true])('splits a long copy at 128 kB and across blanks (PAL: %s)', (pal) => {
    const demo = new Demo('SCENE_ANIMATION', { pal });
    const { machine } = demo;
    const [source, target, bytes] = [0x20000 - 5002, 0x6000, 16000];
    const transfers = [];
    machine.vdp.dma.onStart = (transfer) => transfers.push(transfer);
    demo.call('DmaQueueAdd', { a0: source, d0: target, d1: bytes });
    demo.run(6);

    const sent = Buffer.from(machine.vdp.vram.subarray(target, target + bytes));
    expect(sent.every((byte, i) => byte === machine.peek8(source + i))).toBe(true);
    for (const transfer of transfers) {
      expect(transfer.endLine).toBeLessThan(0);
      expect(transfer.source >> 17).toBe((transfer.source + transfer.bytes - 1) >> 17);
    }
  });

  test('loses nothing when it overflows', () => {
    const demo = new Demo('SCENE_ANIMATION');
    const count = 3 * demo.at('DMA_QUEUE_LIMIT');
    for (let i = 0; i < count; i++) {
      demo.call('DmaQueueAdd', { a0: 0x100 + 2 * i, d0: 0x8000 + 2 * i, d1: 2 });
    }
    const { vdp, rom } = demo.run(3).machine;
    expect([...vdp.vram.subarray(0x8000, 0x8000 + 2 * count)]).toEqual([
      ...rom.subarray(0x100, 0x100 + 2 * count),
    ]);
  });
});

describe('the sprite list', () => {
  const add = (demo, x, y) => demo.call('SpriteAdd', { d0: 0x5a5a0000 | (x & 0xffff), d1: y });

  test('leaves out what cannot be seen', () => {
    const demo = new Demo('SCENE_ANIMATION');
    add(demo, 0, 0);
    const before = demo.word('SpriteCount');
    for (const x of [-32, -128, 320]) add(demo, x, 0);
    for (const y of [-32, 224]) add(demo, 0, y);
    expect(demo.word('SpriteCount')).toBe(before);
    add(demo, -31, 223);
    expect(demo.word(`SpriteTable+${before * 8}+SPRITE_X`)).toBe(128 - 31);
    expect(demo.word(`SpriteTable+${before * 8}+SPRITE_Y`)).toBe(128 + 223);
  });

  test('stops at the 80 that the VDP can show', () => {
    const demo = new Demo('SCENE_ANIMATION');
    for (let i = 0; i < 100; i++) add(demo, i, i);
    expect(demo.word('SpriteCount')).toBe(80);
  });
});

describe('the VRAM allocator', () => {
  test('stacks blocks, records them, and frees back to the mark', () => {
    const demo = new Demo('SCENE_ANIMATION');
    const alloc = (tiles) => demo.call('VramAlloc', { d0: tiles, a0: 0x1234 }) & 0xffff;
    const first = alloc(10);
    demo.call('VramMarkCommon');
    expect([alloc(20), alloc(5)]).toEqual([first + 10, first + 30]);
    const last = `VramBlocks+${(demo.word('VramBlockCount') - 1) * demo.at('BLOCK_SIZE')}`;
    expect(demo.word(`${last}+BLOCK_FIRST`)).toBe(first + 30);
    expect(demo.word(`${last}+BLOCK_TILES`)).toBe(5);
    expect(demo.long(`${last}+BLOCK_SOURCE`)).toBe(0x1234);
    demo.call('VramFreeLevel');
    expect(alloc(1)).toBe(first + 10);
  });
});

describe('text', () => {
  test.each([
    ['PrintNumber', 0, 3, '  0'],
    ['PrintNumber', 65535, 5, '65535'],
    ['PrintPadded', 42, 5, '00042'],
    ['PrintSigned', -7, 4, '  -7'],
    ['PrintSigned', -32768, 6, '-32768'],
    ['PrintHex', 0x09af_c0de, 8, '09AFC0DE'],
  ])('%s of %d in %d columns is "%s"', (routine, d0, d1, expected) => {
    const demo = new Demo('SCENE_ANIMATION').set({ TextStyle: 0 });
    demo.call('TextAt', { d0: 0, d1: 4 });
    demo.call(routine, { d0, d1 });
    expect(demo.text(4)).toBe(expected);
  });
});

test('Random is the xorshift that Marsaglia published', () => {
  const demo = new Demo('SCENE_ANIMATION');
  demo.machine.poke32(demo.at('RandomSeed'), 2463534242);
  expect([0, 1, 2].map(() => demo.call('Random') >>> 0)).toEqual([
    723471715, 2497366906, 2064144800,
  ]);
});

test('Fade takes its level from every channel, stopping at black', () => {
  const demo = new Demo('SCENE_LOADING');
  const channels = (colour) => [1, 5, 9].map((shift) => (colour >> shift) & 7);
  const bright = [...demo.machine.vdp.cram].map(channels);
  demo.set({ Fade: 3 }).run(2);
  expect([...demo.machine.vdp.cram].map(channels)).toEqual(
    bright.map((colour) => colour.map((level) => Math.max(0, level - 3))),
  );
});

describe('the exception screen', () => {
  test.each([
    ['ILLEGAL INSTRUCTION', 4, [0x4a, 0xfc]],
    ['DIVISION BY ZERO', 5, [0x80, 0xfc, 0, 0]],
    ['A WORD AT AN ODD ADDRESS', 3, [0x30, 0x38, 0, 1]],
  ])('names %s and where it was, until Start', (name, vector, code) => {
    const demo = new Demo('SCENE_ANIMATION');
    demo.machine.patchRom(demo.at('AnimStep'), code);
    demo.run(5);
    expect(demo.word('FaultVector')).toBe(vector);
    expect(demo.text(7).trim()).toBe(name);
    const shown = parseInt(demo.text(9).split('$')[1], 16);
    expect([0, 2, 4]).toContain(shown - demo.at('AnimStep'));
    expect(demo.press(Button.start).run(10).word('CurrentScene')).toBe(demo.at('SCENE_MENU'));
  });
});
