// What holds for every exercise. A new one is tested without being named here.
import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { answerOf } from '../../../src/cartridge/judge/answer.ts';
import { markGuess } from '../../../src/cartridge/judge/guess.ts';
import { judge } from '../../../src/cartridge/judge/judge.ts';
import { buildProgram, codeOf } from '../../../src/cartridge/judge/program.ts';
import { readSources } from '../../../src/cartridge/node.ts';
import { EXERCISES } from '../../../src/exercises/index.ts';

const sources = readSources();

function verdictOn(exercise, code) {
  const program = buildProgram(exercise, codeOf(exercise, code, sources), sources);
  expect(program.errors).toEqual([]);
  return judge(exercise, program);
}

test('no two exercises share an id', () => {
  const ids = EXERCISES.map(({ id }) => id);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});

describe.each(EXERCISES.map((each) => [each.chapter, each.id, each]))('%s: %s', (...row) => {
  const [chapter, id, exercise] = row;

  test('has hints and a worked solution, and is placed in its chapter', () => {
    expect(exercise.hints.length).toBeGreaterThan(0);
    expect(exercise.explanation).not.toBe('');
    const path = `content/${chapter}.mdx`;
    expect(existsSync(path) && readFileSync(path, 'utf8')).toContain(`<Exercise id="${id}"`);
  });

  if (exercise.kind === 'predict') {
    test("the machine's answer is marked right, and each foreseen mistake wrong", () => {
      const key = { ...exercise, answer: answerOf(exercise, sources) };
      expect(markGuess(String(key.answer), key).right).toBe(true);
      for (const [guess, message] of Object.entries(exercise.mistakes ?? {})) {
        expect(markGuess(guess, key)).toEqual({ right: false, message });
      }
    });
    return;
  }

  test('the solution passes', () => {
    const { failure, ...verdict } = verdictOn(exercise, exercise.solution);
    expect(failure && `${failure.given}: ${failure.message}`).toBeUndefined();
    expect(verdict).toMatchObject({ result: 'right' });
    expect(verdict.passed).toBeGreaterThan(0);
  });

  test('the starting code assembles, and does not pass', () => {
    expect(verdictOn(exercise, exercise.start).result).not.toBe('right');
  });
});
