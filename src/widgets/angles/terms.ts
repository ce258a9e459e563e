import type { Look } from '../kit/index.ts';

/** These keep their colours in the prose and figures of both chapters on finding an angle. */
export const PLAYER: Look = { tone: 'a', part: 'player' };
export const ENEMY: Look = { tone: 'e', part: 'enemy' };
export const ANGLE: Look = { tone: 'd', part: 'angle' };
export const DISTANCE: Look = { tone: 'c', part: 'distance' };
export const CELL: Look = { tone: 'b', part: 'cell' };
export const SINE: Look = { tone: 'b', part: 'sine' };
export const FOLD: Look = { tone: 'f', part: 'fold' };
export const WRONG: Look = { tone: 'bad' };
export const PLAIN: Look = { tone: 'muted' };
