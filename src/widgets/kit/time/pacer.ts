/** A longer gap than this is a hidden tab or a stall. It is not made up for. */
const LONGEST_GAP_MS = 100;

/** Turns elapsed time into whole steps, so that speed does not depend on the display's rate. */
export class Pacer {
  private owed = 0;

  /** How many steps are due after `elapsedMs` more, at `rate` steps a second. */
  stepsDue(elapsedMs: number, rate: number): number {
    const earned = (Math.min(elapsedMs, LONGEST_GAP_MS) * rate) / 1000;
    this.owed += earned;
    // When the display runs at nearly our own rate, jitter in its timestamps would give runs of
    // 0, 2, 0, 2 steps. A little slack either way keeps that to one step for each refresh.
    const inStep = Math.abs(earned - 1) < 0.2 && this.owed > 0.75 && this.owed < 2.25;
    const steps = inStep ? 1 : Math.max(0, Math.floor(this.owed));
    this.owed -= steps;
    return steps;
  }
}
