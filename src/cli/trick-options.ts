/** The options with which `call` and `export` take a changed version of a trick. */
import type { Sources } from '../cartridge/build.ts';
import { readSources } from '../cartridge/node.ts';
import { resolveParameters, type TrickParameters } from '../cartridge/parameters.ts';
import { readInput } from './disk.ts';
import { numberIn, splitSetting } from './settings.ts';

export interface TrickOptions {
  set?: string[];
  source?: string;
}

function parseValue(text: string): unknown {
  if (text.includes(',')) return text.split(',').map(parseValue);
  if (text === 'true' || text === 'false') return text === 'true';
  return numberIn(text) ?? text;
}

export function parametersOf({ set = [] }: TrickOptions): TrickParameters {
  const entries = set.map((setting) => {
    const [name, value] = splitSetting(setting);
    if (!value) throw new Error(`--set takes name=value, not "${setting}"`);
    return [name, parseValue(value)];
  });
  return resolveParameters(Object.fromEntries(entries));
}

/** The ROM's sources, with the user's file standing in for one of them. */
export function sourcesFor(file: string, { source }: TrickOptions): Sources {
  const sources = readSources();
  if (source !== undefined) sources[file] = new TextDecoder().decode(readInput(source));
  return sources;
}
