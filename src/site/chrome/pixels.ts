/** One-bit pictures, written as rows of `#` and `.`, for icons and chapter emblems. */
export const rowsOf = (picture: string): string[] => picture.trim().split(/\s+/);

/** An SVG path that fills each run of `ink` in the rows. */
export function pixelPath(rows: string[], ink = '#'): string {
  const runs = new RegExp(`${ink}+`, 'g');
  return rows
    .flatMap((row, y) =>
      [...row.matchAll(runs)].map(
        ({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}`,
      ),
    )
    .join('');
}
