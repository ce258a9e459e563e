import { hexAddress } from '../../../cartridge/fault.ts';
import { registerName } from '../../../emu/m68k/disassemble.ts';
import { SUPERVISOR } from '../../../emu/m68k/state.ts';
import { decimal, hex } from '../../kit/numbers.ts';
import { readings, type Session } from '../session.ts';
import { stateBefore, Value } from './Value.tsx';

const FLAGS = [
  ['X', 'extend', 4],
  ['N', 'negative', 3],
  ['Z', 'zero', 2],
  ['V', 'overflow', 1],
  ['C', 'carry', 0],
] as const;

export function Registers({ debug: { machine }, map }: Session) {
  void readings.value;
  const { d, a, sr, pc } = machine.cpu;
  const was = stateBefore();
  const long = (value: number) => hex(value, 8).slice(1);
  const meaning = (value: number, index: number) =>
    index < 8
      ? `.w = ${decimal((value << 16) >> 16)}, .l = ${decimal(value)}`
      : map.nameNear(value);
  return (
    <div class="lab-registers" role="group" aria-label="Registers, in hex">
      <dl>
        {[...d, ...a].map((value, index) => (
          <div key={index} data-register={registerName(index)} title={meaning(value, index)}>
            <dt>{registerName(index)}</dt>
            <dd>
              <Value now={long(value)} was={was && long(was.registers[index])} />
            </dd>
          </div>
        ))}
      </dl>
      <dl class="lab-pc">
        <div data-register="pc">
          <dt>pc</dt>
          <dd>
            {hexAddress(pc).slice(1)} <span class="control-label">{map.nameNear(pc)}</span>
          </dd>
        </div>
      </dl>
      <dl class="lab-flags">
        {FLAGS.map(([letter, name, bit]) => (
          <div key={letter} data-register={letter} title={name}>
            <dt>{letter}</dt>
            <dd>
              <Value now={String((sr >> bit) & 1)} was={was && String((was.sr >> bit) & 1)} />
            </dd>
          </div>
        ))}
      </dl>
      <p class="control-label">
        {sr & SUPERVISOR ? 'supervisor' : 'user'}, interrupt mask{' '}
        <Value now={String((sr >> 8) & 7)} was={was && String((was.sr >> 8) & 7)} />
      </p>
    </div>
  );
}
