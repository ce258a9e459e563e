import { call } from '../cartridge/call.ts';
import { codeOnCases, predict } from '../cartridge/judge/exercise.ts';
import { tabulate } from '../cartridge/tables/pack.ts';
import { colourToRgba, LADDER } from '../emu/vdp/dac.ts';

const TILE_BYTES = 32;
const SPRITE_TILES = 16;
const COLOURS = [0, 8, 9, 10, 11, 12, 13, 14, 15];
const GREYS = 8;
/** Each colour under each grey. */
const KINDS = COLOURS.length * GREYS;

/** Tiles whose bytes run through pairs of kinds of pixel, from pair number `first` on. */
function tilesFrom(first: number, tiles: number) {
  const bytes = (nibbleOf: (kind: number) => number) =>
    Uint8Array.from(
      tabulate(tiles * TILE_BYTES, (at) => {
        const [left, right] = [Math.floor((first + at) / KINDS) % KINDS, (first + at) % KINDS];
        return 16 * nibbleOf(left) + nibbleOf(right);
      }),
    );
  return {
    a0: bytes((kind) => COLOURS[Math.floor(kind / GREYS)]),
    a1: bytes((kind) => kind % GREYS),
    a2: new Uint8Array(tiles * TILE_BYTES),
    d0: tiles,
  };
}

/** Every kind of pixel beside every other, a tile at a time, and then some whole sprites. */
function* sprites() {
  for (let first = 0; first < KINDS * KINDS; first += TILE_BYTES) yield tilesFrom(first, 1);
  for (const tiles of [0, 3, SPRITE_TILES]) yield tilesFrom(1000, tiles);
}

/** Clamped subtraction, one pixel at a time. */
function shaded({ a0, a1 }: { a0: Uint8Array; a1: Uint8Array }) {
  const shade = (colour: number, grey: number) => (colour === 0 ? 0 : Math.max(8, colour - grey));
  const a2 = a0.map(
    (pair, at) => 16 * shade(pair >> 4, a1[at] >> 4) + shade(pair & 15, a1[at] & 15),
  );
  return { a2 };
}

export default [
  predict({
    id: 'shade-one-pixel',
    title: 'Shade one pixel',
    task: 'A pixel of the object has colour number 13, and the shadow has grey 6 there. Which colour number does `ShadeTiles` give it?',
    answer(rom) {
      const tile = (pair: number) => new Uint8Array(TILE_BYTES).fill(pair);
      const { memory } = call(rom, 'ShadeTiles', { a0: tile(13), a1: tile(6), a2: tile(0), d0: 1 });
      return memory.a2?.[0] ?? 0;
    },
    mistakes: {
      7: 'That is the plain difference, but colour 7 is not on the ramp.',
      0: 'It does go black, but colour 0 is transparent.',
    },
    hints: ['Colour 13 is five steps above black.', 'Which colour number is black?'],
    explanation:
      'The pixel has five steps of light and is asked for six, so it stops at black. Black is colour 8: bit 3 says that the object is still there.',
  }),

  predict({
    id: 'highlight-a-red',
    title: 'Highlight a red',
    task: 'The ground has a red level of 2, out of 7. A sprite puts a highlight pixel over it. On which step of the ladder, from 0 to 14, does its red now stand?',
    answer: () => LADDER.indexOf(colourToRgba(2 << 1, 'highlight') & 0xff),
    mistakes: {
      4: 'That is where it stands with no highlight.',
      8: 'A highlight does not double. If it did, black would stay black.',
      11: 'Halve the usual step before you add 7.',
    },
    hints: ['Level 2 usually stands on step 4. Where would a shadow put it?'],
    explanation:
      'Step 4 is halved to 2 and lifted by 7. So a highlight is a blend halfway to white, just as a shadow is a blend halfway to black.',
  }),

  codeOnCases({
    id: 'mend-the-shader',
    title: 'Mend the shader',
    task: 'This `ShadeTiles` is perfect on a solid square. On any other shape, it goes wrong in two ways. Find them both.',
    routine: 'ShadeTiles',
    inBook: true,
    start: [
      ['or.l    d5,d1', 'or.l    d2,d1'],
      ['or.l    d2,d1                   ; opaque', 'or.l    d5,d1                   ; opaque'],
    ],
    solution: [],
    cases: sprites,
    expect: shaded,
    hints: [
      'On a solid square, `d2` and `d5` hold the same value. Where does it matter which is used?',
      'A clear pixel must come out as 0. What does the last `or.l` do to it?',
      'A clear pixel has nothing to borrow from but its neighbour, unless it is given an 8 first.',
    ],
    explanation:
      'The two registers were swapped. Before the subtraction every pixel needs bit 3, even a clear one, so that takes `d5`. Afterwards only the outline in `d2` gets it back, or the sprite would be a black square.',
  }),

  codeOnCases({
    id: 'shade-it-sooner',
    title: 'Shade it sooner',
    task: 'One instruction in the loop does nothing for any pixel, and it runs 128 times for a 32×32 sprite. Spend some bytes to run it less often.',
    routine: 'ShadeTiles',
    inBook: true,
    start: [],
    solution: `
ShadeTiles:
        movem.l d2-d5/a2,-(sp)
        move.l  #$88888888,d5
        bra     .count
.tile:
        rept    8                       ; a copy of the body for each row
        move.l  (a0)+,d1
        move.l  d1,d2
        and.l   d5,d2
        or.l    d5,d1
        sub.l   (a1)+,d1
        move.l  d1,d3
        and.l   d5,d3
        move.l  d3,d4
        lsr.l   #3,d4
        sub.l   d4,d3
        and.l   d3,d1
        or.l    d2,d1
        move.l  d1,(a2)+
        endr
.count:
        dbra    d0,.tile
        movem.l (sp)+,d2-d5/a2
        rts`,
    cases: sprites,
    expect: shaded,
    cycles: 14_800,
    hints: [
      '`dbra` takes ten cycles just to go round. A tile always has eight rows.',
      'The assembler repeats whatever lies between `rept 8` and `endr`. A label can be defined only once, so take the labels out of the body.',
      'Count tiles instead of rows. The first branch is now too far for `bra.s`.',
    ],
    explanation:
      'This is called unrolling. With eight copies of the body, `dbra` runs once a tile, not once a row. The routine is much larger and a little quicker, which is the usual bargain.',
  }),
];
