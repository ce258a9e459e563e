/**
 * The raster's arithmetic. Time is in master clocks (53.7 MHz), counted from the start of the
 * picture's first line, so the vertical blank before it has negative times and line numbers.
 * A line starts when the V counter steps, just before the horizontal blank.
 */

export const CLOCKS_PER_CYCLE = 7;
export const CLOCKS_PER_LINE = 3420;
/** How far into a line its first pixel leaves the chip. */
export const FIRST_PIXEL = 860;

export const linesPerFrame = (pal: boolean) => (pal ? 313 : 262);

/** 68000 cycles in a frame; not a whole number. */
export const cyclesPerFrame = (pal: boolean) =>
  (linesPerFrame(pal) * CLOCKS_PER_LINE) / CLOCKS_PER_CYCLE;

export const framesPerSecond = (pal: boolean) =>
  (pal ? 53_203_424 : 53_693_175) / (linesPerFrame(pal) * CLOCKS_PER_LINE);

export const lineAt = (time: number) => Math.floor(time / CLOCKS_PER_LINE) | 0;

/**
 * The H counter counts pairs of pixels: from `first` at the start of a line up to `last`, then it
 * skips to `resume` and wraps at `zeroTime`. The other times are also from the line's start.
 */
const H32 = {
  first: 0x85,
  last: 0x93,
  resume: 0xe9,
  zeroTime: 760,
  clocksPerCount: 20,
  blankStart: 280,
  blankEnd: 860,
};
const H40 = {
  first: 0xa5,
  last: 0xb6,
  resume: 0xe4,
  zeroTime: 788,
  clocksPerCount: 16,
  blankStart: 228,
  blankEnd: 872,
};

export const lineTiming = (h40: boolean) => (h40 ? H40 : H32);

export function hCounter(timeInLine: number, h40: boolean): number {
  const { first, last, resume, zeroTime, clocksPerCount } = lineTiming(h40);
  if (timeInLine >= zeroTime) return ((timeInLine - zeroTime) / clocksPerCount) | 0;
  const skipped = resume - last - 1;
  const count = first + ((((0x100 - first - skipped) * timeInLine) / zeroTime) | 0);
  return count > last ? count + skipped : count;
}

/** Eight bits cannot number every line, so in the blank the V counter jumps back to end on $FF. */
export function vCounter(line: number, pal: boolean, v30: boolean): number {
  const lastBeforeJump = pal ? (v30 ? 0x10a : 0x102) : 0xea;
  const fromTop = line + linesPerFrame(pal);
  return (fromTop <= lastBeforeJump ? fromTop : line) & 0xff;
}

/** Drawing leaves few memory accesses for anyone else. A slot moves a VRAM byte or a colour. */
export function slotsPerLine(h40: boolean, drawing: boolean): number {
  if (drawing) return h40 ? 18 : 16;
  return h40 ? 205 : 167;
}
