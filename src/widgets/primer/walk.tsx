// A figure that goes through a routine one instruction at a time.
import { type CallInput, STACK_TOP } from '../../cartridge/call.ts';
import { RETURN_ADDRESS } from '../../cartridge/scratch.ts';
import { packWords } from '../../cartridge/tables/pack.ts';
import type { TraceStep } from '../../cartridge/trace.ts';
import { figure, Note, range, Slider, Transport, useMarkedLines } from '../kit/index.ts';
import { useSetting, useStepper, useTrace } from '../kit/index.ts';
import { instructionAt } from './code.ts';
import { Memory } from './Memory.tsx';
import { Flags, Register, type Shown } from './Registers.tsx';

interface Walk {
  routine: string;
  /** The one number that the reader chooses. */
  knob?: { label: string; initial: number; min: number; max: number };
  input?: (knob: number) => Pick<CallInput, 'd0' | 'd1'>;
  /** Words to put in RAM, with a0 pointing at them, and what to call them. */
  words?: (knob: number) => number[];
  names?: string[];
  registers: Shown[];
  bits?: 16 | 32;
  flags?: boolean;
  stack?: boolean;
}

/** The top of the stack as a routine finds it: some room, and then its caller's return address. */
const STACK = [
  ...range(8).map(() => undefined),
  ...packWords([RETURN_ADDRESS >> 16, RETURN_ADDRESS & 0xffff]),
];

/** Bytes from `start`, after the writes that `steps` made. */
function afterWrites(start: number, before: (number | undefined)[], steps: TraceStep[]) {
  const after = [...before];
  for (const { address, bytes, value, write } of steps.flatMap(({ accesses }) => accesses)) {
    for (let byte = 0; write && byte < bytes; byte++) {
      const offset = address + byte - start;
      if (offset in after) after[offset] = (value >> (8 * (bytes - 1 - byte))) & 255;
    }
  }
  return after;
}

export const walk = ({ routine, knob, input, words, names, bits = 16, ...show }: Walk) =>
  figure(() => {
    const given = useSetting('given', knob?.initial ?? 0, knob);
    const a0 = words && packWords(words(given.value));
    const run = useTrace(routine, { ...input?.(given.value), a0 }, { allowFault: true });
    const { steps, cartridge, fault } = run;
    const player = useStepper(steps.length + 1, { rate: 1 });
    const done = steps.slice(0, player.position);
    const [last, next] = [done.at(-1), steps.at(player.position)];
    useMarkedLines(cartridge, next ? [next.address] : []);

    const first = steps[0].before;
    const now = last?.after ?? first;
    const accesses = last?.accesses ?? [];
    const stackStart = STACK_TOP - STACK.length;
    return (
      <>
        {knob && <Slider label={knob.label} bind={given} />}
        {a0 && (
          <Memory
            label="Memory"
            start={first.a[0]}
            bytes={afterWrites(first.a[0], [...a0], done)}
            pointer={{ name: 'a0', address: now.a[0] }}
            {...{ accesses, names }}
          />
        )}
        {show.stack && (
          <Memory
            label="The stack"
            start={stackStart}
            bytes={afterWrites(stackStart, STACK, done)}
            pointer={{ name: 'sp', address: now.a[7] }}
            accesses={accesses}
          />
        )}
        <div class="registers" style={{ '--digits': bits / 4 }}>
          {show.registers.map((name) => (
            <Register key={name} before={last?.before ?? now} {...{ name, now, bits }} />
          ))}
          {show.flags && <Flags sr={now.sr} />}
        </div>
        <Note>
          {last ? (
            <>
              Ran <code>{instructionAt(cartridge, last.address).text}</code> in {last.cycles}{' '}
              cycles. {!next && (fault?.message ?? `That is ${run.cycles} in all.`)}
            </>
          ) : (
            'Nothing has run yet. The marked line is next.'
          )}
        </Note>
        <Transport player={player} />
      </>
    );
  });
