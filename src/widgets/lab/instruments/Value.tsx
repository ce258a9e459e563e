import { earlier, running } from '../session.ts';

/** The state before the last command. While the program runs, nothing is marked. */
export const stateBefore = () => (running.value ? undefined : earlier.value);

/** A value, marked if it is not what it was. */
export function Value({ now, was = now }: { now: string; was?: string }) {
  if (now === was) return <span>{now}</span>;
  return (
    <mark title={`was ${was}`}>
      {now}
      <span class="visually-hidden"> (changed)</span>
    </mark>
  );
}
