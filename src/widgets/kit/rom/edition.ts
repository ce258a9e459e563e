// The ROM that this page's figures run: the book's own, or that with the reader's edits.
import { signal } from '@preact/signals';
import { inflateSync } from 'fflate';
import { packedRom, symbols } from 'virtual:trickbook/rom';
import { server } from 'virtual:trickbook/server';
import type { AssemblyError } from '../../../asm/index.ts';
import type { Sources } from '../../../cartridge/build.ts';
import type { Cartridge } from '../../../cartridge/cartridge.ts';
import { DEFAULT_PARAMETERS, type TrickParameters } from '../../../cartridge/parameters.ts';
import { type Pokes, withTables } from './place.ts';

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
}

const KEPT_VARIANTS = 12;

function unpack(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return inflateSync(bytes);
}

export const firstEdition: Edition = {
  edits: {},
  patches: {},
  cartridge: { rom: unpack(packedRom), symbols },
  variants: new Map(),
};

/** Every figure follows this, as it comes into view. */
export const edition = signal(firstEdition);

/** The assembler and the sources, once they have been loaded. */
export const builder = signal(server?.builder);

export async function loadBuilder() {
  return (builder.value = await import('./builder.ts'));
}

/**
 * Makes `edits` the page's only edits. If they do not assemble, the errors are returned and the
 * last good build goes on running.
 */
export async function setEdits(edits: Sources): Promise<AssemblyError[]> {
  const { build } = await loadBuilder();
  if (Object.keys(edits).length === 0) {
    edition.value = firstEdition;
    return [];
  }
  const cartridge = build(edits);
  if (cartridge.errors.length === 0) {
    edition.value = { edits, patches: {}, cartridge, variants: new Map() };
  }
  return cartridge.errors;
}

/** Overwrites bytes of the page's ROM, until the next `setEdits`. */
export function patchRom(tables: Pokes): void {
  const { edits, patches, cartridge } = edition.value;
  edition.value = {
    edits,
    patches: { ...patches, ...tables },
    cartridge: withTables(cartridge, tables),
    variants: new Map(),
  };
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

function rebuild(from: Edition, parameters: Partial<TrickParameters>): Cartridge | undefined {
  const built = builder.value?.build(from.edits, parameters);
  const error = built?.errors[0];
  if (!error) return built && withTables(built, from.patches);
  const where = `${error.file}, line ${error.line}`;
  throw new Error(`The code does not assemble with these settings (${where}): ${error.message}`);
}

/** An edition's ROM with a figure's changes; undefined if that must wait for `loadBuilder`. */
export function cartridgeFor(from: Edition, variant: Variant): Cartridge | undefined {
  const parameters = changedParameters(variant.parameters);
  const { tables } = variant;
  if (!tables && Object.keys(parameters).length === 0) return from.cartridge;

  const key = JSON.stringify([parameters, tables]);
  const make = () => {
    if (!tables) return rebuild(from, parameters);
    const plain = cartridgeFor(from, { parameters });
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
