/**
 * Shifts and rotations, by 0 to 63 places. Each takes the value and the count, sets C (and X and V
 * if it changes them), and gives the result. JavaScript shifts by the count modulo 32, hence the
 * tests for large counts.
 */
import { BITS, extend, unsigned } from '../emitter.ts';
import type { Code, Emitter, Meaning } from '../emitter.ts';
import { inRegister, modify, registerName, secondPass } from '../operands.ts';

type Shift = (e: Emitter, value: Code, count: Count) => Code;

/** A count is a number when the instruction holds it, and code when a register does. */
type Count = number | Code;

const choose = (count: Count, small: Code, large: Code) =>
  typeof count === 'number' ? `(${small})` : `(${count}>31?${large}:${small})`;
const left = (value: Code, count: Count) => choose(count, `${value}<<${count}`, '0');
const right = (value: Code, count: Count) => choose(count, `${value}>>>${count}`, '0');
const rightSigned = (value: Code, count: Count) =>
  choose(count, `${value}>>${count}`, `${value}>>31`);

/** C and X take the last bit out, which is found by stopping one place short. */
function carryOut(e: Emitter, count: Count, lastBitOnTop: (places: Count) => Code): void {
  if (typeof count === 'number') e.emit(`x=c=${lastBitOnTop(count - 1)}`);
  else e.emit(`if(${count}===0)c=0;else x=c=${lastBitOnTop(`(${count}-1)`)}`);
}

const lsl: Shift = (e, value, count) => {
  carryOut(e, count, (places) => extend(left(value, places), e.size));
  return left(value, count);
};

/** V tells whether the sign ever changed: that is, whether shifting back fails to undo it. */
const asl: Shift = (e, value, count) => {
  const result = e.hold(extend(lsl(e, value, count), e.size));
  e.emit(`v=${rightSigned(result, count)}===${value}?0:-1`);
  return result;
};

const lsr: Shift = (e, value, count) => {
  carryOut(e, count, (places) => `${right(unsigned(value, e.size), places)}<<31`);
  return right(unsigned(value, e.size), count);
};

const asr: Shift = (e, value, count) => {
  carryOut(e, count, (places) => `${rightSigned(value, places)}<<31`);
  return rightSigned(value, count);
};

const rotate =
  (direction: 'left' | 'right'): Shift =>
  (e, value, count) => {
    const width = BITS[e.size];
    const places = e.hold(`${direction === 'left' ? '' : '0-'}${count}&${width - 1}`);
    const bits = unsigned(value, e.size);
    const result = e.hold(extend(`${bits}<<${places}|${bits}>>>${width}-${places}`, e.size));
    e.emit(`c=${count}===0?0:${result}${direction === 'left' ? '<<31' : ''}`);
    return result;
  };

const rotateThroughExtend =
  (direction: 'left' | 'right'): Shift =>
  (e, value, count) => {
    const top = BITS[e.size] - 1;
    const step =
      direction === 'left'
        ? `c=${value}<<${31 - top};${value}=${value}<<1|x>>>31`
        : `c=${value}<<31;${value}=${unsigned(value, e.size)}>>>1|x>>>31<<${top}`;
    e.emit(`c=x;for(let i=0;i<${count};i++){${step};x=c}`);
    return value;
  };

const meaning =
  (shift: Shift): Meaning =>
  (e, { operands }) => {
    const target = operands[operands.length - 1];
    const inMemory = operands.length === 1;
    const [counter] = operands;
    const fixed = inMemory ? 1 : counter.value;
    const count = !inMemory && inRegister(counter) ? e.hold(`${registerName(counter)}&63`) : fixed;
    modify(e, target, (value) => {
      e.emit('v=0');
      return e.hold(`n=z=${extend(shift(e, value, count), e.size)}`);
    });
    if (!inMemory) e.idle(typeof count === 'number' ? 2 + 2 * count : `2+2*${count}`);
    secondPass(e, target, 2);
  };

export const SHIFTS: Record<string, Meaning> = {
  asl: meaning(asl),
  asr: meaning(asr),
  lsl: meaning(lsl),
  lsr: meaning(lsr),
  rol: meaning(rotate('left')),
  ror: meaning(rotate('right')),
  roxl: meaning(rotateThroughExtend('left')),
  roxr: meaning(rotateThroughExtend('right')),
};
