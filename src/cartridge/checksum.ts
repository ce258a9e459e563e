const CHECKSUM_ADDRESS = 0x18e;
const HEADER_END = 0x200;

/** Puts in a ROM's header the 16-bit sum of every word after it. A ROM with no header is left be. */
export function writeChecksum(rom: Uint8Array): void {
  if (rom.length < HEADER_END) return;
  let sum = 0;
  for (let address = HEADER_END; address < rom.length; address++) {
    sum += address & 1 ? rom[address] : rom[address] << 8;
  }
  new DataView(rom.buffer, rom.byteOffset).setUint16(CHECKSUM_ADDRESS, sum);
}
