/** What an export says about itself. Cycles and error are measured on the code being exported. */
import { exactDistance } from '../exact.ts';
import { labelAt } from '../labels.ts';
import { measure } from '../measure.ts';
import type { TrickParameters } from '../parameters.ts';
import { domainOf, QUADRANT, type Routine } from '../routines.ts';
import { ORIGIN, type Program } from './program.ts';

/** Every third offset takes in both axes and the edges of the range. */
const GRID_STEP = 3;
/** Close up, one cell of the angle map covers a wide angle. */
const MAP_NEAR_PIXELS = 112;

export const LICENCE = [
  'Copyright (c) 2027 The Trickbook authors. SPDX-License-Identifier: MIT',
  'Free to use in any game under the MIT licence; keep this notice with the source.',
];

/** What is lost by the routines whose results are not numbers to compare. */
const ROUNDING: Record<string, string> = {
  RemapTiles: 'the nearest colour that the palette has',
  AnimStepAccumulator: 'the rate is rounded to 65536ths',
};

/** The first domain gives the mean. The other quadrants mirror the one that is tried in full. */
function trials(routine: Routine, parameters: TrickParameters) {
  const domain = domainOf(routine, parameters);
  if (!domain?.d1) {
    const onMemory = routine.kind === 'shade' ? 'on a 32x32 sprite' : 'over a run of frames';
    return { domains: [domain], tried: domain ? 'on every angle' : onMemory };
  }
  const grid = { d0: { ...domain.d0, step: GRID_STEP }, d1: { ...domain.d1, step: GRID_STEP } };
  return { domains: [grid, QUADRANT], tried: 'on a whole quadrant and a grid over the others' };
}

function measured(program: Program, routine: Routine): string[] {
  const { parameters } = program;
  const { domains, tried } = trials(routine, parameters);
  const isMap = routine.kind === 'map';
  const where = isMap ? (x: number, y: number) => exactDistance(x, y) > MAP_NEAR_PIXELS : undefined;
  const runs = domains.map((domain) => {
    const { fault, ...run } = measure(program, routine.name, { parameters, domain, where });
    if (!fault) return run;
    const input = fault.input ? ` with d0 = ${fault.input.d0}, d1 = ${fault.input.d1}` : '';
    const place = labelAt(program, fault.address) || routine.name;
    throw new Error(`${routine.name} fails${input}, in ${place}: ${fault.message}`);
  });

  const worst = (key: 'cycles' | 'error' | 'distanceError') =>
    Math.max(...runs.map((run) => run[key]?.worst ?? 0));
  // Rounded up, so that the figure is never better than the truth.
  const errors = (['error', 'distanceError'] as const).flatMap((key) => {
    const unit = runs[0][key]?.unit;
    return unit ? [`${Math.ceil(worst(key) * 100) / 100} ${unit}`] : [];
  });
  const error = `${errors.join(' and ')} at worst${isMap ? `, beyond ${MAP_NEAR_PIXELS} pixels` : ''}`;
  return [
    `${routine.name}, measured ${tried}:`,
    `  Cycles: ${worst('cycles')} at worst and ${Math.round(runs[0].cycles.mean)} on average, through rts`,
    `  Error:  ${errors.length > 0 ? error : (ROUNDING[routine.name] ?? 'none')}`,
  ];
}

/** The lines that open every exported file. */
export function factsOf(program: Program): string[] {
  const { file, routines, parameters, rom } = program;
  const used = new Set(routines.flatMap((routine) => routine.parameters));
  const shown = (name: keyof typeof parameters) =>
    [parameters[name]]
      .flat()
      .map((value) =>
        /Colour|Palette/.test(name) ? `0x${value.toString(16).toUpperCase()}` : value,
      )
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
