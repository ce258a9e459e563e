/** What an export says about itself. Cycles and error are measured on the code being exported. */
import { exactDistance } from '../exact.ts';
import { labelAt } from '../labels.ts';
import { type ErrorSummary, measure } from '../measure.ts';
import { domainOf, type Routine } from '../routines.ts';
import type { Domain } from '../sweep.ts';
import { ORIGIN, type Program } from './program.ts';

/** Every third offset takes in both axes and the edges of the range, and is quick. */
const OFFSET_STEP = 3;
/** Close up, one cell of the angle map covers a wide angle. */
const MAP_NEAR_PIXELS = 112;

export const LICENCE = [
  'Copyright (c) 2027 The Trickbook authors. SPDX-License-Identifier: MIT',
  'Free to use in any game under the MIT licence; keep this notice with the source.',
];

/** Rounds up, so that the figure is never better than the truth. */
const atMost = ({ worst, unit }: ErrorSummary) => `${Math.ceil(worst * 100) / 100} ${unit}`;

function sampled(domain: Domain | undefined): Domain | undefined {
  if (!domain?.d1) return domain;
  return { d0: { ...domain.d0, step: OFFSET_STEP }, d1: { ...domain.d1, step: OFFSET_STEP } };
}

function inputsTried({ kind }: Routine, domain: Domain | undefined): string {
  if (kind === 'shade') return 'on a 32x32 sprite';
  if (!domain) return 'over 240 calls';
  return domain.d1 ? `on every ${OFFSET_STEP}rd offset in range, in x and y` : 'on every angle';
}

function measured(program: Program, routine: Routine): string[] {
  const { parameters } = program;
  const domain = sampled(domainOf(routine, parameters));
  const isMap = routine.kind === 'map';
  const where = isMap ? (x: number, y: number) => exactDistance(x, y) > MAP_NEAR_PIXELS : undefined;
  const { cycles, error, distanceError, fault } = measure(program, routine.name, {
    parameters,
    domain,
    where,
  });
  if (fault) {
    const input = fault.input ? ` with d0 = ${fault.input.d0}, d1 = ${fault.input.d1}` : '';
    const place = labelAt(program, fault.address) || routine.name;
    throw new Error(`${routine.name} fails${input}, in ${place}: ${fault.message}`);
  }
  const errors = [error, distanceError].flatMap((one) => (one ? [atMost(one)] : []));
  const range = isMap ? `, beyond ${MAP_NEAR_PIXELS} pixels` : '';
  return [
    `${routine.name}, measured ${inputsTried(routine, domain)}:`,
    `  Cycles: ${cycles.worst} at worst and ${Math.round(cycles.mean)} on average, through rts`,
    `  Error:  ${error ? `${errors.join(' and ')} at worst${range}` : EXACT[routine.name] ?? 'none'}`,
  ];
}

const EXACT: Record<string, string> = {
  RemapTiles: 'the nearest colour that the palette has',
  AnimStepTimer: 'none, for a whole number of frames a picture',
  AnimStepAccumulator: 'the rate is rounded to 65536ths',
};

/** The lines that open every exported file. */
export function factsOf(program: Program): string[] {
  const { file, routines, parameters, rom } = program;
  const used = new Set(routines.flatMap((routine) => routine.parameters));
  const shown = (name: keyof typeof parameters) =>
    [parameters[name]]
      .flat()
      .map((value) => (/Colour|Palette/.test(name) ? `0x${value.toString(16).toUpperCase()}` : value))
      .join(',');
  const settings = [...used].map((name) => `  ${name} = ${shown(name)}`);
  return [
    `${routines.map(({ name }) => name).join(' and ')}, from Trickbook's rom/${file}`,
    `${rom.length - ORIGIN} bytes, for the 68000. Only d0, d1, a0 and a1 may change.`,
    ...(used.size > 0 ? ['', 'Parameters (to change one, export again):', ...settings] : []),
    '',
    ...routines.flatMap((routine) => measured(program, routine)),
    '',
    ...LICENCE,
  ];
}

/** The comment above a label in the source: for a routine, its registers, units and range. */
export function headerOf({ items }: Program, label: string): string[] {
  const end = items.findIndex((item) => item.kind === 'label' && item.name === label);
  const lines = [];
  for (const { kind, comment } of items.slice(0, Math.max(end, 0)).reverse()) {
    if (kind !== 'remark' || comment === undefined) break;
    if (!/^[\s-]{8,}$/.test(comment)) lines.unshift(comment.replace(/^ /, ''));
  }
  return lines;
}

/** Puts a space before each line, to set it off from a comment's marker. */
export const spaced = (lines: string[]): string[] => lines.map((line) => line && ` ${line}`);
