import { call } from '../cartridge/call.ts';
import { codeOnWords, predict } from '../cartridge/judge/exercise.ts';

function markerFor(distance: number): number {
  if (distance < 0 || distance > 400) return 0;
  return distance > 200 ? 1 : 2;
}

const sizeRoutine = (branch: string) => `
MarkerSize:
        move.w  d0,d1
        moveq   #0,d0                   ; no marker
        cmpi.w  #400,d1
        ${branch}.s   .done
        moveq   #1,d0                   ; a small one
        cmpi.w  #200,d1
        ${branch}.s   .done
        moveq   #2,d0                   ; a large one
.done:
        rts`;

export default [
  predict({
    id: 'marker-by-hand',
    title: 'Round and round',
    task: 'The screen is 320 by 224, and markers are set in by 8 pixels. What y does `RadarPosition` give for an angle of 448?',
    answer: (rom) => call(rom, 'RadarPosition', { d0: 448 }).d1,
    unit: 'pixels',
    mistakes: {
      216: 'That is straight down, which 448 degrees would nearly be. But a turn here is 256 steps.',
      160: 'That is its x.',
      0: 'The direction is right. Remember the inset.',
    },
    hints: ['The mask takes away whole turns of 256.', '0 is right, 64 is down and 128 is left.'],
    explanation:
      '448 is a turn and 192 more, and 192 is straight up. The marker is in the middle of the top edge, at (160, 8).',
  }),

  codeOnWords({
    id: 'mend-the-range',
    title: 'The ghost on the radar',
    task: '`d0` holds a distance from `MapAngle`. Leave 2 in `d0` for a large marker, up to 200 pixels; 1 for a small one, up to 400; and otherwise 0. Players of this version keep chasing large markers that lead nowhere. Mend it without making it slower.',
    routine: 'MarkerSize',
    start: sizeRoutine('bgt'),
    solution: sizeRoutine('bhi'),
    domain: [{ d0: { from: 0, to: 780 } }, { d0: { from: -1, to: -1 } }],
    expect: ({ d0 }) => ({ d0: markerFor(d0) }),
    cycles: 64,
    hints: [
      'What distance does `MapAngle` give for an enemy that is off the map?',
      '`bgt` compares with signs. Which branch compares without them?',
    ],
    explanation:
      'With signs, −1 is less than 200, so the farthest enemies got the largest marker. `bhi` reads the same word as 65,535, and no extra test is needed.',
  }),

  codeOnWords({
    id: 'on-screen-test',
    title: 'Four edges, two tests',
    task: '`d0` and `d1` are an offset from the player. Leave 1 in `d0` if that point is on the screen (−160 to 159 across, and −112 to 111 down), and 0 if not. This version is right. Make it faster.',
    routine: 'OnScreen',
    start: `
OnScreen:
        cmpi.w  #-160,d0
        blt.s   .off
        cmpi.w  #160,d0
        bge.s   .off
        cmpi.w  #-112,d1
        blt.s   .off
        cmpi.w  #112,d1
        bge.s   .off
        moveq   #1,d0
        rts
.off:
        moveq   #0,d0
        rts`,
    solution: `
OnScreen:
        addi.w  #160,d0                 ; from the left edge; left of it is negative
        cmpi.w  #320,d0
        bhs.s   .off                    ; and without its sign, negative is huge
        addi.w  #112,d1
        cmpi.w  #224,d1
        bhs.s   .off
        moveq   #1,d0
        rts
.off:
        moveq   #0,d0
        rts`,
    domain: [
      { d0: { from: -170, to: 170 }, d1: { from: -120, to: 120 } },
      { d0: { from: -2048, to: 2048, step: 32 }, d1: { from: -2048, to: 2048, step: 32 } },
    ],
    expect: ({ d0, d1 }) => ({ d0: Number(d0 >= -160 && d0 < 160 && d1 >= -112 && d1 < 112) }),
    cycles: 72,
    hints: [
      'Add 160 to `d0`. Which values are on the screen now?',
      'A negative word, compared without its sign, is higher than 320.',
    ],
    explanation:
      'Moving the origin to the corner makes one limit 0, and an unsigned comparison tests that limit for nothing. `TrackEnemy` decides what is on the screen in just this way.',
  }),
];
