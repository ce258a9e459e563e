import type { Look } from '../kit/index.ts';

/** The three words of an animation record keep these colours in prose and figures. */
export const PATTERN: Look = { tone: 'a', part: 'pattern' };
export const BITS: Look = { tone: 'b', part: 'bits' };
export const PICTURE: Look = { tone: 'c', part: 'picture' };
