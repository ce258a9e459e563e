// From addresses in the ROM to lines of the listings on the page.
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { LineRecord } from '../../../asm/index.ts';
import type { Build } from '../../../cartridge/build.ts';
import type { Cartridge } from '../../../cartridge/cartridge.ts';
import { useFigure } from '../figure/context.ts';
import { evaluate, type Value } from './place.ts';

const bookLines = signal<LineRecord[]>([]);
let loading: Promise<void> | undefined;

async function loadBookLines(): Promise<void> {
  const { lines } = await import('virtual:trickbook/lines');
  bookLines.value = Object.entries(lines).flatMap(([file, numbers]) =>
    Array.from({ length: numbers.length / 3 }, (_, index) => {
      const [line, address, length] = numbers.slice(3 * index, 3 * index + 3);
      return { file, line, address, length };
    }),
  );
}

/** A cartridge's line map. The book's own is loaded on first use, and is empty until then. */
export function linesOf(cartridge: Cartridge & Partial<Build>): LineRecord[] {
  if (cartridge.lines) return cartridge.lines;
  loading ??= loadBookLines();
  return bookLines.value;
}

/** Scrolls a listing that has been given a maximum height, and never the page. */
function reveal(line: Element): void {
  const box = line.closest('pre');
  const { top, height } = line.getBoundingClientRect();
  box?.scrollBy({ top: top - box.getBoundingClientRect().top - 1.5 * height });
}

/**
 * Marks the source lines at these addresses or labels: in the figure's own listing if it has one,
 * and otherwise in every listing on the page.
 */
export function useMarkedLines(cartridge: Cartridge, places: readonly Value[]): void {
  const figure = useFigure();
  const addresses = places.map((place) => evaluate(cartridge, place));
  const lines = figure.visible.value && addresses.length > 0 ? linesOf(cartridge) : undefined;

  useEffect(() => {
    if (!lines) return;
    const element = document.getElementById(figure.id);
    const scope = element?.querySelector('[data-line]') ? element : document;
    const marked = lines
      .filter(({ address, length }) =>
        addresses.some((at) => at >= address && at < address + length),
      )
      .flatMap(({ file, line }) => [
        ...scope.querySelectorAll(`[data-file="${file}"][data-line="${line}"]`),
      ]);
    for (const line of marked) line.setAttribute('data-marked', '');
    if (scope === element && marked.length > 0) reveal(marked[0]);
    return () => marked.forEach((line) => line.removeAttribute('data-marked'));
  }, [lines, addresses.join()]);
}
