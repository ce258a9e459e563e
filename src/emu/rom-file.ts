/** Tells a file that the machine can run from the other things that people open by mistake. */
import { hexAddress } from './conditions.ts';

/** All that fits in the memory map without bank switching. */
export const MAX_ROM_BYTES = 4 * 1024 * 1024;

const CONSOLE_NAME = 0x100;
const FIRST_CODE = 8;
const ARCHIVES = { zip: 'PK\x03\x04', gzip: '\x1f\x8b', '7z': '7z\xbc\xaf', RAR: 'Rar!' };
/** An .smd file has a 512-byte header, then blocks of 16 kB with the odd bytes before the even. */
const SMD_HEADER = 512;
const SMD_BLOCK = 0x4000;

const hasText = (bytes: Uint8Array, at: number, text: string) =>
  [...text].every((letter, i) => bytes[at + i] === letter.charCodeAt(0));

function isInterleaved(bytes: Uint8Array): boolean {
  const name = SMD_HEADER + CONSOLE_NAME / 2;
  if (hasText(bytes, name, 'EA') && hasText(bytes, name + SMD_BLOCK / 2, 'SG')) return true;
  return bytes.length % SMD_BLOCK === SMD_HEADER && hasText(bytes, 8, '\xaa\xbb');
}

/** What is wrong with a ROM of this size, if anything. Ask before reading a file that may be huge. */
export function romSizeProblem(size: number): string | undefined {
  if (size === 0) return 'The file is empty.';
  if (size <= MAX_ROM_BYTES) return undefined;
  const [found, limit] = [size, MAX_ROM_BYTES].map((bytes) => bytes.toLocaleString('en'));
  return `The file is ${found} bytes, and a ROM may have at most ${limit} (4 MB).`;
}

/** Why these bytes cannot be run as a ROM, in words for the user; undefined if they can. */
export function romProblem(bytes: Uint8Array): string | undefined {
  const tooLargeOrEmpty = romSizeProblem(bytes.length);
  if (tooLargeOrEmpty) return tooLargeOrEmpty;
  for (const [format, signature] of Object.entries(ARCHIVES)) {
    if (hasText(bytes, 0, signature)) {
      return `The file is a ${format} archive. Unpack it, and open the ROM inside.`;
    }
  }
  const named = hasText(bytes, CONSOLE_NAME, 'SEGA') || hasText(bytes, CONSOLE_NAME, ' SEGA');
  if (!named && isInterleaved(bytes)) {
    return 'The file is an interleaved .smd ROM. Convert it to a plain binary (.bin, .md or .gen).';
  }
  if (hasText(bytes, CONSOLE_NAME, 'ESAG')) {
    return 'The file is a ROM with each pair of bytes swapped. Swap them back, and open it again.';
  }
  if (bytes.length <= FIRST_CODE) {
    return 'The file is not a Mega Drive ROM: it is too short to hold the start vectors and code.';
  }

  // A small program needs no header, so it is the start address that decides.
  const vector = new DataView(bytes.buffer, bytes.byteOffset).getUint32(4);
  const start = named ? vector & 0xffffff : vector;
  if (start >= FIRST_CODE && start < bytes.length && start % 2 === 0) return undefined;
  const verdict = named ? 'The ROM is damaged or cut short' : 'The file is not a Mega Drive ROM';
  return `${verdict}: its start address (bytes 4 to 7, ${hexAddress(vector, 8)}) does not point at code within it.`;
}
