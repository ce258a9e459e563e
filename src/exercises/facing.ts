import { call } from '../cartridge/call.ts';
import { codeOnWords, predict } from '../cartridge/judge/exercise.ts';

const [ACROSS, UPSIDE_DOWN] = [0x0800, 0x1000];

/** The nearest of 32 directions, mirrored into the quadrant from right to down. */
function pose(byteAngle: number) {
  const direction = Math.round(byteAngle / 8) % 32;
  const isUp = direction > 16;
  const lowered = isUp ? 32 - direction : direction;
  const isLeft = lowered > 8;
  return {
    d0: isLeft ? 16 - lowered : lowered,
    d1: (isLeft ? ACROSS : 0) | (isUp ? UPSIDE_DOWN : 0),
  };
}

const RATE = 4;

function turned(angle: number, wanted: number) {
  const clockwise = (wanted - angle + 256) % 256;
  if (clockwise === 128) return {};
  const change = clockwise < 128 ? Math.min(clockwise, RATE) : -Math.min(256 - clockwise, RATE);
  return { 'd0.b': (angle + change + 256) % 256 };
}

export default [
  predict({
    id: 'pose-by-hand',
    title: 'Pick the picture',
    task: 'There are 32 directions, and pictures 0 to 8 run from right round to down. Which picture does `FacingFrame` choose for an angle of 102?',
    answer: (rom) => call(rom, 'FacingFrame', { d0: 102 }).d0,
    mistakes: {
      13: 'That is the sector. It is past straight down, so it borrows a picture from the stored quadrant.',
      12: 'That is the sector without the bias. Add half a sector first, and then find its picture.',
      4: 'That is what a shift alone gives. Add half a sector first.',
      5: 'A mirror reverses the order: after picture 8 comes 7.',
    },
    hints: [
      'A sector is 8 steps. Add 4, and divide by 8.',
      'Sector 8 has picture 8, and sector 9 has picture 7, flipped.',
    ],
    explanation:
      '102 + 4 is 106, which is in sector 13. That is three sectors short of pointing left, so it is the mirror image of picture 3.',
  }),

  codeOnWords({
    id: 'mend-the-wrap',
    title: 'A flicker to the right',
    task: 'Someone has tidied `FacingFrame`. Now a plane turns to garbage for a moment, once in each circle. Mend it.',
    routine: 'FacingFrame',
    inBook: true,
    start: [
      ['        andi.w  #255,d0\n', ''],
      ['.bias:', '        andi.w  #255,d0\n.bias:'],
    ],
    solution: [],
    domain: [{ d0: { from: 0, to: 255 } }, { d0: { from: -1024, to: 1024 } }],
    expect: ({ d0 }) => pose(d0 & 255),
    hints: [
      'Press Check, and work out the sector for the angle that fails.',
      'The table has sectors 0 to 31. Which instruction is meant to see to that?',
    ],
    explanation:
      'With the mask first, the bias takes angles 252 to 255 into sector 32, and the routine reads the word after its table. The wrap has to come after the addition.',
  }),

  codeOnWords({
    id: 'steady-turret',
    title: 'A steady turret',
    task: '`d0` is a turret’s angle and `d1` the angle that it wants, each from 0 to 255. Turn the low byte of `d0` toward it the short way, by at most 4 steps. This version trembles when it is on target, and sometimes goes the long way round.',
    routine: 'Swing',
    start: `
Swing:
        sub.w   d0,d1                   ; the turn that is needed
        bmi.s   .back
        addq.b  #4,d0
        rts
.back:
        subq.b  #4,d0
        rts`,
    solution: `
Swing:
        sub.b   d0,d1                   ; as a signed byte, the short way round
        cmpi.b  #4,d1
        ble.s   .notOver
        moveq   #4,d1
.notOver:
        cmpi.b  #-4,d1
        bge.s   .turn
        moveq   #-4,d1
.turn:
        add.b   d1,d0
        rts`,
    domain: { d0: { from: 0, to: 255 }, d1: { from: 0, to: 255 } },
    expect: ({ d0, d1 }) => turned(d0, d1),
    hints: [
      'Subtract bytes, not words. The sign of that byte says which way is shorter.',
      'Clamp the difference between −4 and 4, and then add it. `cmpi.b`, `ble` and `bge` compare signed bytes.',
    ],
    explanation:
      'The byte difference is the short way round, and clamping it leaves a small gap alone, so the last step lands exactly on target. At exactly half a turn, either way will do.',
  }),
];
