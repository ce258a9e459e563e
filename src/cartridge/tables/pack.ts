/** The values of `entry` for 0 up to, but not including, `length`. */
export const tabulate = <T>(length: number, entry: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => entry(index));

/** Words as the 68000 stores them: high byte first. */
export function packWords(words: readonly number[]): Uint8Array {
  const view = new DataView(new ArrayBuffer(2 * words.length));
  words.forEach((word, index) => view.setUint16(2 * index, word));
  return new Uint8Array(view.buffer);
}

/** Radians in a whole turn. */
export const TURN = 2 * Math.PI;
