// Judges an exercise's code by calling it on every input, until the first that it gets wrong.

import { Caller, type CallInput, PRESERVED, type RegisterName, wordInJunk } from '../call.ts';
import type { Fault } from '../fault.ts';
import type { Domain, Span, WordInput } from '../sweep.ts';
import { compare, inWords } from './compare.ts';
import type { CaseChallenge, CodeExercise, Outcome, WordChallenge } from './exercise.ts';
import { ownBytes, type Program } from './program.ts';

/** How each input is tried, here and when the reader steps through it. */
export const TRIAL = { junk: true, maxCycles: 100_000 };

export interface Failure {
  message: string;
  /** The input to step through, and the same in words. */
  input: CallInput;
  given: string;
  fault?: Fault;
}

export interface Verdict {
  /** `slow` and `large` code gives the right answers. */
  result: 'right' | 'wrong' | 'slow' | 'large';
  /** The inputs that it got right, and the most cycles that any of them took. */
  passed: number;
  cycles: number;
  bytes: number;
  /** The first wrong input, or the slowest. */
  failure?: Failure;
}

type Trial = Pick<Failure, 'fault'> & { cycles: number; message?: string };

/** An exercise's inputs, and how to try and show one. */
interface Course<Input> {
  inputs: Iterable<Input>;
  total: number;
  attempt(caller: Caller, input: Input): Trial;
  show(input: Input): Pick<Failure, 'input' | 'given'>;
}

const SHOWN_BYTES = 16;

export function describeInput(input: CallInput): string {
  const show = (value: number | string | Uint8Array) => {
    if (!(value instanceof Uint8Array)) return `= ${value}`;
    const more = value.length > SHOWN_BYTES ? ' …' : '';
    return `pointing at ${inWords(value.subarray(0, SHOWN_BYTES))}${more}`;
  };
  return Object.entries(input)
    .map(([name, value]) => `${name} ${show(value)}`)
    .join(', ');
}

/** Steps through one call, to catch a fault where it happens. */
function attemptSlowly(
  caller: Caller,
  input: CallInput,
  keeps: readonly RegisterName[],
  mark: (outcome: Outcome) => string | undefined,
): Trial {
  const { fault, changed, cycles, registers, memory } = caller.call(input, TRIAL);
  if (fault) return { cycles, fault, message: fault.message };
  const lost = changed.filter((name) => keeps.includes(name)).join(' and ');
  const complaint = `The routine changes ${lost}, which its caller relies on it to keep.`;
  return { cycles, message: mark({ ...registers, memory }) ?? (lost ? complaint : undefined) };
}

const valuesOf = ({ from, to, step = 1 }: Span = { from: 0, to: 0 }) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, index) => from + index * step);

function* wordsOf(domains: readonly Domain[]): Generator<WordInput> {
  for (const domain of domains) {
    const row = valuesOf(domain.d0);
    for (const d1 of valuesOf(domain.d1)) for (const d0 of row) yield { d0, d1 };
  }
}

function wordCourse({ domain, expect, check }: WordChallenge): Course<WordInput> {
  const domains = [domain].flat();
  const sizes = domains.map(({ d0, d1 }) => valuesOf(d0).length * valuesOf(d1).length);
  const inJunk = ({ d0, d1 }: WordInput) => ({ d0: wordInJunk(d0), d1: wordInJunk(d1) });
  const usesD1 = domains.some(({ d1 }) => d1);
  return {
    inputs: wordsOf(domains),
    total: sizes.reduce((sum, size) => sum + size, 0),
    attempt(caller, input) {
      const mark = (outcome: Outcome) => compare(expect(input), outcome) ?? check?.(input, outcome);
      const cycles = caller.callWords(input.d0, input.d1, TRIAL.maxCycles);
      if (cycles < 0) return attemptSlowly(caller, inJunk(input), PRESERVED, mark);
      return { cycles, message: mark({ d: caller.cpu.d, a: caller.cpu.a, memory: {} }) };
    },
    show: (input) => ({
      input: inJunk(input),
      given: `d0.w = ${input.d0}${usesD1 ? `, d1.w = ${input.d1}` : ''}`,
    }),
  };
}

function caseCourse({ cases, expect, check, keeps = PRESERVED }: CaseChallenge): Course<CallInput> {
  const inputs = [...cases()];
  return {
    inputs,
    total: inputs.length,
    attempt: (caller, input) =>
      attemptSlowly(
        caller,
        input,
        keeps,
        (outcome) => compare(expect(input), outcome) ?? check?.(input, outcome),
      ),
    show: (input) => ({ input, given: describeInput(input) }),
  };
}

const CYCLES_BETWEEN_PAUSES = 500_000;

function* run<Input>(
  course: Course<Input>,
  exercise: CodeExercise,
  program: Program,
): Generator<number, Verdict> {
  const caller = new Caller(program, exercise.routine);
  const score = { passed: 0, cycles: 0, bytes: ownBytes(program) };
  let slowest: Input | undefined;
  let spent = 0;
  for (const input of course.inputs) {
    const { cycles, message, fault } = course.attempt(caller, input);
    if (message) {
      return { result: 'wrong', ...score, failure: { message, fault, ...course.show(input) } };
    }
    if (cycles > score.cycles) [score.cycles, slowest] = [cycles, input];
    score.passed++;
    spent += cycles;
    if (spent < CYCLES_BETWEEN_PAUSES) continue;
    spent = 0;
    yield score.passed / course.total;
  }
  if (slowest && score.cycles > (exercise.cycles ?? Infinity)) {
    const message = `It takes ${score.cycles} cycles, and the target is ${exercise.cycles}.`;
    return { result: 'slow', ...score, failure: { message, ...course.show(slowest) } };
  }
  return { result: score.bytes > (exercise.bytes ?? Infinity) ? 'large' : 'right', ...score };
}

/** Pauses now and then with the fraction done, so that it can be shown or given up. */
export const judging = (exercise: CodeExercise, program: Program): Generator<number, Verdict> =>
  'domain' in exercise
    ? run(wordCourse(exercise), exercise, program)
    : run(caseCourse(exercise), exercise, program);

/** The whole judgement at once. The program must have no errors. */
export function judge(exercise: CodeExercise, program: Program): Verdict {
  const steps = judging(exercise, program);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** About `count` of an exercise's inputs, from all over its domain. */
export function sampleInputs(exercise: CodeExercise, count: number): CallInput[] {
  const sample = <Input>({ inputs, total, show }: Course<Input>) => {
    // An odd stride does not fall in step with a row or a power of two.
    const stride = Math.floor(total / count) | 1;
    const chosen: CallInput[] = [];
    let index = 0;
    for (const input of inputs) if (index++ % stride === 0) chosen.push(show(input).input);
    return chosen;
  };
  return 'domain' in exercise ? sample(wordCourse(exercise)) : sample(caseCourse(exercise));
}
