// The ROM and its sources as JavaScript modules. Nothing is fetched, so the book works from disk.
import { deflateRawSync } from 'node:zlib';
import type { Build, Sources } from '../../cartridge/build.ts';

const exporting = (values: Record<string, unknown>): string =>
  Object.entries(values)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`)
    .join('');

/** Local labels are most of the names, and figures need only those of the tricks. */
function firstSymbols({ symbols, lines }: Build): Build['symbols'] {
  const tricks = lines.filter(({ file }) => file.startsWith('tricks/'));
  const inTricks = new Set(tricks.map(({ address }) => address));
  const entries = Object.entries(symbols);
  return Object.fromEntries(
    entries.filter(([name, at]) => !name.includes('.') || inTricks.has(at)),
  );
}

function linesByFile({ lines }: Build): Record<string, number[]> {
  const files: Record<string, number[]> = {};
  for (const { file, line, address, length } of lines) {
    if (length > 0 && !file.startsWith('generated/')) {
      (files[file] ??= []).push(line, address, length);
    }
  }
  return files;
}

/** Each is `virtual:trickbook/NAME`; widgets/kit/rom/virtual.d.ts has their types. */
export const ROM_MODULES: Record<string, (build: Build, sources: Sources) => string> = {
  // Base64 hides repeats from a server's gzip, so the bytes are deflated first.
  rom: (build) =>
    exporting({
      packedRom: deflateRawSync(build.rom, { level: 9, memLevel: 7 }).toString('base64'),
      symbols: firstSymbols(build),
    }),
  sources: (_build, sources) => exporting({ sources }),
  lines: (build) => exporting({ lines: linesByFile(build) }),
};
