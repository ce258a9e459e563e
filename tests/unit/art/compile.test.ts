import { describe, expect, it } from 'vitest';
import { ArtError, compileArt } from '../../../src/cartridge/art/index.ts';

const compile = (text) => compileArt({ 'art/test.art': text, 'main.asm': 'not art' });
const hex = (bytes) => Buffer.from(bytes).toString('hex');
/** An 8×8 tile as its eight rows of hex digits, which is how the VDP stores it. */
const rowsOf = (bytes, tile = 0) => hex(bytes.subarray(tile * 32, tile * 32 + 32)).match(/.{8}/g);
const body = (...rows) => rows.map((row) => `  ${row}\n`).join('');
const times = (count, row) => Array(count).fill(row);

describe('palettes', () => {
  it('stores colours as CRAM words, with blue highest', () => {
    const files = compile(`palette P\n  700 070 007 123 ${times(12, '000').join(' ')}`);
    expect(hex(files['P.bin']).slice(0, 16)).toBe('000e00e00e000642');
  });
});

describe('sprites', () => {
  it('stores tiles down each column first', () => {
    const rows = body(...times(8, '1111111122222222'), ...times(8, '3333333344444444'));
    const tiles = compile(`sprite S 16x16\n${rows}`)['S.bin'];
    expect([0, 1, 2, 3].map((tile) => tiles[tile * 32])).toEqual([0x11, 0x33, 0x22, 0x44]);
  });

  it('cuts a wide drawing into hardware sprites, from left to right', () => {
    const files = compile('sprite S 64x8\n  box 1 -16 0 16 4\n  box 2 16 0 16 4');
    expect(hex(files['S.bin'])).toBe('1'.repeat(256) + '2'.repeat(256));
    expect(files['constants.asm']).toContain('ART_S_FRAMES equ 2\n');
  });

  it('gives the label and constants that assembly code uses', () => {
    const files = compile('sprite BigShip 24x16 frames=3');
    expect(files['data.asm']).toContain('ArtBigShip:\n\tincbin "generated/art/BigShip.bin"');
    expect(files['constants.asm'].trim().split('\n')).toEqual([
      'ART_BIG_SHIP_TILES equ 18',
      'ART_BIG_SHIP_FRAMES equ 3',
      'ART_BIG_SHIP_FRAME_TILES equ 6',
      `ART_BIG_SHIP_SIZE equ ${0b1001}`,
      'ART_BIG_SHIP_WIDTH equ 24',
      'ART_BIG_SHIP_HEIGHT equ 16',
    ]);
  });

  it('inks each row in its own colour and adds a shadow', () => {
    const rows = body('#.......', '#.......', ...times(6, '........'));
    const tiles = compile(`sprite S 8x8 ink=54 shadow=1\n${rows}`)['S.bin'];
    expect(rowsOf(tiles).slice(0, 4)).toEqual(['51000000', '41000000', '11000000', '00000000']);
  });

  it('turns shapes clockwise about the centre, and outlines them', () => {
    const tiles = compile('sprite S 8x8 frames=2 turn=90 outline=1\n  box 7 2 0 1 1')['S.bin'];
    expect(rowsOf(tiles, 0).slice(2, 6)).toEqual(['00000110', '00001771', '00001771', '00000110']);
    expect(rowsOf(tiles, 1).slice(4)).toEqual(['00011000', '00177100', '00177100', '00011000']);
  });

  it('keeps the light at the top left while a shape turns', () => {
    const tiles = compile('sprite S 8x8 frames=2 turn=180\n  oval 12345 0 0 4 round=4')['S.bin'];
    const rows = rowsOf(tiles, 1);
    expect(rows).toEqual(rowsOf(tiles, 0));
    expect(Number(rows[1][1])).toBeGreaterThan(Number(rows[6][6]));
  });

  it('paints a decal only on what is there, and cuts holes', () => {
    const shapes = body('box 1 0 0 3 4', 'box 2 4 0 3 4 mode=decal', 'box 0 -1 0 1 4 mode=cut');
    expect(rowsOf(compile(`sprite S 8x8\n${shapes}`)['S.bin'])[0]).toBe('01001220');
  });

  it('gives each frame its own value from a list', () => {
    const tiles = compile('sprite S 8x8 frames=3\n  box 1 0 0 1|2 4')['S.bin'];
    const tops = [0, 1, 2].map((frame) => rowsOf(tiles, frame)[0]);
    expect(tops).toEqual(['00011000', '00111100', '00011000']);
  });
});

describe('pictures', () => {
  it('stores a flipped tile once, after the blank tile', () => {
    const dots = body('box 1 -7.5 -7.5 0.5 0.5 repeat=4');
    const files = compile(`picture P 16x16\n${dots}`);
    expect(files['P.bin']).toHaveLength(64);
    expect(hex(files['PMap.bin'])).toBe('0001' + '0801' + '1001' + '1801');
  });
});

const GROUND = `part Sea 8x8\n  box 1 0 0 4 4\npart Land 8x8\n  box 2 0 0 4 4
terrain T\n  level ~ Sea\n  mark L list=Lanes\n  level , Land\n`;

describe('terrain', () => {
  it('raises land around its corner, across the edges of the map', () => {
    const files = compile(GROUND + body(',~~', '~L~', '~~~'));
    const quartersWithLand = [...files['TMap.bin']].map((block) =>
      [0, 1, 2, 3].filter((quarter) => {
        const tile = files['TBlocks.bin'][block * 8 + quarter * 2 + 1];
        return rowsOf(files['T.bin'], tile).join('').includes('2');
      }),
    );
    expect(quartersWithLand).toEqual([[0], [], [1], [], [], [], [2], [], [3]]);
    expect(hex(files['TLanes.bin'])).toBe('00180018');
  });
});

describe('sources', () => {
  const clean = 'ramp red 123\nsprite S 8x8 outline=a\n  oval red 0 0 3 round=2 ; a ball\n';

  it('reads a BOM, CRLF, tabs and capitals as it reads a clean file', () => {
    const messy = `\uFEFF${clean.toUpperCase().replaceAll('  ', '\t').replaceAll('\n', '\r\n')}`;
    expect(compile(messy)).toEqual(compile(clean));
  });

  it('compiles again only when art has changed', () => {
    const first = compile(clean);
    expect(compileArt({ 'art/test.art': clean, 'main.asm': 'edited' })).toBe(first);
    expect(compile(clean.replace('123', '456'))).not.toEqual(first);
  });

  it.each([
    ['  oval 1 0 0 3', 1, 'no block has begun'],
    ['spirte S 8x8', 1, 'unknown kind "spirte"'],
    ['sprite S 8x9', 1, 'multiples of 8'],
    ['sprite S 40x8', 1, 'multiple of 32'],
    ['sprite S 8x8 frames=1000', 1, 'from 1 to 128'],
    ['sprite S 512x512 frames=128', 1, 'more than VRAM'],
    ['sprite S 8x8\nsprite s 8x8', 2, 'already defined at art/test.art:1'],
    ['palette P\n  000 080', 2, '"080" is not a colour'],
    ['palette P\n  000', 1, '16 colours, not 1'],
    ['sprite S 8x8\n\n  oval pink 0 0 3', 3, 'no ramp is named "pink"'],
    ['sprite S 8x8\n  oval 1 0 0', 2, 'one or two radii'],
    ['sprite S 8x8\n  oval 1 0 O 3', 2, 'expected a number, found "O"'],
    ['sprite S 8x8\n  oval 1 0 0 3 rond=2', 2, 'unknown option "rond"'],
    ['sprite S 8x8\n  stamp Tree 0 0', 2, 'nothing is named "Tree"'],
    ['sprite S 8x8\n  stamp S 0 0', 1, 'contains itself'],
    ['sprite S 8x8\n  use S', 1, 'contains itself'],
    [`sprite S 8x8\n${body(...times(7, '........'), '.......')}`, 9, 'of 8 pixels'],
    [`sprite S 8x8 frames=2\n${body(...times(8, '........'))}`, 1, '1 frame(s) are drawn'],
    [GROUND + body('~~', '~?'), 10, '"?" is not a level'],
    [GROUND + body('~~', '~'), 10, 'this row is 1 long'],
    [GROUND + body('level ^ Land', '~^'), 10, 'skips a level'],
  ])('names the line of mistake %#', (text, line, message) => {
    expect(() => compile(text)).toThrow(ArtError);
    expect(() => compile(text)).toThrow(
      expect.objectContaining({
        file: 'art/test.art',
        line,
        message: expect.stringContaining(message),
      }),
    );
  });
});
