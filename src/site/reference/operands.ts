/** How each addressing mode is written, and where it finds the operand. */
export const ADDRESSING_MODES = [
  ['d1', 'In a data register.'],
  ['a0', 'In an address register.'],
  ['#100', 'In the instruction itself.'],
  ['(a0)', 'At the address in a0.'],
  ['(a0)+', 'The same, and then a0 moves past it.'],
  ['-(a0)', 'a0 moves back by the size, and it is there.'],
  ['6(a0)', 'At a0 plus a signed word: a field of a record.'],
  ['6(a0,d1.w)', 'At a0 plus a signed byte plus a register: an entry of a table.'],
  ['($FFFF8000).w', 'At an address that fits a signed word: the start of ROM or the end of RAM.'],
  ['($FF0000).l', 'At any address.'],
  ['There(pc)', 'At a label within 32 kilobytes. For reading only.'],
  ['There(pc,d1.w)', 'At a label within 128 bytes, plus a register. For reading only.'],
];

/** After `cmp b,a`: the relation, then its condition for signed and for unsigned numbers. */
export const COMPARISONS = [
  ['a = b', 'eq', 'eq'],
  ['a ≠ b', 'ne', 'ne'],
  ['a < b', 'lt', 'lo'],
  ['a ≤ b', 'le', 'ls'],
  ['a > b', 'gt', 'hi'],
  ['a ≥ b', 'ge', 'hs'],
];

/** Each flag, when it is set, and the branches for set and for clear. */
export const FLAGS = [
  ['N', 'The top bit of the result is 1.', 'bmi', 'bpl'],
  ['Z', 'The result is zero.', 'beq', 'bne'],
  ['V', 'A signed result did not fit.', 'bvs', 'bvc'],
  ['C', 'A bit was carried, borrowed or shifted out.', 'bcs', 'bcc'],
];

export const DIRECTIVES = [
  ['NAME equ 90', 'Names a constant.'],
  ['dc.w 1,2,3', 'Stores bytes, words or longs.'],
  ['Name rs.w 1', 'Names the next offset in a record, or address in RAM.'],
  ['even', 'Pads to an even address, as words and code need.'],
  ['include "file"', 'Assembles another file here; incbin copies in its bytes.'],
  ['rept 4 … endr', 'Repeats lines, to unroll a loop.'],
  ['if … else … endif', 'Chooses lines when the program is assembled.'],
  ['name macro … endm', 'Defines shorthand for a run of lines.'],
];
