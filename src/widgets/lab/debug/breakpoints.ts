import type { ProgramMap } from './program-map.ts';

/** One in the source is kept by its line, so that it follows its code from build to build. */
export type Breakpoint = { file: string; line: number } | { address: number };

export const addressesOf = (point: Breakpoint, map: ProgramMap): number[] =>
  'address' in point
    ? [point.address]
    : map.codeFrom(point.file, point.line).map(({ address }) => address);

export function breakpointAt(address: number, map: ProgramMap): Breakpoint {
  const place = map.lineAt(address);
  return place?.address === address ? { file: place.file, line: place.line } : { address };
}

export function toggled(points: readonly Breakpoint[], point: Breakpoint): Breakpoint[] {
  const others = points.filter((each) => JSON.stringify(each) !== JSON.stringify(point));
  return others.length < points.length ? others : [...points, point];
}

/** Moves the breakpoints of a file that lie below an edit along with their lines. */
export function afterEdit(
  points: readonly Breakpoint[],
  file: string,
  before: string,
  after: string,
) {
  const [old, now] = [before.split('\n'), after.split('\n')];
  let kept = 0;
  while (kept < Math.min(old.length, now.length) && old.at(-1 - kept) === now.at(-1 - kept)) kept++;
  return points.map((point): Breakpoint => {
    const isBelow = 'file' in point && point.file === file && point.line > old.length - kept;
    return isBelow ? { file, line: point.line + now.length - old.length } : point;
  });
}
