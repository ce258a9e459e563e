// An animation record on a scratch 68000, for figures that need numbers and no screen.
import { Caller } from '../../cartridge/call.ts';
import { type Cartridge, symbol } from '../../cartridge/cartridge.ts';
import { framesPerSecond } from '../../emu/vdp/timing.ts';
import { checked } from '../kit/index.ts';

/** Pictures in each of the scene's loops. */
export const PICTURES = 8;
export const FRAMES_A_SECOND = framesPerSecond(false);
/** No pattern is longer than this, unless the routine is faulty. */
const LONGEST_ROUND = 64;

type Field = 'BITS' | 'PATTERN' | 'FRAME' | 'FRAMES';

export function makeRecord(cartridge: Cartridge, pattern: number, bits = pattern): Uint8Array {
  const record = new DataView(new ArrayBuffer(symbol(cartridge, 'ANIM_SIZE')));
  record.setUint16(symbol(cartridge, 'ANIM_BITS'), bits);
  record.setUint16(symbol(cartridge, 'ANIM_PATTERN'), pattern);
  record.setUint16(symbol(cartridge, 'ANIM_FRAMES'), PICTURES);
  return new Uint8Array(record.buffer);
}

export const readField = (cartridge: Cartridge, record: Uint8Array, field: Field): number =>
  new DataView(record.buffer).getUint16(symbol(cartridge, `ANIM_${field}`));

/** Calls a routine once for each frame, for ever, and tells what each call did. */
export function* play(cartridge: Cartridge, caller: Caller, pattern: number, bits = pattern) {
  let record = makeRecord(cartridge, pattern, bits);
  for (;;) {
    const before = readField(cartridge, record, 'FRAME');
    const { memory, cycles } = checked(cartridge, caller.call({ a0: record }));
    record = memory.a0 ?? record;
    const beat = readField(cartridge, record, 'FRAME') !== before;
    yield { beat, cycles, bits: readField(cartridge, record, 'BITS') };
  }
}

/** Gives a function that plays a pattern through `AnimStep` until it comes round, and counts. */
export function roundCounter(cartridge: Cartridge) {
  const caller = new Caller(cartridge, 'AnimStep');
  return (pattern: number) => {
    let [beats, frames] = [0, 0];
    for (const { beat, bits } of play(cartridge, caller, pattern)) {
      beats += Number(beat);
      if (++frames === LONGEST_ROUND || bits === pattern) break;
    }
    return { beats, frames, perSecond: (beats / frames) * FRAMES_A_SECOND };
  };
}
