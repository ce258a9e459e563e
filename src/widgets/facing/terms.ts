import type { Look } from '../kit/index.ts';

/** These keep their colours in prose and figures. */
export const SECTOR: Look = { tone: 'a', part: 'sector' };
export const PICTURE: Look = { tone: 'b', part: 'picture' };
export const WANTED: Look = { tone: 'c', part: 'wanted' };
export const ANGLE: Look = { tone: 'd', part: 'angle' };
export const FLIPS: Look = { tone: 'e', part: 'flips' };
