import { describe, expect, test } from 'vitest';
import { Machine } from '../../../src/emu/index.ts';
import * as inspect from '../../../src/emu/inspect/index.ts';
import { BLACK, Code, GREEN, RED, rom, setUp, solidTile, spriteTable, Table } from './console.ts';

const BLUE = 0xffff0000;

/** At the top left: a red tile of plane A, a high green one of B after it, and a blue sprite. */
function scene(options = {}) {
  const console = setUp({ ...options, registers: { 1: 0x54, ...options.registers } });
  console.write(Code.cram, 0, [0, 0x00e, 0x0e0, 0xe00]);
  console.write(Code.vram, 32, [1, 2, 3, 15].flatMap(solidTile));
  console.write(Code.vram, Table.a, [1, 1]);
  console.write(Code.vram, Table.b, [0, 0x8002]);
  const sprites = [
    { x: 4, y: 4, entry: 3 },
    { x: 12, y: 0, entry: 0xe004 },
  ];
  console.write(Code.vram, Table.sprites, spriteTable(sprites));
  return console;
}

describe('explaining a pixel', () => {
  test.each([
    [0, 0, 'planeA', 1, /only layer/],
    [5, 5, 'sprite', 3, /Both have low priority, and then the sprite goes in front of plane A/],
    [9, 5, 'planeB', 2, /Plane B has high priority, and the sprite low/],
    [99, 99, 'backdrop', 0, /backdrop/],
  ])('names the winner and the rule at (%i, %i)', (x, y, winner, paletteEntry, rule) => {
    const why = inspect.explainPixel(inspect.recordFrame(scene().machine), x, y);
    expect(why).toMatchObject({ winner, paletteEntry, rule: expect.stringMatching(rule) });
  });

  test('sees through a shadow operator', () => {
    const frame = inspect.recordFrame(scene({ registers: { 12: 0x89 } }).machine);
    const why = inspect.explainPixel(frame, 13, 1);
    expect(why).toMatchObject({ winner: 'planeB', brightness: 'shadow', rgba: 0xff008200 });
    expect(why.candidates.map(({ layer }) => layer)).toEqual(['sprite', 'planeB', 'planeA']);
    expect(inspect.explainPixel(frame, 320, 0)).toBeUndefined();
  });

  // Garbage makes a scene with everything in it, and the handler changes it on the way down.
  test.each([
    [0x89, 7, 0x05],
    [0x08, 3, 0x87],
    [0x81, 0, 0x03],
  ])('agrees with screen and VRAM under raster effects (%i, %i, %i)', (mode4, mode3, windowX) => {
    const main = `
    move.l #$80148154,(a1)
    move.l #$8A048F02,(a1)
    move.l #$8B008C00+${mode3 * 0x10000 + mode4},(a1)
    move.l #$90119100+${windowX},(a1)
    move.l #$82308402,(a1)
    move.w #$2000,sr`;
    const line = `move.w d0,(a0)
    add.w #$135,d0
    move.l #$40000010,(a1)
    move.w d0,(a0)
    move.l #$C0020000,(a1)`;
    const machine = new Machine(rom({ main, line }).bytes, { tmss: false, garbageSeed: mode4 });
    machine.runFrame();
    for (let i = 0; i < 64; i++) {
      machine.vdp.memory.writeVramWord(i * 8, 120 + i * 3);
      machine.vdp.memory.writeVramWord(i * 8 + 2, ((i & 15) << 8) | (i + 1));
    }
    const frame = inspect.recordFrame(machine);
    const { pixels, width } = machine.screen;
    const { vram } = machine.vdp;
    const wrong = [];
    const winners = new Set();
    for (let i = 0; i < pixels.length; i += 3) {
      const why = inspect.explainPixel(frame, i % width, i / width);
      winners.add(why.winner);
      if (why.rgba !== pixels[i]) wrong.push(i);
      for (const { tile, x, y, flipX, flipY, colour } of why.candidates) {
        const [column, row] = [(x & 7) ^ (flipX ? 7 : 0), (y & 7) ^ (flipY ? 7 : 0)];
        const byte = vram[tile * 32 + row * 4 + (column >> 1)];
        if (colour !== (column & 1 ? byte & 15 : byte >> 4)) wrong.push(i);
      }
    }
    expect(wrong.slice(0, 5)).toEqual([]);
    expect(winners.size).toBe(5);
    expect(inspect.renderLayers(frame).pixels.every((pixel, i) => pixel === pixels[i])).toBe(true);
  });
});

describe('views', () => {
  const at = ({ pixels, width }, ...points) => points.map(([x, y]) => pixels[y * width + x]);

  test.each([
    [{}, [RED, BLUE, GREEN, BLACK]],
    [{ sprites: false }, [RED, RED, GREEN, BLACK]],
    [{ high: false }, [RED, BLUE, BLUE, BLACK]],
    [{ planeA: false, backdrop: false }, [0, BLUE, GREEN, 0]],
  ])('layer switches %j', (switches, expected) => {
    const { machine } = scene();
    const picture = inspect.renderLayers(inspect.recordStill(machine), switches);
    expect(at(picture, [0, 0], [5, 5], [9, 5], [99, 99])).toEqual(expected);
    machine.runFrame();
    expect(at(machine.screen, [0, 0], [99, 99])).toEqual([RED, BLACK]);
  });

  test('tiles, planes and sprites are drawn from VRAM', () => {
    const { memory } = scene().machine.vdp;
    const tiles = inspect.drawTiles(memory, { first: 1, count: 3, columns: 2 });
    expect(at(tiles, [0, 0], [8, 0], [0, 8], [8, 8])).toEqual([RED, GREEN, BLUE, 0]);
    const plane = inspect.drawPlane(memory, 'planeB');
    expect([plane.width, plane.height, ...at(plane, [7, 0], [8, 0])]).toEqual([512, 256, 0, GREEN]);
    const [first, second] = inspect.listSprites(memory);
    expect(second).toMatchObject({ index: 1, x: 12, y: 0, tile: 4, palette: 3, high: true });
    expect(at(inspect.drawSprite(memory, first), [7, 7])).toEqual([BLUE]);
  });

  test('registers are put in words', () => {
    const registers = inspect.describeRegisters(scene().machine.vdp.memory);
    const meaning = (index) => registers.find((register) => register.index === index).meaning;
    expect([meaning(2), meaning(16)]).toEqual(['at $C000', '64 × 32 tiles']);
    expect(meaning(12)).toBe('320 pixels wide, shadow/highlight off');
  });
});
