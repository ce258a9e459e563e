import { describe, expect, test } from 'vitest';
import { BLACK, Code, CONTROL, RED, setUp, solidTile, spriteTable, Table } from './console.ts';

function withSprites(sprites) {
  const console = setUp({ registers: { 1: 0x54 } });
  console.write(Code.cram, 2, [0x00e]);
  console.write(Code.vram, 32, Array(16).fill(solidTile(1)).flat());
  console.write(Code.vram, Table.sprites, spriteTable(sprites));
  return console;
}

const row = (count, size, step) =>
  Array.from({ length: count }, (_, i) => ({ x: i * step, y: 50, size }));

describe.each([true, false])('the status flags, with draw = %s,', (draw) => {
  test.each([
    ['stay clear for sprites that touch', row(2, 0, 8), 0],
    ['show an overlap of one pixel', row(2, 0, 7), 0x20],
    ['stay clear for 20 sprites on a line', row(20, 0, 8), 0],
    ['show a 21st sprite', row(21, 0, 8), 0x40],
    ['show more than 320 pixels of sprites', row(11, 0b1100, 32), 0x40],
  ])('%s, until they are read', (_, sprites, flags) => {
    const { machine, bus } = withSprites(sprites);
    machine.runFrame({ draw });
    expect([bus.read16(CONTROL) & 0x60, bus.read16(CONTROL) & 0x60]).toEqual([flags, 0]);
  });
});

test('a moved sprite table gives new x positions but keeps the cached y', () => {
  const { machine, write, setRegister, pixel } = withSprites([{ x: 10, y: 10 }]);
  write(Code.vram, 0xa000, spriteTable([{ x: 100, y: 100 }]));
  setRegister(5, 0xa000 >> 9);
  machine.runFrame();
  expect([pixel(10, 10), pixel(100, 100), pixel(100, 10)]).toEqual([BLACK, BLACK, RED]);
});

test('links that go round in a circle end after 80 sprites', () => {
  const { machine, write, pixel } = withSprites(row(2, 0, 20));
  write(Code.vram, Table.sprites + 10, [1]);
  machine.runFrame();
  expect(pixel(20, 50)).toBe(RED);
});

test('an unchanged scene is painted again after a change of colour or a blank frame', () => {
  const { machine, write, setRegister, pixel } = withSprites([{ x: 10, y: 10 }]);
  const changes = [
    () => {},
    () => setRegister(1, 0x14),
    () => setRegister(1, 0x54),
    () => write(Code.cram, 2, [0]),
  ];
  const seen = changes.map((change) => [change(), machine.runFrame(), pixel(10, 10)][2]);
  expect(seen).toEqual([RED, BLACK, RED, BLACK]);
});
