// Long jobs are generators that yield wherever they can be put down. The build runs them straight
// through; the page runs them a slice at a time, so that it never stops answering the reader.

export type Job<Result = void> = Generator<void, Result, void>;

const SLICE_MS = 6;

export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

/** Resolves in a new task. Unlike a timer, a message has no minimum delay. */
export function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (event) => {
      port1.close();
      resolve(event);
    };
    port2.postMessage(null);
  });
}

/** Runs the first slice at once. `job.return()` abandons the rest. */
export async function finishInSlices<Result>(job: Job<Result>): Promise<Result> {
  for (;;) {
    const deadline = performance.now() + SLICE_MS;
    do {
      const step = job.next();
      if (step.done) return step.value;
    } while (performance.now() < deadline);
    await nextTask();
  }
}
