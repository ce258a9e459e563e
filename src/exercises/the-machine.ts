import { codeOnWords, predict } from '../cartridge/judge/exercise.ts';
import { bootScene } from '../cartridge/scene.ts';
import { trace } from '../cartridge/trace.ts';
import { listSprites } from '../emu/inspect/tables.ts';
import { TILE_BYTES } from '../emu/vdp/memory.ts';
import { cyclesPerFrame } from '../emu/vdp/timing.ts';

export default [
  predict({
    id: 'divides-in-a-frame',
    title: 'Spend the frame',
    task: 'Each of 32 enemies does ten divides a frame, and each costs as much as dividing 50,000 by 7. What share of an NTSC frame is gone?',
    unit: '%',
    within: 2,
    answer(rom) {
      const { steps } = trace(rom, 'FourSums', { d0: 50000, d1: 7 });
      const divide = Math.max(...steps.map(({ cycles }) => cycles));
      return Math.round((100 * 32 * 10 * divide) / cyclesPerFrame(false));
    },
    hints: [
      'The figure with the squares gives the price of one divide.',
      'Multiply that by 320, and compare it with the cycles in a frame.',
    ],
    explanation:
      'Divide the cost of 320 divides by the 128,000 or so cycles in a frame. A large slice has gone, and no enemy has moved yet.',
  }),

  predict({
    id: 'tiles-in-a-sprite',
    title: 'Room to turn',
    task: "The player's plane is a sprite of 32 × 32 pixels. How many bytes of VRAM would 16 pictures of it take, one for each direction?",
    unit: 'bytes',
    answer(rom) {
      const machine = bootScene(rom, 'SCENE_BUDGET');
      const [{ width, height }] = listSprites(machine.vdp.memory);
      return 16 * (width / 8) * (height / 8) * TILE_BYTES;
    },
    mistakes: {
      256: 'That is the number of tiles. Each is 32 bytes.',
      512: 'That is one picture.',
      16384: 'That is the number of pixels. A pixel is half a byte.',
    },
    hints: ['A tile is 8 × 8 pixels. How many make one picture?', 'A tile takes 32 bytes.'],
    explanation:
      'Sixteen pictures of 16 tiles, at 32 bytes each, are an eighth of VRAM for one aircraft. Flips can bring that down, as [the chapter on facing](facing.html) shows.',
  }),

  codeOnWords({
    id: 'pixel-to-cell',
    title: 'Do without the divide',
    task: 'This routine turns a position in pixels into a cell of a plane, by dividing `d0` by 8. Get the same answers in 30 cycles. If the code means nothing to you yet, take the hints, or come back after the next chapter.',
    routine: 'CellOf',
    start:
      'CellOf:\n        ext.l   d0              ; a divide needs all 32 bits\n        divu.w  #8,d0           ; d0 = d0 / 8\n        rts                     ; return',
    solution: 'CellOf:\n        lsr.w   #3,d0           ; halve it three times\n        rts',
    domain: { d0: { from: 0, to: 2047 } },
    expect: ({ d0 }) => ({ d0: Math.floor(d0 / 8) }),
    cycles: 30,
    hints: [
      'Dividing by 8 is halving three times, and a shift to the right halves a number.',
      '`lsr.w #1,d0` shifts `d0` right by one place. One such line can replace the first two.',
    ],
    explanation:
      'A shift by three places does the same job in a tenth of the time. This is why tiles, planes and most tables have sizes that are powers of two.',
  }),
];
