// An exercise's code, set among the lines that the reader does not see, and assembled.

import { assemble } from '../../asm/index.ts';
import type { Build, Sources } from '../build.ts';
import { filesOf, trickReader } from '../build-trick.ts';
import { cutListing } from '../listing.ts';
import { definesFor, type TrickParameters } from '../parameters.ts';
import type { Code, CodeExercise } from './exercise.ts';

export interface Program extends Build {
  source: string;
  /** Where the reader's code lies in `source`, counted from 1. */
  firstLine: number;
  lastLine: number;
}

/** Assembles one file that may use the book's settings and generated tables. */
export function assembleAlone(source: string, parameters: Partial<TrickParameters> = {}): Build {
  const read = trickReader({}, parameters);
  const { bytes, ...rest } = assemble(source, { read, defines: definesFor(parameters) });
  return { rom: bytes, ...rest };
}

/** Drops the line breaks that a template literal has at its ends. */
export const tidyCode = (code: string): string => code.replace(/^\n+/, '').trimEnd();

function bookParts({ routine, inBook }: CodeExercise, sources: Sources) {
  if (!inBook) return { before: [], original: '', after: [] };
  const whole = filesOf(routine)
    .map((file) => sources[file])
    .join('\n');
  const { firstLine, lastLine, text } = cutListing({ 'whole.asm': whole }, routine, {
    header: false,
  });
  const lines = whole.split('\n');
  return { before: lines.slice(0, firstLine - 1), original: text, after: lines.slice(lastLine) };
}

/** The text of an exercise's `start` or `solution`. */
export function codeOf(exercise: CodeExercise, code: Code, sources: Sources): string {
  if (typeof code === 'string') return tidyCode(code);
  return code.reduce((text, [old, replacement]) => {
    const parts = text.split(old);
    if (parts.length === 2) return parts.join(replacement);
    const found = `is in ${exercise.routine} ${parts.length - 1} times, not once`;
    throw new Error(`Exercise "${exercise.id}": "${old}" ${found}.`);
  }, bookParts(exercise, sources).original);
}

/** Never throws on bad code: look at `errors`. */
export function buildProgram(exercise: CodeExercise, code: string, sources: Sources): Program {
  const { before, after } = bookParts(exercise, sources);
  const own = code.split(/\r\n?|\n/);
  const source = [...before, ...own, '        even', ...after, exercise.support ?? ''].join('\n');
  const firstLine = before.length + 1;
  const build = assembleAlone(source, exercise.parameters);

  const { routine } = exercise;
  const label = build.labels.find((name) => name.toLowerCase() === routine.toLowerCase());
  if (label) build.symbols[routine] = build.symbols[label];
  else {
    const message = `the label ${routine} is missing, and that is where the routine is called`;
    build.errors.unshift({ file: 'source.asm', line: firstLine, column: 1, message });
  }
  return { ...build, source, firstLine, lastLine: before.length + own.length };
}

/** A line of the program as a line of the reader's code, if it is one. */
export const ownLine = ({ firstLine, lastLine }: Program, line: number): number | undefined =>
  line >= firstLine && line <= lastLine ? line - firstLine + 1 : undefined;

export const ownBytes = (program: Program): number =>
  program.lines.reduce((sum, { line, length }) => sum + (ownLine(program, line) ? length : 0), 0);
