import type { Build } from '../../cartridge/build.ts';

const RAM_START = 0xffff0000;

/** Every label and RAM variable in address order, a line each, as `nm` prints them. */
export function symbolsText({ symbols, labels }: Pick<Build, 'symbols' | 'labels'>): string {
  const isLabel = new Set(labels);
  // Constants are in capitals, which tells a variable from a small negative number.
  const isVariable = (name: string, value: number) => value >= RAM_START && /[a-z]/.test(name);
  return Object.entries(symbols)
    .map(([name, value]) => ({ name, value: value >>> 0 }))
    .filter(({ name, value }) => isLabel.has(name) || isVariable(name, value))
    .sort((a, b) => a.value - b.value)
    .map(({ name, value }) => {
      const address = (value & 0xffffff).toString(16).padStart(8, '0');
      return `${address} ${isLabel.has(name) ? 'T' : 'B'} ${name}\n`;
    })
    .join('');
}
