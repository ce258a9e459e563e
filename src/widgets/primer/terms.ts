import type { Look } from '../kit/index.ts';

/** The two ways to read the same bits. */
export const UNSIGNED: Look = { tone: 'a', part: 'unsigned' };
export const SIGNED: Look = { tone: 'b', part: 'signed' };
