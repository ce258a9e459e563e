// The tables that the tricks include as "generated/NAME".

import { type ParameterName, resolveParameters, type TrickParameters } from '../parameters.ts';
import { cordicTable, divideTable, logArctangents, logTable } from './arctangent.ts';
import { facingTable, radarTable } from './direction.ts';
import { angleMap, angleMapRows } from './map.ts';
import { packWords } from './pack.ts';
import { remapTable, shadeRamp } from './shade.ts';
import { searchTable, sineTable } from './sine.ts';

export interface Table {
  /** Its label in the ROM. */
  symbol: string;
  entry: 'byte' | 'word';
  /** The parameters that its values depend on. */
  uses: readonly ParameterName[];
  values: (parameters: TrickParameters) => readonly number[];
}

/** A generator sees only the parameters that it lists, so the list cannot be too short. */
function table<Name extends ParameterName>(
  symbol: string,
  entry: Table['entry'],
  uses: readonly Name[],
  values: (parameters: Pick<TrickParameters, NoInfer<Name>>) => readonly number[],
): Table {
  return { symbol, entry, uses, values };
}

const SINE = ['sineEntries', 'sineFractionBits'] as const;
const MAP = ['mapCellSize', 'mapAngleBits', 'mapSampling', 'mapOverflow'] as const;
const RADAR = ['radarWidth', 'radarHeight', 'radarInset'] as const;

export const TABLES: Readonly<Record<string, Table>> = {
  'sine.bin': table('SineTable', 'word', SINE, sineTable),
  'search.bin': table('SearchTable', 'word', SINE, searchTable),
  'map-rows.bin': table('AngleMapRows', 'word', MAP, angleMapRows),
  'map.bin': table('AngleMap', 'word', MAP, angleMap),
  'log.bin': table('LogTable', 'word', ['logSteps'], logTable),
  'log-arctangent.bin': table('LogArctangents', 'byte', ['logSteps'], logArctangents),
  'divide.bin': table('DivideTable', 'byte', ['divideBits'], divideTable),
  'cordic.bin': table('CordicTable', 'word', ['cordicSteps'], cordicTable),
  'radar.bin': table('RadarTable', 'word', RADAR, radarTable),
  'facing.bin': table('FacingTable', 'word', ['facingFrames', 'facingFlips'], facingTable),
  'shade-ramp.bin': table('ShadeRamp', 'word', ['shadeColour'], ({ shadeColour }) =>
    shadeRamp(shadeColour),
  ),
  'remap.bin': table('RemapTable', 'byte', ['remapPalette'], ({ remapPalette }) =>
    remapTable(remapPalette),
  ),
  'remap-palette.bin': table(
    'RemapPalette',
    'word',
    ['remapPalette'],
    ({ remapPalette }) => remapPalette,
  ),
};

const latest = new Map<string, { settings: string; bytes: Uint8Array }>();

/**
 * The bytes of a table, or nothing if there is none of that name. The latest version of each is
 * kept and shared, so do not write to it.
 */
export function generateTable(
  name: string,
  changes: Partial<TrickParameters> = {},
): Uint8Array | undefined {
  if (!Object.hasOwn(TABLES, name)) return undefined;
  const { entry, uses, values } = TABLES[name];
  const parameters = resolveParameters(changes);
  const settings = JSON.stringify(uses.map((used) => parameters[used]));
  const kept = latest.get(name);
  if (kept?.settings === settings) return kept.bytes;
  const entries = values(parameters);
  const bytes = entry === 'word' ? packWords(entries) : Uint8Array.from(entries);
  latest.set(name, { settings, bytes });
  return bytes;
}
