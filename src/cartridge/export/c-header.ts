/** The C headers of an SGDK export: prototypes, and converters to SGDK's own units. */
import type { TrickParameters } from '../parameters.ts';
import type { Operand, Routine } from '../routines.ts';
import { FLIP_X, FLIP_Y } from '../tables/direction.ts';
import { cName } from './c-entry.ts';
import { cComment } from './dialects.ts';
import { headerOf, LICENCE, spaced } from './facts.ts';
import { type Program, tableBytes } from './program.ts';
import { entryOf } from './writer.ts';

export const COMMON_HEADER = 'trickbook.h';

/** SGDK's `fix16` has this many fraction bits, and its angles are `fix16` degrees. */
const FIX16_BITS = 6;
const FIX16_TURN = 360 << FIX16_BITS;

const comment = (...lines: string[]) => cComment(spaced(lines));

const inline = (about: string, signature: string, value: string) => [
  ...comment(about),
  `static inline ${signature} { return ${value}; }`,
];

function guarded(file: string, about: string[], body: string[]): string[] {
  const guard = file.toUpperCase().replace(/\W/g, '_');
  return [...comment(...about), `#ifndef ${guard}`, `#define ${guard}`, '', ...body, '', '#endif'];
}

/** The same in every export, so that one may overwrite another's. */
export const commonHeader = (): string[] =>
  guarded(
    COMMON_HEADER,
    ["What Trickbook's routines for SGDK have in common.", '', ...LICENCE],
    [
      '#include <genesis.h>',
      '',
      ...comment(
        'One for each animated object. The routine that drives it gives `pace` its meaning.',
      ),
      'typedef struct { u16 working, pace, picture, pictures; } TB_Animation;',
      '',
      ...comment("A 16-bit quotient by one instruction: C's own division of a long is far slower."),
      'static inline u16 TB_quotient(u32 dividend, u16 divisor)',
      '{',
      '    __asm__("divu.w %1,%0" : "+d"(dividend) : "d"(divisor) : "cc");',
      '    return dividend;',
      '}',
      '',
      ...inline(
        "A byte angle (256 to a turn, clockwise from the right) as SGDK's fix16 degrees.",
        'fix16 TB_byteAngleToF16(s16 angle)',
        `(angle & 255) * ${FIX16_TURN / 256}`,
      ),
      ...inline(
        "SGDK's fix16 degrees, of either sign, as the nearest byte angle.",
        's16 TB_f16ToByteAngle(fix16 degrees)',
        `TB_quotient(degrees + ${2 * FIX16_TURN + FIX16_TURN / 512}L, ${FIX16_TURN / 256}) & 255`,
      ),
    ],
  );

function converters(
  { kind }: Routine,
  { sineEntries, sineFractionBits }: TrickParameters,
): string[] {
  const turn = 4 * sineEntries;
  const spare = sineFractionBits - FIX16_BITS;
  const toDegrees =
    FIX16_TURN % turn === 0
      ? `angle * ${FIX16_TURN / turn}`
      : `TB_quotient((u16)angle * ${FIX16_TURN}UL, ${turn})`;
  switch (kind) {
    case 'sine':
      return [
        ...inline(
          "A cosine or sine as SGDK's fix16.",
          'fix16 TB_sineToF16(s16 value)',
          spare >= 0 ? `value >> ${spare}` : `value * ${2 ** -spare}`,
        ),
        ...inline(
          "SGDK's fix16 degrees, of either sign, as the nearest angle for TB_sinCos.",
          's16 TB_f16ToSineAngle(fix16 degrees)',
          `TB_quotient(degrees * ${turn}L + ${2 * FIX16_TURN * turn + FIX16_TURN / 2}, ${FIX16_TURN}) % ${turn}`,
        ),
        ...inline(
          'A byte angle as an angle for TB_sinCos.',
          's16 TB_byteAngleToSineAngle(s16 angle)',
          `((u32)(u8)angle * ${turn}) >> 8`,
        ),
      ];
    case 'search':
      return inline(
        "A result other than -1, as SGDK's fix16 degrees.",
        'fix16 TB_searchAngleToF16(s16 angle)',
        toDegrees,
      );
    case 'facing':
      return [
        ...inline(
          'For SPR_setHFlip.',
          'bool TB_hFlipOf(u32 result)',
          `(result & 0x${FLIP_X.toString(16)}) != 0`,
        ),
        ...inline(
          'For SPR_setVFlip.',
          'bool TB_vFlipOf(u32 result)',
          `(result & 0x${FLIP_Y.toString(16)}) != 0`,
        ),
      ];
    default:
      return [];
  }
}

function parameter({ name, type }: Operand): string {
  if (type === 'word') return `${name === 'pattern' ? 'u16' : 's16'} ${name}`;
  if (name === 'record') return 'TB_Animation *record';
  return `${name === 'result' ? '' : 'const '}void *${name}`;
}

function declaration(program: Program, routine: Routine): string[] {
  const { name, inputs, outputs } = routine;
  const registers = inputs.map((input) => `${input.name} is ${input.register}`).join(', ');
  const returned = ['', ', and it returns d0', ', and it returns d0 << 16 | d1'];
  const takes = `In C, ${registers}${returned[outputs.length]}.`;
  const halves = outputs.length === 2 ? ['result >> 16', 'result'] : [];
  return [
    ...comment(...headerOf(program, name), '', takes),
    `${['void', 's16', 'u32'][outputs.length]} ${cName(name)}(${inputs.map(parameter).join(', ')});`,
    ...halves.map(
      (half, i) => `static inline s16 ${cName(outputs[i].name)}Of(u32 result) { return ${half}; }`,
    ),
    ...converters(routine, program.parameters),
    '',
  ];
}

function tableDeclaration(program: Program, label: string): string[] {
  const bytes = tableBytes(program, label)?.length ?? 0;
  const [type, count] = entryOf(label) === 'word' ? ['u16', bytes >> 1] : ['u8', bytes];
  return [
    ...comment(...headerOf(program, label)),
    `extern const ${type} ${cName(label)}[${count}];`,
    '',
  ];
}

export function cHeader(
  file: string,
  program: Program,
  facts: string[],
  tables: string[],
): string[] {
  const settings = Object.entries(program.settings);
  return guarded(
    file,
    facts,
    [
      `#include "${COMMON_HEADER}"`,
      '',
      ...settings.map(([name, value]) => `#define TB_${name} ${value}`),
      ...(settings.length > 0 ? [''] : []),
      ...program.routines.flatMap((routine) => declaration(program, routine)),
      ...tables.flatMap((label) => tableDeclaration(program, label)),
    ].slice(0, -1),
  );
}
