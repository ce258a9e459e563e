import { Caller } from '../cartridge/call.ts';
import { codeOnCases, codeOnWords, predict } from '../cartridge/judge/exercise.ts';
import { packWords } from '../cartridge/tables/pack.ts';

const TILE_LIMIT = 1344;

const allocate = (fits: string, answer: string) => `
TILE_LIMIT      equ ${TILE_LIMIT}                ; tiles 0 to ${TILE_LIMIT - 1} are ours

; In:  d0.w = how many tiles, a0 = the address of the top (a word)
; Out: d0.w = the first tile, or -1 if they do not fit
Allocate:
        move.w  (a0),d1
        add.w   d0,d1                   ; the new top
        cmpi.w  #TILE_LIMIT,d1
        ${fits}   .full
${answer}
        rts
.full:
        moveq   #-1,d0
        rts`;

function* requests() {
  for (const top of [0, 64, 719, 1200, 1263, 1343, 1344]) {
    for (let tiles = 1; tiles <= 160; tiles++) yield { d0: tiles, a0: packWords([top]) };
  }
}

export default [
  predict({
    id: 'where-does-it-go',
    title: 'Where does it go?',
    task: 'VRAM is empty. A game allocates 64 tiles and then 144, and sets the mark. Its first level allocates 92 and 81. Then it frees the level, and the second level allocates 118 and then 144. What does that last request answer?',
    answer(rom) {
      const allocator = new Caller(rom, 'VramAlloc');
      const run = (routine: string) => {
        const caller = new Caller(rom, routine);
        caller.ram.set(allocator.ram);
        caller.call();
        allocator.ram.set(caller.ram);
      };
      const ask = (...requests: number[]) => requests.map((d0) => allocator.call({ d0 }).d0);
      ask(64, 144);
      run('VramMarkCommon');
      ask(92, 81);
      run('VramFreeLevel');
      return ask(118, 144)[1];
    },
    mistakes: {
      118: 'Freeing a level goes back to the mark, not to 0.',
      470: 'That is the top afterwards. The answer is the first tile of the new block.',
      499: 'That would be so if the first level had never been freed.',
    },
    hints: [
      'Where is the mark? Nothing that the first level did matters once it has been freed.',
      'A request is answered with the top as it was before the request.',
    ],
    explanation:
      'The mark is at 64 + 144 = 208, and freeing puts the top back there. The 118 tiles go at 208, so the next block starts at 326.',
  }),

  codeOnCases({
    id: 'mend-the-allocator',
    title: 'Mend the allocator',
    task: 'This small allocator has two faults. It sends every block to the wrong place, and it turns away one size of request that would fit.',
    routine: 'Allocate',
    start: allocate('bhs.s', '        move.w  d1,(a0)\n        move.w  (a0),d0'),
    solution: allocate('bhi.s', '        move.w  (a0),d0\n        move.w  d1,(a0)'),
    cases: requests,
    expect({ d0, a0 }) {
      const top = 256 * a0[0] + a0[1];
      return top + d0 > TILE_LIMIT ? { d0: -1, a0 } : { d0: top, a0: packWords([top + d0]) };
    },
    hints: [
      'The first tile of a new block is the top before it moves.',
      'The top is the first free tile. What is it when VRAM is exactly full?',
      '`bhs` branches on higher or the same, and `bhi` only on higher.',
    ],
    explanation:
      'The old top must be read before the new one is stored. And a top of exactly `TILE_LIMIT` is allowed, since the last tile in use is the one before it, so the branch is `bhi`.',
  }),

  codeOnWords({
    id: 'find-the-bit',
    title: 'Find the bit without multiplying',
    task: 'Each level has six bytes of `Destroyed`. Given a level in `d0` and an enemy’s number in `d1`, this gives the offset of the byte that holds its bit. It is right, but `mulu` is slow. Do it in 48 cycles.',
    routine: 'DestroyedOffset',
    start: `
DestroyedOffset:
        mulu.w  #6,d0
        lsr.w   #3,d1                   ; eight enemies to a byte
        add.w   d1,d0
        rts`,
    solution: `
DestroyedOffset:
        lsr.w   #3,d1                   ; eight enemies to a byte
        add.w   d0,d0                   ; twice the level
        add.w   d0,d1
        add.w   d0,d0                   ; four times
        add.w   d1,d0
        rts`,
    domain: { d0: { from: 0, to: 15 }, d1: { from: 0, to: 47 } },
    expect: ({ d0, d1 }) => ({ d0: 6 * d0 + Math.floor(d1 / 8) }),
    cycles: 48,
    hints: [
      'Adding a register to itself doubles it, in four cycles.',
      'Six is two plus four. `d1` can collect the parts.',
    ],
    explanation:
      'A multiplication by a small constant is a few doublings and additions. Twice the level goes into `d1`, and four times the level is added to that.',
  }),
];
