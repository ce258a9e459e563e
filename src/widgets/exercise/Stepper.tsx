import type { Registers } from '../../cartridge/call.ts';
import { hexAddress } from '../../cartridge/fault.ts';
import type { Replay, ReplayStep } from '../../cartridge/judge/replay.ts';
import { IconButton } from '../kit/controls/Button.tsx';
import { clamp, decimal, hex } from '../kit/numbers.ts';

interface Props {
  replay: Replay;
  /** How many instructions have run. */
  position: number;
  onMove: (position: number) => void;
}

const FLAGS = ['X', 'N', 'Z', 'V', 'C'];
const NAMES = 'd0 d1 d2 d3 d4 d5 d6 d7 a0 a1 a2 a3 a4 a5 a6'.split(' ');
const SHOWN_ACCESSES = 4;

const valueOf = ({ d, a }: Registers, name: string) => (name[0] === 'd' ? d : a)[Number(name[1])];

/** The registers that the code names or changes. */
function registersIn({ start, steps }: Replay): string[] {
  const isUsed = (name: string) => (step: ReplayStep) =>
    step.text.toLowerCase().includes(name) || valueOf(step.after, name) !== valueOf(start, name);
  return NAMES.filter((name) => name === 'd0' || steps.some(isUsed(name)));
}

function accessesOf({ accesses }: ReplayStep, { buffers }: Replay): string {
  const said = accesses.slice(0, SHOWN_ACCESSES).map(({ address, bytes, value, write }) => {
    const buffer = buffers.find(
      (each) => address >= each.address && address < each.address + each.length,
    );
    const place = buffer ? `${address - buffer.address}(${buffer.register})` : hexAddress(address);
    const data = hex(value, 2 * bytes);
    return write ? `wrote ${data} to ${place}` : `read ${data} from ${place}`;
  });
  return (
    said.map((words) => `, ${words}`).join('') + (accesses.length > SHOWN_ACCESSES ? ', …' : '')
  );
}

/** One call, an instruction at a time, forwards and back. */
export function Stepper({ replay, position, onMove }: Props) {
  const { start, steps } = replay;
  const last: ReplayStep | undefined = steps[position - 1];
  const now = last?.after ?? start;
  const before = steps[position - 2]?.after ?? start;
  const move = (to: number) => onMove(clamp(to, 0, steps.length));
  const flag = ({ sr }: Registers, index: number) => (sr >> (FLAGS.length - 1 - index)) & 1;
  return (
    <div class="stepper figure" role="group" aria-label="Step through this input">
      <div class="transport">
        <IconButton icon="back" label="Previous step" onClick={() => move(position - 1)} />
        <IconButton icon="forward" label="Next step" onClick={() => move(position + 1)} />
        <input
          type="range"
          aria-label="Step"
          max={steps.length}
          value={position}
          onInput={({ currentTarget }) => move(currentTarget.valueAsNumber)}
        />
        <span>
          step {position} of {steps.length}
        </span>
      </div>
      <p class="stepper-said">
        {last
          ? `${last.text} took ${last.cycles} cycles${accessesOf(last, replay)}.`
          : 'Nothing has run yet.'}
        {position < steps.length && ` Next: ${steps[position].text}`}
      </p>
      <dl>
        {registersIn(replay).map((name) => {
          const value = valueOf(now, name);
          return (
            <div key={name} data-changed={value !== valueOf(before, name) || undefined}>
              <dt>{name}</dt>
              <dd>
                <span data-readout={name}>{hex(value, 8)}</span>
                {name[0] === 'd' && <small> .w = {decimal((value << 16) >> 16)}</small>}
              </dd>
            </div>
          );
        })}
      </dl>
      <dl class="stepper-flags">
        {FLAGS.map((name, index) => (
          <div key={name} data-changed={flag(now, index) !== flag(before, index) || undefined}>
            <dt>{name}</dt>
            <dd>{flag(now, index)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
