// Pointing at one view of a thing marks it in all the others. Views of the same thing carry the
// same word in `data-part`; an element may carry several.
import { signal } from '@preact/signals';

/** The parts that the reader is pointing at, for a view that cannot be marked by CSS. */
export const pointedParts = signal<string[]>([]);

let source: Element | null = null;
let marked: Element[] = [];

function mark({ target }: Event): void {
  const element = target instanceof Element ? target.closest('[data-part]') : null;
  if (element === source) return;
  source = element;
  const parts = element?.getAttribute('data-part')?.split(' ').filter(Boolean) ?? [];
  const home = element?.closest('.figure');
  const isRelated = (other: Element) => !home || [home, null].includes(other.closest('.figure'));

  for (const other of marked) other.removeAttribute('data-marked');
  marked = parts
    .flatMap((part) => [...document.querySelectorAll(`[data-part~="${CSS.escape(part)}"]`)])
    .filter(isRelated);
  for (const other of marked) other.setAttribute('data-marked', '');
  pointedParts.value = parts;
}

export function followPointer(): void {
  document.addEventListener('pointerover', mark);
  document.addEventListener('focusin', mark);
}
