import type { LanguageRegistration } from 'shiki';

const DIRECTIVES =
  'equ|set|rs|rsset|rsreset|dc|ds|dcb|org|even|cnop|rept|endr|if\\w*|else|elseif|endc|endif|' +
  'include|incbin|macro|endm|mexit|fail|end';
const NAME = '[.@]?[A-Za-z_][\\w\\\\@]*';
const SIZE = '(?:\\.[bwls])?';

const comment = { name: 'comment.line', match: ';.*' };

const operands = [
  comment,
  { name: 'string.quoted', match: `"[^"]*"|'[^']*'` },
  { name: 'variable.language.register', match: '(?i)(?<![\\w.@])(?:[da][0-7]|u?sp|pc|sr|ccr)\\b' },
  { name: 'constant.numeric', match: '(?i)#?-?(?:(?:\\$|0x)\\h+|%[01]+|\\d+)\\b' },
  // Taking a name whole keeps its digits from being read as a number.
  { match: NAME },
];

/** Motorola syntax: an optional label in column one, then an operation, then its operands. */
export const m68k: LanguageRegistration = {
  name: 'm68k',
  scopeName: 'source.m68k',
  aliases: ['asm', '68000'],
  repository: {},
  patterns: [
    comment,
    { name: 'comment.line', match: '^\\s*\\*.*' },
    { name: 'entity.name.label', match: `^(?:${NAME}:?|\\s+${NAME}:)` },
    {
      begin: `(?i)((?:${DIRECTIVES})${SIZE}\\b|=)|([a-z_]\\w*${SIZE})`,
      beginCaptures: { 1: { name: 'keyword.directive' }, 2: { name: 'keyword.mnemonic' } },
      end: '$',
      patterns: operands,
    },
  ],
};
