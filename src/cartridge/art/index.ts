/** The art compiler: `.art` sources in, the files under `generated/art/` out. See docs/art.md. */
import { assetOf } from './assets.ts';
import { Studio } from './drawing.ts';
import { Library, parseBlocks } from './source.ts';

export { ArtError } from './source.ts';

/** `constants.asm`, `data.asm`, and a `.bin` for each label. Shared between calls: do not change. */
export type ArtFiles = Record<string, Uint8Array | string>;

type SourceFile = [path: string, text: string];

const upperSnake = (name: string) => name.replace(/(?<=[a-z0-9])(?=[A-Z])/g, '_').toUpperCase();

function compile(files: SourceFile[]): ArtFiles {
  const blocks = files.flatMap(([path, text]) => parseBlocks(path, text));
  const studio = new Studio(new Library(blocks));
  const output: ArtFiles = {};
  let constants = '';
  let data = '';
  for (const block of blocks) {
    const asset = assetOf(block, studio);
    for (const [suffix, value] of Object.entries(asset.constants)) {
      constants += `ART_${upperSnake(block.name)}_${upperSnake(suffix)} equ ${value}\n`;
    }
    for (const [suffix, bytes] of Object.entries(asset.data)) {
      const name = block.name + suffix;
      output[`${name}.bin`] = Uint8Array.from(bytes);
      data += `Art${name}:\n\tincbin "generated/art/${name}.bin"\n\teven\n`;
    }
  }
  return { ...output, 'constants.asm': constants, 'data.asm': data };
}

let latest: { files: SourceFile[]; output: ArtFiles } | undefined;

/**
 * Compiles every `.art` file among `sources` (paths under rom/, to text), or throws an `ArtError`.
 * The latest result is kept, so a rebuild that changes only code costs a few string comparisons.
 */
export function compileArt(sources: Record<string, string>): ArtFiles {
  const files = Object.keys(sources)
    .filter((path) => path.endsWith('.art'))
    .sort()
    .map((path): SourceFile => [path, sources[path]]);
  const unchanged = (before: SourceFile[]) =>
    before.length === files.length &&
    before.every(([path, text], i) => path === files[i][0] && text === files[i][1]);
  if (!latest || !unchanged(latest.files)) latest = { files, output: compile(files) };
  return latest.output;
}
