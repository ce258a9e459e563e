// What an exercise is made of. docs/exercises.md is the manual; src/exercises/ has the book's own.

import type { CallInput, RegisterName } from '../call.ts';
import type { Cartridge } from '../cartridge.ts';
import type { TrickParameters } from '../parameters.ts';
import type { Domain, WordInput } from '../sweep.ts';

interface Lesson {
  /** Unique in the book, and never changed: readers' progress is saved under it. */
  id: string;
  title: string;
  /** Markdown, as are the hints and the explanation. */
  task: string;
  /** From a nudge to nearly the answer. */
  hints: readonly string[];
  /** The worked solution. */
  explanation: string;
  parameters?: Partial<TrickParameters>;
}

export interface Prediction extends Lesson {
  kind: 'predict';
  /** A small program to show. If there is one, `answer` gets it in place of the book's ROM. */
  code?: string;
  /** Runs the emulator, while the site is built. Text must be one of `choices`. */
  answer: (cartridge: Cartridge) => number | string;
  choices?: readonly string[];
  unit?: string;
  /** How far off a number may be. */
  within?: number;
  /** The answer is a register of this size: it is shown in hex too, and -1 is the same as $FFFF. */
  bits?: 8 | 16 | 32;
  /** Plain words for the wrong answers that can be foreseen. */
  mistakes?: Record<number | string, string>;
}

/** A whole routine, or pairs of [old, new] text that make it from the book's. Each must match once. */
export type Code = string | readonly (readonly [string, string])[];

/** A value that may be off by `within`. With `turn`, it is an angle from 0 up to that. */
export interface Near {
  near: number;
  within: number;
  turn?: number;
}

/** `d0` is its low word, and either sign will do. Bytes are what an input buffer must now hold. */
export type Expected = Partial<
  Record<RegisterName | `${RegisterName}.${'b' | 'l'}`, number | Near | Uint8Array>
>;

/** What a routine has left: whole registers, and the inputs that were given as bytes. */
export interface Outcome {
  d: ArrayLike<number>;
  a: ArrayLike<number>;
  memory: Partial<Record<RegisterName, Uint8Array>>;
}

interface Challenge<Input> extends Lesson {
  kind: 'code';
  /** The label that is called. */
  routine: string;
  /** The code stands in for that routine in its file under rom/tricks, among its tables. */
  inBook?: boolean;
  /** Constants, tables and subroutines that are assembled after the code, out of sight. */
  support?: string;
  start: Code;
  solution: Code;
  /** From exact maths, never from running the solution. */
  expect: (input: Input) => Expected;
  /** For what `expect` cannot say: a sentence if the outcome is wrong. */
  check?: (input: Input, outcome: Outcome) => string | undefined;
  /** Most cycles in the worst case, through `rts`, and most bytes of the reader's code. */
  cycles?: number;
  bytes?: number;
}

/** Words in d0 and d1, under junk. This is the quick kind. Domains are tried in order. */
export interface WordChallenge extends Challenge<WordInput> {
  domain: Domain | readonly Domain[];
}

/** Any registers, and memory. Numbers fill their whole register. */
export interface CaseChallenge<Input extends CallInput = CallInput> extends Challenge<Input> {
  cases: () => Iterable<Input>;
  /** The registers that must come back unchanged: d2-d7 and a2-a6, unless given. */
  keeps?: readonly RegisterName[];
}

export type CodeExercise = WordChallenge | CaseChallenge;
export type Exercise = Prediction | CodeExercise;

export const predict = (exercise: Omit<Prediction, 'kind'>): Exercise => ({
  kind: 'predict',
  ...exercise,
});

export const codeOnWords = (exercise: Omit<WordChallenge, 'kind'>): Exercise => ({
  kind: 'code',
  ...exercise,
});

/** The judge hands `expect` only what `cases` made, so the type of the input can be forgotten. */
export const codeOnCases = <Input extends CallInput>(
  exercise: Omit<CaseChallenge<Input>, 'kind'>,
): Exercise => ({ kind: 'code', ...exercise }) as unknown as CaseChallenge;
