// Choosing a method from what a game needs.

export interface Limits {
  /** For one call. */
  cycles: number;
  bytes: number;
  /** In degrees. */
  error: number;
}

/** A method's worst figures. */
export interface Candidate extends Limits {
  name: string;
}

export const LIMIT_NAMES = ['cycles', 'bytes', 'error'] as const;

export const brokenLimits = (candidate: Candidate, limits: Limits) =>
  LIMIT_NAMES.filter((limit) => !(candidate[limit] <= limits[limit]));

/** The fastest candidate that keeps to every limit, if there is one. */
export const recommend = <Each extends Candidate>(candidates: Each[], limits: Limits) =>
  candidates
    .filter((candidate) => brokenLimits(candidate, limits).length === 0)
    .sort((a, b) => a.cycles - b.cycles)
    .at(0);
