// Reading the sine table out of a cartridge, and following a search through it.
import { useMemo } from 'preact/hooks';
import type { Cartridge } from '../../cartridge/cartridge.ts';
import { angleBetween, exactAngle } from '../../cartridge/exact.ts';
import type { Trace } from '../../cartridge/trace.ts';
import { decimal, type Point, range, readRom } from '../kit/index.ts';

/** 1.0, at the default 14 fraction bits. */
export const ONE = 16384;
export const LAST_ROW = 90;

export const useSines = (cartridge: Cartridge): number[] =>
  useMemo(
    () => range(LAST_ROW + 1).map((row) => readRom(cartridge, 'SearchTable', row)),
    [cartridge],
  );

/** The low words of the data registers, at each arrival at a label. */
export const wordsAt = (run: Trace, label: string): number[][] =>
  run.at(label).map(({ d }) => d.map((register) => register & 0xffff));

export const asInput = ({ x, y }: Point) => ({ d0: x, d1: y });

/** What follows a raw sine, to say what it stands for. */
export const inUnits = (raw: number, one = ONE) => ` = ${decimal(raw / one, 3)}`;

/** How many degrees an answer is from the truth. */
export const errorOf = ({ x, y }: Point, degrees: number) =>
  Math.abs(angleBetween(exactAngle(x, y), degrees));
