import type { Look } from '../kit/index.ts';

/** The four owners of VRAM, and of the four palettes, keep these colours in prose and figures. */
export const COMMON = { tone: 'a', part: 'common' } satisfies Look;
export const ENEMIES = { tone: 'e', part: 'enemies' } satisfies Look;
export const GROUND = { tone: 'c', part: 'ground' } satisfies Look;
export const SKY = { tone: 'b', part: 'sky' } satisfies Look;

/** In the order of their palettes. */
export const OWNERS = [
  { ...COMMON, label: 'Common' },
  { ...ENEMIES, label: 'Enemies' },
  { ...GROUND, label: 'Ground' },
  { ...SKY, label: 'Sky' },
];

export const LEVELS = ['Islands', 'Desert', 'Winter'];
