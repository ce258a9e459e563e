import { disassemble } from '../src/emu/m68k/disassemble.ts';

/** One program with each valid opcode word in it, followed by as many of `extension` as it needs. */
export function everyOpcode(extension: number[]) {
  const instructions = [];
  let address = 0;
  for (let opcode = 0; opcode <= 0xffff; opcode++) {
    const words = [opcode, ...extension];
    const start = address;
    const { text, mnemonic, length } = disassemble((at) => words[(at - start) / 2], address);
    if (mnemonic === 'dc.w') continue;
    instructions.push({ text, address, words: words.slice(0, length / 2) });
    address += length;
  }
  return instructions;
}
