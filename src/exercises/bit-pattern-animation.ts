import { call } from '../cartridge/call.ts';
import { codeOnCases, predict } from '../cartridge/judge/exercise.ts';
import { packWords } from '../cartridge/tables/pack.ts';

const PICTURES = 8;

/** An animation record: working bits, pattern, picture on show, number of pictures. */
const record = (bits: number, pattern: number, picture: number) =>
  packWords([bits, pattern, picture, PICTURES]);

/** Every frame of one round of each pattern up to 8 bits, and of some that fill the word. */
function* records() {
  const short = Array.from({ length: 255 }, (_, index) => index + 1);
  for (const pattern of [...short, 0x0100, 0x0888, 0x7fff, 0x8000, 0x8888, 0xaaaa, 0xffff]) {
    for (let bits = pattern; bits > 0; bits = Math.floor(bits / 2)) {
      for (let picture = 0; picture < PICTURES; picture++) {
        yield { a0: record(bits, pattern, picture) };
      }
    }
  }
}

/** One frame of animation, in arithmetic. */
function afterOneFrame({ a0 }: { a0: Uint8Array }) {
  const words = new DataView(a0.buffer);
  const [bits, pattern, picture] = [0, 2, 4].map((offset) => words.getUint16(offset));
  const next = (picture + (bits % 2)) % PICTURES;
  return { d0: next, a0: record(Math.floor(bits / 2) || pattern, pattern, next) };
}

export default [
  predict({
    id: 'count-the-beats',
    title: 'Count the beats',
    task: 'A loop of eight pictures starts on picture 0 with the pattern `%10110`. Which picture is on show after `AnimStep` has been called 12 times?',
    answer(rom) {
      let a0 = record(0b10110, 0b10110, 0);
      for (let frame = 1; frame < 12; frame++) a0 = call(rom, 'AnimStep', { a0 }).memory.a0 ?? a0;
      return call(rom, 'AnimStep', { a0 }).d0;
    },
    mistakes: {
      3: 'That is one round. The pattern reloads as soon as its highest 1 is spent.',
      6: 'That is two whole rounds, but they take only ten frames.',
    },
    hints: [
      'The highest 1 ends the pattern. How many frames long is one round, and how many are beats?',
      'Twelve frames are two rounds and two frames more. Those two play bits 0 and 1, from the right.',
    ],
    explanation:
      'A round is five frames with three beats, so ten frames reach picture 6. Frame 11 plays bit 0, a rest, and frame 12 plays bit 1, a beat.',
  }),

  codeOnCases({
    id: 'mend-the-step',
    title: 'Mend the step',
    task: 'This `AnimStep` has two faults. One shows up in every animation, and the other only in some. Find them both.',
    routine: 'AnimStep',
    inBook: true,
    start: [
      ['blo.s   .store', 'bls.s   .store'],
      ['lsr.w ', 'asr.w '],
    ],
    solution: [],
    cases: records,
    expect: afterOneFrame,
    keeps: ['d2', 'd3', 'd4', 'd5', 'd6', 'd7', 'a0', 'a2', 'a3', 'a4', 'a5', 'a6'],
    hints: [
      'Press Check and step through the input that fails. The four words are the working bits, the pattern, the picture and the number of pictures.',
      'A loop of eight pictures has no picture 8. `bls` branches on lower _or the same_.',
      'The second fault needs a pattern with bit 15 set. What comes in at the top when you shift?',
    ],
    explanation:
      '`bls` let the picture reach 8 before it went round, so `blo` belongs there. And `asr` copies bit 15, so a pattern that fills the word never runs out. `lsr` brings in a zero.',
  }),

  codeOnCases({
    id: 'test-by-shifting',
    title: 'Let the shift do the test',
    task: '`AnimStep` visits the working bits twice: once to test bit 0, and once to shift it away. Do it in one visit. This time there are always eight pictures, and you may rely on that.',
    routine: 'AnimStep',
    inBook: true,
    start: [],
    solution: `
AnimStep:
        move.w  ANIM_FRAME(a0),d0
        move.w  (a0),d1                 ; ANIM_BITS is at offset 0
        lsr.w   #1,d1                   ; the spent bit falls into X
        bne.s   .keep
        move.w  ANIM_PATTERN(a0),d1     ; a move leaves X alone
.keep:
        move.w  d1,(a0)
        moveq   #0,d1
        addx.w  d1,d0                   ; add the beat, with no branch
        andi.w  #7,d0                   ; round to the first picture
        move.w  d0,ANIM_FRAME(a0)
        rts`,
    cases: records,
    expect: afterOneFrame,
    cycles: 110,
    hints: [
      'A shift leaves the bit that fell out in two flags, C and X. A `move` clears C but leaves X alone.',
      '`addx` adds X along with its operand. With eight pictures, `andi.w #7` goes round without a comparison.',
      '`ANIM_BITS` is 0, and `(a0)` is four cycles quicker than `0(a0)`.',
    ],
    explanation:
      'The shift is the test: the spent bit lands in X, survives the reload, and is added to the picture by `addx`. Counting pictures in a power of two turns the comparison into a mask.',
  }),
];
