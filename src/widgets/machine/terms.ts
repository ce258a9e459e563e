import type { Look } from '../kit/index.ts';

/** These keep their colours in prose and figures. */
export const SENDING: Look = { tone: 'b', part: 'sending' };
export const THINKING: Look = { tone: 'a', part: 'thinking' };
export const ASLEEP: Look = { tone: 'muted', part: 'asleep' };

export const TILE: Look = { tone: 'a', part: 'tile' };
export const FLIPS: Look = { tone: 'c', part: 'flips' };
export const PALETTE: Look = { tone: 'd', part: 'palette' };
export const PRIORITY: Look = { tone: 'b', part: 'priority' };
