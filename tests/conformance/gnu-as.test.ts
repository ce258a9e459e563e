import { expect, test } from 'vitest';
import { assemble } from '../../src/asm/index.ts';
import { disassemble } from '../../src/emu/m68k/disassemble.ts';
import { everyOpcode } from '../every-opcode.ts';
import { gnuBuild } from './gnu-tools.ts';

/** Where GNU as does not encode what is written: our instruction, and the one that it emits. */
const REWRITES = {
  'move.l of a small constant becomes moveq': [/^move\.l #.*,d\d$/, /^moveq/],
  'add or sub of 1 to 8 becomes addq or subq': [/^(add|sub)a?\.. #[1-8],/, /^(add|sub)q/],
  'an immediate source picks the i form': [/^(add|sub|cmp|and|or)\.. #.*,d\d$/, /^\w+i\./],
  'a displacement of 0 is dropped': [/[ ,]0\((a\d|sp)\)/, /[ ,]\((a\d|sp)\)/],
};

/** Only the spelling differs: `0x` for `$`, and addresses relative to this instruction. */
function forGnu({ text, address }) {
  const relative = (target) => `.+(${(Number(target) | 0) - address})`;
  return text
    .replaceAll('$', '0x')
    .replace(/(\w+)(?=\(pc)/, relative)
    .replace(/(?<=^(?:b\w\w\.[sw] |db\w+ d\d,))\w+$/, relative);
}

/** GNU as refuses an 8-bit pc-relative distance of 0 or -1, which are escapes in later branches. */
const isRefused = ({ text, words }) =>
  (/^b\w\w\.s/.test(text) && (words[0] & 0xff) === 0xff) ||
  (text.includes('(pc,') && words.includes(0));

const SLOT = 16;

function compare(program) {
  const instructions = program.filter((instruction) => !isRefused(instruction));
  // Each instruction gets a slot of its own, since a rewrite can change its length.
  const source = instructions.map((one) => `${forGnu(one)}\n.balign ${SLOT},0\n`).join('');
  const { rom } = gnuBuild(
    { 'all.s': source },
    'as -m68000 --register-prefix-optional -o out.elf all.s',
  );
  const theirs = Buffer.from(rom);
  const { bytes, errors } = assemble(program.map(({ text }) => ` ${text}`).join('\n'));
  expect(errors).toEqual([]);

  const used = new Set();
  const unexplained = [];
  instructions.forEach(({ text, address, words }, i) => {
    const ours = Buffer.alloc(SLOT);
    ours.set(bytes.subarray(address, address + 2 * words.length));
    if (ours.equals(theirs.subarray(i * SLOT, (i + 1) * SLOT))) return;
    const rewritten = disassemble((at) => theirs.readUInt16BE(i * SLOT + at - address), address);
    const [reason] =
      Object.entries(REWRITES).find(([, [a, b]]) => a.test(text) && b.test(rewritten.text)) ?? [];
    if (reason) used.add(reason);
    else unexplained.push(`${text} => ${rewritten.text}`);
  });
  expect(unexplained.slice(0, 20)).toEqual([]);
  return used;
}

test('GNU as gives the same bytes for every opcode, apart from its listed rewrites', () => {
  const extensions = [
    [0x0000, 0x0004, 0x0000, 0x0006],
    [0x0002, 0xa8f0, 0xfffe, 0x1234],
  ];
  const used = extensions.flatMap((extension) => [...compare(everyOpcode(extension))]);
  expect(new Set(used)).toEqual(new Set(Object.keys(REWRITES)));
});
