// Registers and flags, as the emulator has them.
import type { Registers } from '../../cartridge/call.ts';
import { decimal, hex, range } from '../kit/index.ts';
import './primer.css';

export type Shown = `${'d' | 'a'}${number}`;

export const valueIn = (registers: Registers, name: Shown) =>
  registers[name.startsWith('d') ? 'd' : 'a'][Number(name[1])];

/** The low bits of a value, read as two's complement. */
export const signed = (value: number, bits: number) => (value << (32 - bits)) >> (32 - bits);

interface Props {
  name: Shown;
  now: Registers;
  before: Registers;
  bits: 16 | 32;
}

/** A register as hex digits, each above its four bits. What has just changed is marked. */
export function Register({ name, now, before, bits }: Props) {
  const value = valueIn(now, name);
  const changes = value ^ valueIn(before, name);
  const text = hex(value, bits / 4);
  return (
    <div class="register" data-tone="a">
      <span>{name}</span>
      <span class="register-digits" role="img" aria-label={text} data-register={name}>
        {range(bits / 4).map((digit) => {
          const shift = bits - 4 - 4 * digit;
          const nibble = (value >>> shift) & 15;
          return (
            <span key={digit} class={(changes >>> shift) & 15 ? 'changed' : undefined}>
              {text[digit + 1]}
              <small>{nibble.toString(2).padStart(4, '0')}</small>
            </span>
          );
        })}
      </span>
      <span class="register-number">
        <small>as a word</small>
        <b data-readout={name}>{decimal(signed(value, 16))}</b>
      </span>
    </div>
  );
}

const FLAGS = [
  { letter: 'N', name: 'negative', bit: 8 },
  { letter: 'Z', name: 'zero', bit: 4 },
  { letter: 'V', name: 'overflow', bit: 2 },
  { letter: 'C', name: 'carry', bit: 1 },
];

export function Flags({ sr }: { sr: number }) {
  return (
    <div class="flags" data-tone="d" data-part="flags">
      {FLAGS.map(({ letter, name, bit }) => (
        <span key={letter} class={sr & bit ? 'flag set' : 'flag'}>
          <span>
            {letter}=<b data-readout={letter}>{sr & bit ? 1 : 0}</b>
          </span>
          <small>{name}</small>
        </span>
      ))}
    </div>
  );
}
