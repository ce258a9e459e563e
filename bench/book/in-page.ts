/** Functions that are sent to a page and run there, so they use nothing from outside themselves. */

export const figureIds = (): string[] =>
  [...document.querySelectorAll('astro-island figure.figure')].map(({ id }) => id);

/** Scrolls to a figure, and waits until it is live. */
export async function wake(id: string): Promise<void> {
  const figure = document.getElementById(id);
  figure?.scrollIntoView({ block: 'center', behavior: 'instant' });
  const deadline = performance.now() + 20_000;
  while (!figure?.hasAttribute('data-live')) {
    if (performance.now() > deadline) throw new Error(`Figure "${id}" did not come to life.`);
    await new Promise(requestAnimationFrame);
  }
}

export async function displayFrames(count: number): Promise<void> {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
}

export const togglePause = (): void =>
  document.querySelector<HTMLElement>('[data-pause-all]')?.click();

/** Scrolls from top to bottom, and gives the milliseconds between displayed frames. */
export async function scrollThrough(pixelsPerSecond: number): Promise<number[]> {
  const gaps = [];
  let previous = await new Promise(requestAnimationFrame);
  for (let top = 0; top < document.documentElement.scrollHeight - innerHeight;) {
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - previous);
    top += ((now - previous) * pixelsPerSecond) / 1000;
    scrollTo({ top, behavior: 'instant' });
    previous = now;
  }
  return gaps;
}
