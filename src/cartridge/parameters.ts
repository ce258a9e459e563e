// What a reader may change about the tricks. Table generators take these values, and the routines
// follow them through the assembler constants of `definesFor`.

export interface TrickParameters {
  /** Rows in a quarter turn, which sets the unit of `SinCos` and `SearchAngle`: 90 gives degrees. */
  sineEntries: number;
  /** 1.0 is 2 to this power. */
  sineFractionBits: number;
  /** Pixels along a side of one cell of the angle map. */
  mapCellSize: number;
  /** Bits of a cell's word that hold the angle; the rest hold the distance. */
  mapAngleBits: number;
  /** The point of a cell whose angle and distance are stored. */
  mapSampling: 'centre' | 'corner';
  /** What becomes of a quarter turn, one more than the angle bits can hold. */
  mapOverflow: 'clamp' | 'wrap';
  /** Steps of a logarithm for each doubling. */
  logSteps: number;
  /** Fraction bits of the slope in `DivideAngle`. */
  divideBits: number;
  cordicSteps: number;
  radarWidth: number;
  radarHeight: number;
  /** Pixels from the screen's edge to a marker's centre. */
  radarInset: number;
  /** Directions in a whole turn. */
  facingFrames: number;
  /** Whether flips let a quadrant of pictures serve the whole turn. */
  facingFlips: boolean;
  /** The brightest colour of the shading ramp, as a CRAM word. */
  shadeColour: number;
  /** Sixteen CRAM words, for which `RemapTable` is made. By default, those of the demo's ball. */
  remapPalette: readonly number[];
}

export type ParameterName = keyof TrickParameters;

export const DEFAULT_PARAMETERS: Readonly<TrickParameters> = {
  sineEntries: 90,
  sineFractionBits: 14,
  mapCellSize: 8,
  mapAngleBits: 6,
  mapSampling: 'centre',
  mapOverflow: 'clamp',
  logSteps: 52,
  divideBits: 7,
  cordicSteps: 9,
  radarWidth: 320,
  radarHeight: 224,
  radarInset: 8,
  facingFrames: 32,
  facingFlips: true,
  shadeColour: 0x6ae,
  remapPalette: [
    0x000, 0x222, 0x666, 0xaaa, 0xeee, 0x004, 0x228, 0x44e, 0x068, 0x2ce, 0x240, 0x4a2, 0x400,
    0x820, 0xe84, 0x48c,
  ],
};

export type ParameterRange =
  | { min: number; max: number }
  | { choices: readonly (number | string | boolean)[] }
  | { colours: number };

export const PARAMETER_RANGES = {
  sineEntries: { min: 2, max: 1024 },
  sineFractionBits: { min: 1, max: 14 },
  mapCellSize: { choices: [4, 8, 16, 32, 64] },
  mapAngleBits: { min: 2, max: 8 },
  mapSampling: { choices: ['centre', 'corner'] },
  mapOverflow: { choices: ['clamp', 'wrap'] },
  logSteps: { min: 2, max: 256 },
  divideBits: { min: 1, max: 8 },
  cordicSteps: { min: 1, max: 12 },
  radarWidth: { min: 128, max: 640 },
  radarHeight: { min: 128, max: 480 },
  radarInset: { min: 0, max: 60 },
  facingFrames: { choices: [4, 8, 16, 32, 64] },
  facingFlips: { choices: [true, false] },
  shadeColour: { colours: 1 },
  remapPalette: { colours: 16 },
} as const satisfies Record<ParameterName, ParameterRange>;

/** Angle routines take offsets smaller than these, of either sign. */
export const RANGE_X = 640;
export const RANGE_Y = 448;

const COLOUR_BITS = 0xeee;
const isColour = (value: unknown) => typeof value === 'number' && (value & COLOUR_BITS) === value;

/** Says what a value should have been, or nothing if it is allowed. */
function unmet(range: ParameterRange, value: unknown): string | undefined {
  if ('choices' in range) {
    const allowed = range.choices.some((choice) => choice === value);
    return allowed ? undefined : `one of ${range.choices.join(', ')}`;
  }
  if ('min' in range) {
    const whole = typeof value === 'number' && Number.isInteger(value);
    const allowed = whole && value >= range.min && value <= range.max;
    return allowed ? undefined : `a whole number from ${range.min} to ${range.max}`;
  }
  const format = 'of the form $0BGR with even digits';
  if (range.colours === 1) return isColour(value) ? undefined : `a colour ${format}`;
  const allowed = Array.isArray(value) && value.length === range.colours && value.every(isColour);
  return allowed ? undefined : `${range.colours} colours ${format}`;
}

const isParameter = (name: string): name is ParameterName => Object.hasOwn(PARAMETER_RANGES, name);

/** Fills in the defaults. Throws a RangeError that names an unknown parameter or a bad value. */
export function resolveParameters(changes: Partial<TrickParameters> = {}): TrickParameters {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    if (!isParameter(name)) {
      const names = Object.keys(PARAMETER_RANGES).join(', ');
      throw new RangeError(`There is no parameter "${name}". The parameters are ${names}.`);
    }
    const wanted = unmet(PARAMETER_RANGES[name], value);
    if (wanted) throw new RangeError(`${name} must be ${wanted}, not ${JSON.stringify(value)}.`);
  }
  return { ...DEFAULT_PARAMETERS, ...Object.fromEntries(given) };
}

/** A slope this many halvings below 1 rounds to byte angle 0, so it can stand for "flat". */
const FLAT_HALVINGS = 6.4;

/** The logarithm that `LogAngle` stores for an offset. Zero is put far enough down to be flat. */
export const storedLog = (offset: number, logSteps: number): number =>
  offset === 0 ? -Math.ceil(FLAT_HALVINGS * logSteps) : Math.round(Math.log2(offset) * logSteps);

/** The assembler constants through which the routines follow the parameters. */
export function definesFor(changes: Partial<TrickParameters> = {}): Record<string, number> {
  const parameters = resolveParameters(changes);
  const { sineEntries, sineFractionBits, logSteps, facingFrames } = parameters;
  return {
    SINE_ENTRIES: sineEntries,
    SINE_TURN: 4 * sineEntries,
    SINE_FRACTION_BITS: sineFractionBits,
    SINE_ONE: 2 ** sineFractionBits,
    ANGLE_RANGE_X: RANGE_X,
    ANGLE_RANGE_Y: RANGE_Y,
    ANGLE_CELL_SHIFT: Math.log2(parameters.mapCellSize),
    ANGLE_BITS: parameters.mapAngleBits,
    LOG_DIAGONAL: storedLog(RANGE_X - 1, logSteps) - storedLog(0, logSteps),
    DIVIDE_BITS: parameters.divideBits,
    CORDIC_STEPS: parameters.cordicSteps,
    RADAR_WIDTH: parameters.radarWidth,
    RADAR_HEIGHT: parameters.radarHeight,
    RADAR_INSET: parameters.radarInset,
    FACING_FRAMES: facingFrames,
    FACING_SHIFT: 8 - Math.log2(facingFrames),
    FACING_FLIPS: Number(parameters.facingFlips),
  };
}
