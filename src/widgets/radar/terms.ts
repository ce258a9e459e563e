import type { Look } from '../kit/index.ts';

/** These keep their colours in prose and figures. */
export const SCREEN: Look = { tone: 'a', part: 'screen' };
export const RANGE: Look = { tone: 'b', part: 'range' };
export const MARKER: Look = { tone: 'c', part: 'marker' };
export const ANGLE: Look = { tone: 'd', part: 'angle' };
export const ENEMY: Look = { tone: 'e', part: 'enemy' };
export const DEGREES: Look = { tone: 'f', part: 'degrees' };
