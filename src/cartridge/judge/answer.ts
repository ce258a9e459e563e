// The answer to a "predict" exercise, found by running the machine.

import { buildCartridge, requireBuilt, type Sources } from '../build.ts';
import type { Prediction } from './exercise.ts';
import { assembleAlone } from './program.ts';

export function answerOf(exercise: Prediction, sources: Sources): number | string {
  const { id, code, parameters, choices } = exercise;
  const build = code ? assembleAlone(code, parameters) : buildCartridge(sources, { parameters });
  const answer = exercise.answer(requireBuilt(build));
  if (choices ? choices.includes(String(answer)) : Number.isFinite(answer)) return answer;
  const wanted = choices ? 'one of its choices' : 'a number';
  throw new Error(`Exercise "${id}": the answer is "${answer}", which is not ${wanted}.`);
}
