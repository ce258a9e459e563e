/** Every exercise in the book. Each chapter's are the default export of SLUG.ts in this folder. */
import type { Exercise } from '../cartridge/judge/exercise.ts';

const files = import.meta.glob<Exercise[]>(['./*.ts', '!./index.ts'], {
  eager: true,
  import: 'default',
});

export const EXERCISES = Object.entries(files).flatMap(([path, exercises]) =>
  exercises.map((exercise) => ({ ...exercise, chapter: path.slice('./'.length, -'.ts'.length) })),
);

export function exerciseNamed(id: string): Exercise {
  const exercise = EXERCISES.find((candidate) => candidate.id === id);
  if (!exercise) throw new Error(`There is no exercise "${id}" in src/exercises/.`);
  return exercise;
}
