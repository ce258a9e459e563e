/** The condition codes, in the form that state.ts describes. */
import type { Code, Emitter } from './emitter.ts';

/** In the order of CONDITIONS, each even one followed by its opposite. */
const TESTS = [
  'true',
  'c>=0&&z!==0',
  'c>=0',
  'z!==0',
  'v>=0',
  'n>=0',
  '(n^v)>=0',
  '(n^v)>=0&&z!==0',
];

export const holds = (condition: number): Code =>
  `${condition & 1 ? '!' : ''}(${TESTS[condition >> 1]})`;

/** Sets N and Z from a result and clears V and C, as moves and logic do. Returns the result. */
export function test(e: Emitter, value: Code): Code {
  const result = e.hold(value);
  e.emit(`n=z=${result};v=c=0`);
  return result;
}

export const STATUS_REGISTER: Code = '(system|x>>>31<<4|n>>>31<<3|(z===0?4:0)|v>>>31<<1|c>>>31)';

export function setConditionCodes(e: Emitter, bits: Code): void {
  e.emit(`x=${bits}<<27;n=${bits}<<28;z=~${bits}&4;v=${bits}<<30;c=${bits}<<31`);
}
