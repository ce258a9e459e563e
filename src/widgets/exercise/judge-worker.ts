// Assembles and judges a reader's code. It has every exercise, as functions cannot be sent to it.
import { expose } from 'comlink';
import type { CallInput } from '../../cartridge/call.ts';
import type { CodeExercise } from '../../cartridge/judge/exercise.ts';
import { judging, sampleInputs, type Verdict } from '../../cartridge/judge/judge.ts';
import { type LineCost, measureLines, type Problem } from '../../cartridge/judge/line-costs.ts';
import { buildProgram, ownLine } from '../../cartridge/judge/program.ts';
import { type Replay, replay } from '../../cartridge/judge/replay.ts';
import { exerciseNamed } from '../../exercises/index.ts';

export interface Report extends Verdict, Pick<CodeExercise, 'routine' | 'parameters'> {
  targetBytes?: number;
  replay?: Replay;
}

const SAMPLES = 200;
const SLICE_MS = 30;

const files = import.meta.glob<string>('./**/*.asm', {
  base: '/rom/tricks',
  query: '?raw',
  import: 'default',
  eager: true,
});
const sources = Object.fromEntries(
  Object.entries(files).map(([path, text]) => [path.replace('./', 'tricks/'), text]),
);

export class Examiner {
  private readonly exercise: CodeExercise;
  private readonly samples: CallInput[];
  private current?: Generator<number, Report>;

  constructor(id: string) {
    const exercise = exerciseNamed(id);
    if (exercise.kind !== 'code') throw new Error(`Exercise "${id}" has no code.`);
    this.exercise = exercise;
    this.samples = sampleInputs(exercise, SAMPLES);
  }

  /** The code's errors or, if it has none, the costs of its lines. */
  inspect(code: string): { problems: Problem[]; costs?: LineCost[] } {
    const program = buildProgram(this.exercise, code, sources);
    const problems = program.errors.map(({ line, column, message }) => {
      const own = ownLine(program, line);
      if (own) return { line: own, column, message };
      return { line: 1, message: `${message} (in the code around yours)` };
    });
    if (problems.length > 0) return { problems };
    const probes = this.samples.map((input) => ({ routine: this.exercise.routine, input }));
    const costs = measureLines(program, 'source.asm', probes).costs.flatMap((cost) => {
      const line = ownLine(program, cost.line);
      return line ? [{ ...cost, line }] : [];
    });
    return { problems, costs };
  }

  /** Starts on code that has no errors, and gives up any judgement before it. */
  begin(code: string): void {
    this.current = this.examine(code);
  }

  /** Judges for a moment more, and gives the report or else the fraction done. */
  proceed(): Report | number {
    const due = performance.now() + SLICE_MS;
    for (;;) {
      const { done, value = 0 } = this.current?.next() ?? { done: true };
      if (done || performance.now() > due) return value;
    }
  }

  private *examine(code: string): Generator<number, Report> {
    const { routine, parameters, bytes: targetBytes } = this.exercise;
    const program = buildProgram(this.exercise, code, sources);
    const verdict = yield* judging(this.exercise, program);
    const steps = verdict.failure && replay(program, routine, verdict.failure.input);
    return { ...verdict, routine, parameters, targetBytes, replay: steps };
  }
}

expose(Examiner);
