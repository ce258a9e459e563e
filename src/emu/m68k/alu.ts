/** The arithmetic that is too long to write into compiled code, which calls it as `alu`. */

function countOnes(word: number): number {
  word -= (word >> 1) & 0x5555;
  word = (word & 0x3333) + ((word >> 2) & 0x3333);
  word = (word + (word >> 4)) & 0x0f0f;
  return (word + (word >> 8)) & 31;
}

/** Idle cycles of `mulu`: it shifts 16 times, and adds once for each one in the source. */
export const muluCycles = (source: number): number => 34 + 2 * countOnes(source & 0xffff);

/** Idle cycles of `muls`: it adds or subtracts wherever neighbouring bits of the source differ. */
export const mulsCycles = (source: number): number => muluCycles(source ^ (source << 1));

/** Idle cycles of `divu`: long division, whose steps cost more when they subtract nothing. */
export function divuCycles(dividend: number, divisor: number): number {
  if (dividend >>> 16 >= divisor) return 6;
  let cycles = 72;
  let remainder = dividend >>> 16;
  for (let bit = 15; bit > 0; bit--) {
    remainder = (remainder << 1) | ((dividend >> bit) & 1);
    if (remainder <= 0xffff) cycles += remainder >= divisor ? 2 : 4;
    if (remainder >= divisor) remainder -= divisor;
  }
  return cycles;
}

/** Idle cycles of `divs`: it divides the magnitudes, and pays for signs and for zero bits. */
export function divsCycles(dividend: number, divisor: number): number {
  const quotient = Math.floor(Math.abs(dividend) / Math.abs(divisor));
  if (quotient > 0xffff) return dividend < 0 ? 14 : 12;
  const signs = divisor < 0 ? (dividend < 0 ? 4 : 2) : dividend < 0 ? 6 : 0;
  return 116 + signs + 2 * (15 - countOnes(quotient >> 1));
}

/** Bits of a decimal result, above its byte. */
export const DECIMAL_CARRY = 8;
export const DECIMAL_OVERFLOW = 9;

const decimalResult = (byte: number, carry: boolean, overflow: number) =>
  (byte & 0xff) | (Number(carry) << DECIMAL_CARRY) | (((overflow >> 7) & 1) << DECIMAL_OVERFLOW);

/** Adds in binary, then adds 6 to each digit that passed 9. V shows that this set bit 7. */
export function addDecimal(a: number, b: number, extend: number): number {
  const binary = a + b + extend;
  const low = (a & 15) + (b & 15) + extend > 9 ? 0x06 : 0;
  const sum = binary + low + (binary > 0x99 ? 0x60 : 0);
  return decimalResult(sum, sum > 0xff, ~binary & sum);
}

/** Subtracts in binary, then takes 6 from each digit that borrowed. V shows that this cleared bit 7. */
export function subtractDecimal(a: number, b: number, extend: number): number {
  const binary = a - b - extend;
  const low = (a & 15) - (b & 15) - extend < 0 ? 0x06 : 0;
  const difference = binary - low - (binary < 0 ? 0x60 : 0);
  return decimalResult(difference, difference < 0, binary & ~difference);
}
