import type { Look } from '../kit/index.ts';

export const OBJECT: Look = { tone: 'b', part: 'object' };
export const SHADOW: Look = { tone: 'd', part: 'shadow' };
export const RESULT: Look = { tone: 'c', part: 'result' };
export const LIGHT: Look = { tone: 'a', part: 'light' };
