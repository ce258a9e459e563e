// The ROM that this page's figures run: the book's own, or that with the reader's edits.
import { signal } from '@preact/signals';
import { server } from 'virtual:trickbook/server';
import type { AssemblyError } from '../../../asm/index.ts';
import type { Sources } from '../../../cartridge/build.ts';
import type { Cartridge } from '../../../cartridge/cartridge.ts';
import { DEFAULT_PARAMETERS, type TrickParameters } from '../../../cartridge/parameters.ts';
import { finishInSlices } from '../time/slices.ts';
import { type Pokes, withTables } from './place.ts';
import { fillAngleMap, unpack } from './unpack.ts';

export interface Edition {
  /** Whole files, by their paths under rom/, that stand in for the book's. */
  edits: Sources;
  /** Bytes written over the result. */
  patches: Pokes;
  /** At the default parameters. */
  cartridge: Cartridge;
  /** The builds that figures have asked for lately, with parameters and tables of their own. */
  variants: Map<string, Cartridge>;
}

/** How one figure's ROM differs from the page's. */
export interface Variant {
  parameters?: Partial<TrickParameters>;
  tables?: Pokes;
  /** All that the figure runs. New parameters then rebuild only their files, in a tenth of the time. */
  routines?: readonly string[];
}

const KEPT_VARIANTS = 12;

export const editionOf = (
  cartridge: Cartridge,
  edits: Sources = {},
  patches: Pokes = {},
): Edition => ({
  edits,
  patches,
  cartridge,
  variants: new Map(),
});

export const isEdited = ({ edits, patches }: Edition): boolean =>
  Object.keys({ ...edits, ...patches }).length > 0;

/** Every figure follows this, as it comes into view. It is undefined until `loadBook` is done. */
export const edition = signal(server && editionOf(server.book));

let book: Promise<Edition> | undefined;

/** The ROM as the book has it, with no edits. */
export function loadBook(): Promise<Edition> {
  return (book ??= import('virtual:trickbook/rom').then(async (packed) => {
    const unedited = editionOf(await unpack(packed));
    edition.value ??= unedited;
    return unedited;
  }));
}

/** The assembler and the sources, once they have been loaded. */
export const builder = signal(server?.builder);

let warming: Promise<void> | undefined;

export async function loadBuilder() {
  const [{ builderFor, warmUp }, { cartridge }] = await Promise.all([
    import('./builder.ts'),
    loadBook(),
  ]);
  await (warming ??= finishInSlices(warmUp()));
  return (builder.value ??= builderFor(cartridge));
}

/**
 * Makes `edits` the page's only edits. If they do not assemble, the errors are returned and the
 * last good build goes on running.
 */
export async function setEdits(edits: Sources): Promise<AssemblyError[]> {
  const [{ build }, unedited] = await Promise.all([loadBuilder(), loadBook()]);
  if (Object.keys(edits).length === 0) {
    edition.value = unedited;
    return [];
  }
  const cartridge = build(edits);
  if (cartridge.errors.length === 0) edition.value = editionOf(cartridge, edits);
  return cartridge.errors;
}

/** Overwrites bytes of the page's ROM, until the next `setEdits`. */
export async function patchRom(tables: Pokes): Promise<void> {
  const unedited = await loadBook();
  const { edits, patches, cartridge } = edition.value ?? unedited;
  edition.value = editionOf(withTables(cartridge, tables), edits, { ...patches, ...tables });
}

/** Those of `parameters` that are not at their defaults. */
export function changedParameters(
  parameters: Variant['parameters'] = {},
): Partial<TrickParameters> {
  const defaults: Record<string, unknown> = DEFAULT_PARAMETERS;
  const differs = ([name, value]: [string, unknown]) =>
    value !== undefined && String(value) !== String(defaults[name]);
  return Object.fromEntries(Object.entries(parameters).filter(differs));
}

/** False if the changes touch only the words of the angle map, which the page can write itself. */
export const needsAssembler = (changes: Partial<TrickParameters>): boolean =>
  Object.keys(changes).some((name) => name !== 'mapSampling' && name !== 'mapOverflow');

function rebuild(
  from: Edition,
  parameters: Partial<TrickParameters>,
  routines?: readonly string[],
): Cartridge | undefined {
  if (!needsAssembler(parameters) && Object.keys(from.edits).length === 0) {
    const copy = { ...from.cartridge, rom: from.cartridge.rom.slice() };
    return withTables(fillAngleMap(copy, parameters), from.patches);
  }
  const built =
    routines && Object.keys(from.patches).length === 0
      ? builder.value?.buildOnly(routines, from.edits, parameters)
      : builder.value?.build(from.edits, parameters);
  const error = built?.errors[0];
  if (!error) return built && withTables(built, from.patches);
  const where = `${error.file}, line ${error.line}`;
  throw new Error(`The code does not assemble with these settings (${where}): ${error.message}`);
}

/** An edition's ROM with a figure's changes; undefined if that must wait for `loadBuilder`. */
export function cartridgeFor(from: Edition, variant: Variant): Cartridge | undefined {
  const parameters = changedParameters(variant.parameters);
  const { tables, routines } = variant;
  if (!tables && Object.keys(parameters).length === 0) return from.cartridge;

  const key = JSON.stringify([parameters, tables, routines]);
  const make = () => {
    if (!tables) return rebuild(from, parameters, routines);
    const plain = cartridgeFor(from, { parameters, routines });
    return plain && withTables(plain, tables);
  };
  const cartridge = from.variants.get(key) ?? make();
  if (!cartridge) return undefined;
  // A Map keeps its order, so its first key is the one that has gone unused for longest.
  from.variants.delete(key);
  from.variants.set(key, cartridge);
  const [oldest] = from.variants.keys();
  if (from.variants.size > KEPT_VARIANTS) from.variants.delete(oldest);
  return cartridge;
}
