// The exercises on this page: their saved answers, and which are solved.
import { effect } from '@preact/signals';
import { type AnswerKey, markGuess } from '../../cartridge/judge/guess.ts';
import { keyOf } from '../store/format.ts';
import { draftOf, saveDraft } from '../store/work.ts';

export const idOf = (exercise: Element): string => exercise.id.slice('exercise-'.length);

export function markSolved(id: string): void {
  if (!draftOf(keyOf('solved', id))) saveDraft(keyOf('solved', id), { text: '' });
}

const guessIn = (form: HTMLFormElement) =>
  form.elements.namedItem('guess') as HTMLInputElement | RadioNodeList;

function say(form: HTMLFormElement, message = '', tone = ''): void {
  const status = form.querySelector('output');
  if (!status) return;
  status.value = message;
  status.dataset.tone = tone;
}

/** Saves what is in a prediction's form. */
export function noteGuess(exercise: Element, form: HTMLFormElement): void {
  const text = guessIn(form).value;
  saveDraft(keyOf('exercise', idOf(exercise)), text ? { text } : undefined);
  say(form);
}

export function checkGuess(exercise: Element, form: HTMLFormElement): void {
  const key = JSON.parse(form.dataset.key ?? '') as AnswerKey;
  const { right, message } = markGuess(guessIn(form).value, key);
  say(form, `${right ? 'Right.' : 'Not yet.'} ${message}`, right ? 'good' : 'bad');
  if (right) markSolved(idOf(exercise));
}

export async function workOn(exercise: HTMLElement, options?: { focus: boolean }): Promise<void> {
  const { openWorkbench } = await import('./Workbench.tsx');
  openWorkbench(exercise, options);
}

/** Shows what has been saved, now and as it changes. */
export function followExercises(): void {
  const begun = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) void workOn(target as HTMLElement);
    }
  });
  for (const exercise of document.querySelectorAll<HTMLElement>('.exercise')) {
    const form = exercise.querySelector('form');
    // What was typed while the saved work was on its way is the newer.
    if (form && guessIn(form).value) noteGuess(exercise, form);
    effect(() => {
      exercise.toggleAttribute('data-solved', Boolean(draftOf(keyOf('solved', idOf(exercise)))));
      const draft = draftOf(keyOf('exercise', idOf(exercise)));
      if (draft && form && guessIn(form).value !== draft.text) guessIn(form).value = draft.text;
      if (draft && !form) begun.observe(exercise);
    });
  }
}
