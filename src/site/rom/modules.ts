// The ROM and its sources as JavaScript modules. Nothing is fetched, so the book works from disk.
import { deflateRawSync } from 'node:zlib';
import { compileArt } from '../../cartridge/art/index.ts';
import type { Build, Sources } from '../../cartridge/build.ts';
import { type Cartridge, symbol } from '../../cartridge/cartridge.ts';
import { bytesAt } from '../../cartridge/labels.ts';
import { scenesOf } from '../../cartridge/scene.ts';
import { starterFor, trickAddresses } from './starters.ts';

export const PREFIX = 'virtual:trickbook/';

const exporting = (values: Record<string, unknown>): string =>
  Object.entries(values)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`)
    .join('');

/** Local labels are most of the names, and figures need only those of the tricks. */
function withoutLocals(build: Build): Cartridge {
  const inTricks = trickAddresses(build);
  const entries = Object.entries(build.symbols);
  const kept = entries.filter(([name, at]) => !name.includes('.') || inTricks.has(at));
  return { rom: build.rom, symbols: Object.fromEntries(kept) };
}

/** widgets/kit/rom/unpack.ts undoes this. */
function packed(build: Build, { rom, symbols }: Cartridge): string {
  // The angle map is noise to a compressor, and its generator is a twentieth of the size.
  const map = symbol(build, 'AngleMap');
  const bytes = rom.slice().fill(0, map, map + bytesAt(build, 'AngleMap'));
  // Base64 hides repeats from a server's gzip, so the bytes are deflated first.
  const deflated = deflateRawSync(bytes, { level: 9, memLevel: 7 }).toString('base64');
  // In order of value, the symbols are mostly small steps apart.
  const sorted = Object.entries(symbols).sort(([, a], [, b]) => a - b);
  const steps = sorted.map(([, value], index) => value - (sorted[index - 1]?.[1] ?? 0));
  return exporting({ deflated, names: sorted.map(([name]) => name).join(' '), steps });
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

const codeOf = (sources: Sources): Sources =>
  Object.fromEntries(Object.entries(sources).filter(([path]) => !path.endsWith('.art')));

/** The compiled art, with each binary file given as the place where the ROM has it. */
function artPlaces(build: Build, sources: Sources) {
  const places = Object.entries(compileArt(sources)).map(([name, content]) => {
    if (typeof content === 'string') return [name, content];
    const start = symbol(build, `Art${name.replace('.bin', '')}`);
    return [name, [start, start + content.length]];
  });
  return Object.fromEntries(places);
}

function starterIndex(sources: Sources): string {
  const loaders = scenesOf(sources['scenes/scenes.asm']).map(
    (scene) => `${scene}: () => import('${PREFIX}${scene}')`,
  );
  return `export const starters = { ${loaders.join(', ')} };`;
}

/** The text of `virtual:trickbook/NAME`. widgets/kit/rom/virtual.d.ts has the types. */
export function romModule(name: string, build: Build, sources: Sources): string {
  switch (name) {
    case 'rom':
      return packed(build, withoutLocals(build));
    case 'sources':
      return exporting({ sources: codeOf(sources), art: artPlaces(build, sources) });
    case 'lines':
      return exporting({ lines: linesByFile(build) });
    case 'starters':
      return starterIndex(sources);
    default:
      return packed(build, starterFor(build, name));
  }
}
