// One animation loop for the page. It runs only while some figure is both playing and in view.
import { signal } from '@preact/signals';

type Listener = (elapsedMs: number) => void;

const listeners = new Set<Listener>();
let running = false;
let previousTime: number | undefined;

/** The page's master switch. A figure's own play button still overrides it. */
export const allPaused = signal(false);

function tick(time: number): void {
  running = listeners.size > 0;
  const elapsedMs = time - (previousTime ?? time);
  previousTime = running ? time : undefined;
  if (running) requestAnimationFrame(tick);
  for (const listener of listeners) listener(elapsedMs);
}

/** Calls `listener` before each displayed frame, until the returned function is called. */
export function onTick(listener: Listener): () => void {
  listeners.add(listener);
  if (!running) requestAnimationFrame(tick);
  running = true;
  return () => void listeners.delete(listener);
}
