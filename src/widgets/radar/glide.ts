// The table's marker against the division's, for a chart and for the prose beside it.
import type { CallInput, CallResult } from '../../cartridge/call.ts';
import { range } from '../kit/numbers.ts';

type Call = (routine: string, input: CallInput) => CallResult;

/** The marker's x both ways, as an enemy `dy` below the player moves 80 pixels to the right. */
export const glide = (call: Call, dy: number) =>
  range(80).map((dx) => ({
    dx,
    looked: call('RadarPosition', { d0: call('MapAngle', { d0: dx, d1: dy }).d0 }).d0,
    divided: call('RadarByDivide', { d0: dx, d1: dy }).d0,
  }));

export const worstGap = (points: ReturnType<typeof glide>) =>
  Math.max(...points.map(({ looked, divided }) => Math.abs(looked - divided)));
