import { describe, expect, test } from 'vitest';
import { buildCartridge, requireBuilt } from '../../../src/cartridge/build.ts';
import { demoCartridge, readSources } from '../../../src/cartridge/node.ts';
import { Button } from '../../../src/emu/index.ts';
import { conform } from '../../../src/widgets/kit/figure/registry.ts';
import { binary, decimal, hex } from '../../../src/widgets/kit/numbers.ts';
import { encodePoke, readRom, withTables } from '../../../src/widgets/kit/rom/place.ts';
import { follow } from '../../../src/widgets/kit/scene/follow.ts';
import { runScene } from '../../../src/widgets/kit/scene/run.ts';

const cartridge = demoCartridge();
const [PATTERN, ART] = ['AnimObjects+ANIM_PATTERN', 'AnimObjects+ANIM_ART'];
const animation = (more = {}) => ({ scene: 'SCENE_ANIMATION', start: 20, ...more });
const picture = (run) => Buffer.from(run.machine.screen.pixels.buffer).toString('base64');

function withAnimStep(firstLine) {
  const sources = readSources();
  const edited = sources['tricks/anim.asm'].replace(/^AnimStep:/m, `AnimStep: ${firstLine}`);
  return requireBuilt(buildCartridge({ ...sources, 'tricks/anim.asm': edited }));
}

describe('places', () => {
  const tiny = { rom: Uint8Array.of(0, 0, 0xff, 0xfe, 0, 3), symbols: { Table: 2, SIZE: 2 } };

  test('are read in each size, signed or not', () => {
    const places = ['Table', 'Table.sw', 'Table.b', 'Table+1.sb', 'Table.l', 'Table + 2*SIZE - 2'];
    expect(places.map((place) => readRom(tiny, place))).toEqual([
      65534, -2, 255, -2, 0xfffe0003, 3,
    ]);
  });

  test('take numbers, flags, symbols and lists', () => {
    expect(encodePoke(tiny, 'Table', [-2, 'SIZE']).bytes).toEqual([0xff, 0xfe, 0, 2]);
    expect(encodePoke(tiny, 'Table.b', true).bytes).toEqual([1]);
  });

  test('name an unknown symbol', () => {
    expect(() => readRom(tiny, 'Table+Tabel')).toThrow('"Tabel"');
  });
});

describe('a scene', () => {
  test('shows a poke in the very frame at which it is paused', () => {
    const [coin, bird] = [0, 2].map((art) => animation({ pokes: { [ART]: art } }));
    const run = follow(runScene(cartridge, coin), cartridge, bird);
    expect(run.frame).toBe(20);
    expect(picture(run) === picture(runScene(cartridge, bird))).toBe(true);
    expect(picture(run) === picture(runScene(cartridge, coin))).toBe(false);
  });

  test('shows a change to a table that it copied while loading, in the same frame', () => {
    const tables = { ArtCoin: Array(2048).fill(0) };
    const run = runScene(cartridge, animation());
    const before = picture(run);
    const changed = follow(run, withTables(cartridge, tables), animation({ tables }));
    expect([changed.frame, picture(changed) === before]).toEqual([20, false]);
  });

  test('swaps a table that it reads as it runs without starting again', () => {
    const orbit = { scene: 'SCENE_ORBIT', start: 400 };
    const tables = { SineTable: Array(180).fill(0) };
    const run = runScene(cartridge, orbit);
    run.advance(7);
    const changed = follow(run, withTables(cartridge, tables), { ...orbit, tables });
    expect([changed.frame, changed.read('ShipCos'), changed.read('ShipSin')]).toEqual([407, 0, 0]);
  });

  test('replays pads and pokes when its code has moved', () => {
    const run = runScene(cartridge, animation());
    run.write({ 'AnimObjects+ANIM_ROUTINE.l': 'AnimStepTimer', [PATTERN]: 3 });
    run.advance(5, Button.down);
    run.advance(30, 0);
    const before = picture(run);
    const moved = follow(run, withAnimStep('nop'), animation());
    expect([moved.frame, moved.read('AnimChosen'), picture(moved) === before]).toEqual([
      55,
      1,
      true,
    ]);
  });

  test('as a clip, is watched from end to end and loops', () => {
    const setup = { [PATTERN]: 0b100, 'AnimObjects+ANIM_BITS': 0b100 };
    const watch = { bits: 'AnimObjects+ANIM_BITS' };
    const run = runScene(cartridge, animation({ setup, watch, length: 4, start: 3 }));
    expect(run.trace.map(({ bits }) => bits)).toEqual([4, 2, 1, 4, 2]);
    run.advance(2);
    expect(run.frame).toBe(1);
  });

  test('keeps 30 seconds of trace however long it runs', () => {
    const run = runScene(cartridge, animation({ watch: { ticks: 'SceneTicks.l' } }));
    run.advance(2500);
    run.seek(0);
    expect(run.lastFrame - run.frame).toBeGreaterThanOrEqual(1800);
    expect(run.trace.length).toBeLessThan(2000);
    expect(run.trace[1]).toEqual({ frame: run.frame, ticks: run.read('SceneTicks.l') });
  });

  test.each([
    ['illegal', /^In AnimStep \(tricks\/anim.asm, line \d+\): This is not an instruction/],
    ['bra.s *', /^In AnimStep \(tricks\/anim.asm, line \d+\): .*endless loop/],
  ])('explains `%s`, and recovers when the code is mended', (line, message) => {
    const broken = follow(runScene(cartridge, animation()), withAnimStep(line), animation());
    broken.advance(200);
    expect(broken.fault).toMatch(message);
    expect(follow(broken, cartridge, animation()).fault).toBeUndefined();
  });
});

test('a setting from a link is made to fit, whatever it holds', () => {
  expect(conform(99.6, 4, { min: 0, max: 10 })).toBe(10);
  expect(conform(0.30001, 0, { step: 0.1 })).toBe(0.3);
  expect(conform('7', 4, {})).toBe(4);
  expect(conform({ x: 1.4, y: null, z: 1 }, { x: 0, y: 5 }, {})).toEqual({ x: 1, y: 5 });
  expect(conform([1, 2, 3], [0, 0], {})).toEqual([1, 2]);
  expect(conform('moon', 'coin', { choices: ['coin', 'bird'] })).toBe('coin');
});

test('numbers are written as the book writes them', () => {
  expect([hex(-2), binary(5), binary(5, 4)]).toEqual(['$FFFE', '%101', '%0101']);
  expect([decimal(-1234.5, 2), decimal(-0.01), decimal(286720)]).toEqual([
    '−1,234.50',
    '0',
    '286,720',
  ]);
});
