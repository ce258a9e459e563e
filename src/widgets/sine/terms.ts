import type { Look } from '../kit/index.ts';

/** These keep their colours in prose and figures. Cosine and sine are the table's two columns. */
export const COSINE: Look = { tone: 'a', part: 'cosine' };
export const SINE: Look = { tone: 'b', part: 'sine' };
export const ROW: Look = { tone: 'c', part: 'row' };
export const ANGLE: Look = { tone: 'd', part: 'angle' };
