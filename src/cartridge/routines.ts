// What each routine of rom/tricks is called, where it lives, and what it takes and gives.

import type { RegisterName } from './call.ts';
import { type ParameterName, RANGE_X, RANGE_Y, type TrickParameters } from './parameters.ts';
import type { Domain } from './sweep.ts';

/** Routines of one kind take the same inputs and are judged against the same maths. */
export type RoutineKind =
  'sine' | 'search' | 'map' | 'arctangent' | 'radar' | 'facing' | 'shade' | 'animation';

export interface Operand {
  register: RegisterName;
  /** Fit to be a C argument's name. */
  name: string;
  type: 'word' | 'pointer';
  /** Its unit and range, at the default parameters. */
  meaning: string;
}

export interface Routine {
  name: string;
  kind: RoutineKind;
  summary: string;
  /** Under rom/. */
  file: string;
  /** For a routine that is faulty on purpose: the sound one, whose file it needs before its own. */
  trapOf?: string;
  inputs: readonly Operand[];
  outputs: readonly Operand[];
  /** The labels of its subroutines and of its tables. */
  helpers: readonly string[];
  tables: readonly string[];
  parameters: readonly ParameterName[];
}

const operand =
  (type: Operand['type']) => (register: RegisterName, name: string, meaning: string) => ({
    register,
    name,
    type,
    meaning,
  });
const word = operand('word');
const pointer = operand('pointer');

const OFFSET = [
  word('d0', 'dx', `pixels to the right, within ±${RANGE_X - 1}`),
  word('d1', 'dy', `pixels down, within ±${RANGE_Y - 1}`),
];
const ANGLE_IN = word('d0', 'angle', 'byte angle; only the low byte counts');
const ANGLE_OUT = word('d0', 'angle', 'byte angle, 0 to 255; -1 if out of range');
const TILES = [
  pointer('a0', 'object', "the object's tiles"),
  pointer('a1', 'shadow', "the shadow's tiles, with greys 0 to 7"),
  pointer('a2', 'result', 'room for the shaded tiles'),
];
const TILE_COUNT = word('d0', 'tiles', 'number of tiles');
const RECORD = pointer('a0', 'record', 'four words: working value, pace, picture, pictures');

const PLAIN = { outputs: [], helpers: [], tables: [], parameters: [] };
const ARCTANGENT = { ...PLAIN, kind: 'arctangent', inputs: OFFSET, outputs: [ANGLE_OUT] } as const;
const ANIMATION = {
  ...PLAIN,
  kind: 'animation',
  inputs: [RECORD],
  outputs: [word('d0', 'picture', 'the picture to show')],
} as const;

/** The routines that a reader may take home. */
export const PUBLIC_ROUTINES: readonly Routine[] = [
  {
    ...PLAIN,
    name: 'SinCos',
    kind: 'sine',
    summary: 'Cosine and sine from a table of one quadrant.',
    file: 'tricks/sine.asm',
    inputs: [word('d0', 'angle', 'degrees, 0 to 359; any other gives zeros')],
    outputs: [word('d0', 'cosine', '16384 is 1.0'), word('d1', 'sine', '16384 is 1.0')],
    tables: ['SineTable'],
    parameters: ['sineEntries', 'sineFractionBits'],
  },
  {
    name: 'SearchAngle',
    kind: 'search',
    summary: 'The angle of an offset, by normalising it and searching a sine table.',
    file: 'tricks/search.asm',
    inputs: OFFSET,
    outputs: [word('d0', 'angle', 'degrees, 0 to 359; -1 if out of range')],
    helpers: ['SearchFold', 'SearchScale', 'SearchLength', 'SearchSine', 'SearchUnfold'],
    tables: ['SearchTable'],
    parameters: ['sineEntries', 'sineFractionBits'],
  },
  {
    ...PLAIN,
    name: 'MapAngle',
    kind: 'map',
    summary: 'The angle and distance of an offset, from a map of one quadrant.',
    file: 'tricks/map.asm',
    inputs: OFFSET,
    outputs: [ANGLE_OUT, word('d1', 'distance', 'pixels; -1 if out of range')],
    tables: ['AngleMapRows', 'AngleMap'],
    parameters: ['mapCellSize', 'mapAngleBits', 'mapSampling', 'mapOverflow'],
  },
  {
    ...ARCTANGENT,
    name: 'LogAngle',
    summary: 'The angle of an offset, from a difference of logarithms.',
    file: 'tricks/log.asm',
    tables: ['LogTable', 'LogArctangents'],
    parameters: ['logSteps'],
  },
  {
    ...ARCTANGENT,
    name: 'DivideAngle',
    summary: 'The angle of an offset, from one division and a small table.',
    file: 'tricks/divide.asm',
    tables: ['DivideTable'],
    parameters: ['divideBits'],
  },
  {
    ...ARCTANGENT,
    name: 'CordicAngle',
    summary: 'The angle of an offset, by CORDIC: shifts and additions.',
    file: 'tricks/cordic.asm',
    tables: ['CordicTable'],
    parameters: ['cordicSteps'],
  },
  {
    ...PLAIN,
    name: 'RadarPosition',
    kind: 'radar',
    summary: "Where on the screen's edge to mark a direction.",
    file: 'tricks/radar.asm',
    inputs: [ANGLE_IN],
    outputs: [word('d0', 'x', 'pixels from the left'), word('d1', 'y', 'pixels from the top')],
    tables: ['RadarTable'],
    parameters: ['radarWidth', 'radarHeight', 'radarInset'],
  },
  {
    ...PLAIN,
    name: 'FacingFrame',
    kind: 'facing',
    summary: 'The picture and flips that point a sprite in a direction.',
    file: 'tricks/facing.asm',
    inputs: [ANGLE_IN],
    outputs: [
      word('d0', 'picture', '0 points right and 8 points down'),
      word('d1', 'flips', '$0800 across, $1000 upside down'),
    ],
    tables: ['FacingTable'],
    parameters: ['facingFrames', 'facingFlips'],
  },
  {
    ...PLAIN,
    name: 'ShadeTiles',
    kind: 'shade',
    summary: 'Subtracts a grey shadow from tiles drawn in a ramp of colours 8 to 15.',
    file: 'tricks/shade.asm',
    inputs: [...TILES, TILE_COUNT],
    tables: ['ShadeRamp'],
    parameters: ['shadeColour'],
  },
  {
    ...PLAIN,
    name: 'RemapTiles',
    kind: 'shade',
    summary: 'Subtracts a grey shadow from tiles of any palette, to the nearest colour.',
    file: 'tricks/remap.asm',
    inputs: [...TILES, pointer('a3', 'table', "the palette's remap table"), TILE_COUNT],
    tables: ['RemapTable', 'RemapPalette'],
    parameters: ['remapPalette'],
  },
  {
    ...ANIMATION,
    name: 'AnimStep',
    summary: 'Paces an animation by the bits of a word.',
    file: 'tricks/anim.asm',
  },
  {
    ...PLAIN,
    name: 'AnimStart',
    kind: 'animation',
    summary: 'Starts a bit-pattern animation from its first picture.',
    file: 'tricks/anim.asm',
    inputs: [
      RECORD,
      word('d0', 'pattern', 'played from bit 0'),
      word('d1', 'pictures', '1 or more'),
    ],
  },
  {
    ...ANIMATION,
    name: 'AnimStepTimer',
    summary: 'Paces an animation by counting down.',
    file: 'tricks/anim-timer.asm',
  },
  {
    ...ANIMATION,
    name: 'AnimStepAccumulator',
    summary: 'Paces an animation by adding up a fraction.',
    file: 'tricks/anim-accumulator.asm',
  },
];

/** For each sound routine, its faulty versions and their faults. */
const FAULTS: Record<string, Record<string, string>> = {
  SinCos: {
    SinCosNegateOnly: 'Changes the signs without swapping the columns.',
    SinCosMirror: 'Mirrors the angle, and reads past the table at a quarter turn.',
  },
  SearchAngle: {
    SearchAngleLarger: 'Searches on the flat top of the sine.',
    SearchAngleUnscaled: 'Does not scale a short vector up.',
  },
  MapAngle: {
    MapAngleShiftFirst: 'Shifts a signed offset before folding it.',
    MapAngleUnchecked: 'Has no range check.',
    MapAngleSignedIndex: 'Indexes with a signed word, which 4-pixel cells overflow.',
  },
  FacingFrame: { FacingFrameNoBias: 'Does not add half a sector.' },
  ShadeTiles: {
    ShadeTilesNoClamp: 'Does not stop at black.',
    ShadeTilesHoles: 'Clamps to colour 0, which is transparent.',
  },
  AnimStep: {
    AnimStepShiftFirst: 'Shifts before it tests.',
    AnimStepAsr: 'Shifts with asr, which keeps bit 15.',
  },
  AnimStart: { AnimStartNoReload: 'Does not reload the working bits.' },
};

export const TRAP_ROUTINES: readonly Routine[] = PUBLIC_ROUTINES.flatMap((sound) =>
  Object.entries(FAULTS[sound.name] ?? {}).map(([name, summary]) => {
    const file = sound.file.replace('tricks/', 'tricks/traps/');
    return { ...sound, name, summary, file, trapOf: sound.name };
  }),
);

/** Finds a routine, in any letter case. Throws, listing the public ones, if there is none. */
export function routineNamed(name: string): Routine {
  const routine = [...PUBLIC_ROUTINES, ...TRAP_ROUTINES].find(
    (candidate) => candidate.name.toLowerCase() === name.toLowerCase(),
  );
  if (routine) return routine;
  const names = PUBLIC_ROUTINES.map((candidate) => candidate.name).join(', ');
  throw new Error(`There is no routine "${name}". The routines are ${names}.`);
}

/** The offsets of the stored quadrant, and of all four. */
export const QUADRANT: Domain = {
  d0: { from: 0, to: RANGE_X - 1 },
  d1: { from: 0, to: RANGE_Y - 1 },
};
export const ALL_OFFSETS: Domain = {
  d0: { from: 1 - RANGE_X, to: RANGE_X - 1 },
  d1: { from: 1 - RANGE_Y, to: RANGE_Y - 1 },
};

/** Every input in range, or nothing for a routine that works on memory. */
export function domainOf({ kind }: Routine, parameters: TrickParameters): Domain | undefined {
  if (kind === 'shade' || kind === 'animation') return undefined;
  if (kind === 'sine') return { d0: { from: 0, to: 4 * parameters.sineEntries - 1 } };
  return kind === 'radar' || kind === 'facing' ? { d0: { from: 0, to: 255 } } : ALL_OFFSETS;
}
