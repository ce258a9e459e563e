// Marks what a reader has typed for a "predict" exercise.

import type { Prediction } from './exercise.ts';

export interface AnswerKey extends Pick<Prediction, 'choices' | 'within' | 'bits' | 'mistakes'> {
  answer: number | string;
}

export interface Mark {
  right: boolean;
  message: string;
}

/** Reads a number as the book or a programmer writes it: −1,024, $FF, 0xff, %1010 or #12. */
export function readNumber(typed: string): number | undefined {
  const text = typed
    .toLowerCase()
    .replace(/[\s_#°]|,(?=\d{3}\b)/g, '')
    .replace(/[−–]/, '-')
    .replace('$', '0x')
    .replace('%', '0b');
  const [, sign, size] = /^([-+]?)(0x[\da-f]+|0b[01]+|\d+\.?\d*|\.\d+)$/.exec(text) ?? [];
  if (!size) return undefined;
  return sign === '-' ? -Number(size) : Number(size);
}

export function markGuess(typed: string, key: AnswerKey): Mark {
  const { answer, choices, within = 0, bits, mistakes = {} } = key;
  const guess = choices ? typed : readNumber(typed);
  if (guess === undefined) {
    return { right: false, message: 'Give a number, such as 12, $0C or %1100.' };
  }
  const matches = (value: number | string) => {
    if (typeof guess === 'string') return guess === String(value);
    const off = Math.abs(guess - Number(value));
    const otherSign = bits && off === 2 ** bits && guess < 2 ** bits && guess >= -(2 ** (bits - 1));
    return off <= within || Boolean(otherSign);
  };
  if (matches(answer)) return { right: true, message: 'That is what the machine does.' };
  const foreseen = Object.entries(mistakes).find(([value]) => matches(value));
  return { right: false, message: foreseen?.[1] ?? 'Try again, or take a hint.' };
}
