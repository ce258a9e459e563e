/**
 * One trick, ready to be written out for another assembler. It is assembled at two addresses, and
 * the difference shows which values move with the code and so must stay as expressions.
 */
import type { Place } from '../../asm/errors.ts';
import { assemble, formatError } from '../../asm/index.ts';
import { trickReader } from '../build-trick.ts';
import type { Sources } from '../build.ts';
import type { Cartridge } from '../cartridge.ts';
import { definesFor, type TrickParameters } from '../parameters.ts';
import { PUBLIC_ROUTINES, type Routine } from '../routines.ts';
import { type Item, Recorder, type Term } from './record.ts';

/** Past the vectors. The two differ by twice an odd number, which upsets any wider alignment. */
export const ORIGIN = 0x200;
const SHIFT = 0x1236;

export interface Program extends Cartridge {
  file: string;
  parameters: TrickParameters;
  /** The public routines that the file holds. */
  routines: Routine[];
  items: Item[];
  labels: string[];
  /** The constants from the parameters that the file mentions. */
  settings: Record<string, number>;
  /** The terms that are addresses in the program. */
  moving: Set<Term>;
}

export const cannotExport = ({ file, line }: Place, reason: string): Error =>
  new Error(`${file}:${line}: cannot export this line: ${reason}`);

const NOT_RELOCATABLE =
  'it depends on where the routine is placed, in a way that a linker cannot follow';

function assembleAt(origin: number, file: string, sources: Sources, parameters: TrickParameters) {
  const observer = new Recorder(origin);
  const built = assemble(` org ${origin}\n include "${file}"\n even`, {
    read: trickReader(sources, parameters),
    defines: definesFor(parameters),
    observer,
  });
  if (built.errors.length > 0) {
    throw new Error(
      `${file} does not assemble by itself:\n${built.errors.map(formatError).join('\n')}`,
    );
  }
  return { ...built, items: observer.items };
}

export function termsOf(item: Item): Term[] {
  if (item.kind === 'constant') return [item.term];
  if (item.kind === 'data') return item.terms;
  return item.kind === 'instruction' ? item.operands.flatMap(({ term }) => term ?? []) : [];
}

export const bytesOf = (rom: Uint8Array, { address, length }: Item): Uint8Array =>
  rom.subarray(address, address + length);

export function readProgram(file: string, sources: Sources, parameters: TrickParameters): Program {
  const here = assembleAt(ORIGIN, file, sources, parameters);
  const there = assembleAt(ORIGIN + SHIFT, file, sources, parameters);
  const moving = new Set<Term>();

  here.items.forEach((item, index) => {
    const twin = there.items.at(index);
    const refusal = () => cannotExport(item.place, NOT_RELOCATABLE);
    if (twin?.kind !== item.kind || twin.length !== item.length) throw refusal();
    if (item.kind === 'bytes') {
      const moved = bytesOf(there.bytes, twin);
      if (bytesOf(here.bytes, item).some((byte, i) => byte !== moved[i])) throw refusal();
    }
    const twins = termsOf(twin);
    termsOf(item).forEach((term, i) => {
      if (twins[i]?.value === term.value + SHIFT) moving.add(term);
      else if (twins[i]?.value !== term.value) throw refusal();
    });
  });

  const { bytes: rom, symbols, labels, items } = here;
  const texts = [...new Set(items.map(({ place }) => sources[place.file] ?? ''))];
  const mentioned = new Set(texts.join('\n').toUpperCase().match(/\w+/g));
  const settings = Object.fromEntries(
    Object.entries(definesFor(parameters)).filter(([name]) => mentioned.has(name)),
  );
  const routines = PUBLIC_ROUTINES.filter((routine) => routine.file === file);
  const missing = routines.find(({ name }) => !labels.includes(name));
  if (missing) throw new Error(`${file} no longer has the label ${missing.name}.`);
  return { file, parameters, routines, rom, symbols, labels, items, settings, moving };
}

/** From a label to the next global one, leaving out any padding at the end. */
export function tableBytes({ items, rom }: Program, label: string): Uint8Array | undefined {
  const start = items.findIndex((item) => item.kind === 'label' && item.name === label);
  if (start < 0) return undefined;
  let end = items[start].address;
  for (const item of items.slice(start + 1)) {
    if (item.kind === 'label' && !item.name.includes('.')) break;
    if (item.kind !== 'even' && item.length > 0) end = item.address + item.length;
  }
  return rom.slice(items[start].address, end);
}
