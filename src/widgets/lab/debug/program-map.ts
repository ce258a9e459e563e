// What the assembler knew about a ROM, arranged for a debugger's questions.
import type { LineRecord } from '../../../asm/index.ts';
import type { Build } from '../../../cartridge/build.ts';
import { hexAddress } from '../../../cartridge/fault.ts';
import type { Label } from '../../../cartridge/labels.ts';
import { addressNames, type NameOf } from '../../../emu/m68k/disassemble.ts';
import { ADDRESS_MASK } from '../../../emu/m68k/state.ts';
import { locate, type Place } from '../../kit/rom/place.ts';

/** A ROM from a file has no symbols, labels or lines. */
export type Program = Omit<Build, 'errors'>;

export interface Variable extends Label {
  /** Bytes up to the next name. */
  size: number;
}

const RAM_BOTTOM = 0xff0000;
/** A name for a small negative number is not an address at the top of RAM. */
const SMALL = 256;

/** The last of some things, sorted by address, that is at or before an address. */
function lastUpTo<Item extends { address: number }>(items: Item[], address: number) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (items[middle].address <= address) low = middle + 1;
    else high = middle;
  }
  return low > 0 ? items[low - 1] : undefined;
}

const byAddress = (a: { address: number }, b: { address: number }) => a.address - b.address;

function variablesOf(symbols: Program['symbols']): Variable[] {
  const inRam = Object.entries(symbols)
    .filter(
      ([, value]) =>
        (value | 0) >> 16 === 0xff || ((value | 0) >> 16 === -1 && (value | 0) < -SMALL),
    )
    .map(([name, value]) => ({ name, address: value & ADDRESS_MASK }));
  // Where a program has both, names in capitals are constants.
  const mixedCase = inRam.filter(({ name }) => /[a-z]/.test(name));
  const sorted = (mixedCase.length > 0 ? mixedCase : inRam).sort(byAddress);
  let [start, end] = [Infinity, Infinity];
  return sorted
    .reverse()
    .map(({ name, address }) => {
      if (address < start) [start, end] = [address, start];
      return { name, address, size: end === Infinity ? 2 - (address & 1) : end - address };
    })
    .reverse();
}

export class ProgramMap {
  readonly program: Program;
  readonly variables: Variable[];
  /** The label or variable at exactly this address. */
  readonly nameOf: NameOf;
  private readonly lines: LineRecord[];
  private readonly routines: Label[];
  private readonly spellings: Map<string, string>;

  constructor(program: Program) {
    const { symbols, labels, lines } = program;
    this.program = program;
    this.variables = variablesOf(symbols);
    this.nameOf = addressNames(symbols, [...labels, ...this.variables.map(({ name }) => name)]);
    this.lines = lines.filter(({ length }) => length > 0).sort(byAddress);
    this.routines = labels
      .filter((name) => !name.includes('.'))
      .map((name) => ({ name, address: symbols[name] & ADDRESS_MASK }))
      .sort(byAddress);
    this.spellings = new Map(Object.keys(symbols).map((name) => [name.toLowerCase(), name]));
  }

  /** NaN if there is no such name, in any letter case. */
  addressOf(name: string): number {
    const spelling = this.spellings.get(name.trim().toLowerCase());
    return spelling === undefined ? NaN : this.program.symbols[spelling];
  }

  lineAt(address: number): LineRecord | undefined {
    const line = lastUpTo(this.lines, address);
    return line && address < line.address + line.length ? line : undefined;
  }

  routineAt(address: number): Label | undefined {
    return address < this.program.rom.length ? lastUpTo(this.routines, address) : undefined;
  }

  /** The code of this line, or of the next that has any. A repeated line is at several addresses. */
  codeFrom(file: string, line: number): LineRecord[] {
    const below = this.lines.filter((each) => each.file === file && each.line >= line);
    const first = below.reduce((least, each) => Math.min(least, each.line), Infinity);
    return below.filter((each) => each.line === first);
  }

  /** `SinCos+4` or `Enemies+32`, if the address is within something that has a name. */
  nameNear(anyAddress: number): string | undefined {
    const address = anyAddress & ADDRESS_MASK;
    const variable = address >= RAM_BOTTOM ? lastUpTo(this.variables, address) : undefined;
    const inside = variable && address < variable.address + variable.size;
    const owner = inside ? variable : this.routineAt(address);
    if (!owner) return undefined;
    return owner.address === address ? owner.name : `${owner.name}+${address - owner.address}`;
  }

  /** Where some code is, for the reader. */
  describe(address: number): string {
    const line = this.lineAt(address);
    return line
      ? `${line.file}, line ${line.line}`
      : (this.nameNear(address) ?? hexAddress(address));
  }

  /** Reads `ShipX`, `$FF8000` or `enemies+4.l`. `extra` gives more names. Throws, saying why. */
  locate(typed: string, extra: Record<string, number> = {}): Place {
    const [, expression = '', suffix = ''] =
      /^(.*?)(\.[bwl])?$/.exec(typed.trim().toLowerCase()) ?? [];
    if (!/^[^-+*]+([-+*][^-+*]+)*$/.test(expression)) {
      throw new Error('Type a name or an address, such as $FF0000.');
    }
    const numbers = expression.replace(/[^-+*]+/g, (term) =>
      String(this.valueOf(term.trim(), extra) >>> 0),
    );
    const place = locate(this.program, numbers + suffix);
    const variable = this.variables.find(({ name }) => name.toLowerCase() === expression);
    return variable && !suffix ? { ...place, size: variable.size } : place;
  }

  private valueOf(term: string, extra: Record<string, number>): number {
    if (Object.hasOwn(extra, term)) return extra[term];
    if (this.spellings.has(term)) return this.addressOf(term);
    if (/^\d+$/.test(term)) return Number(term);
    const digits = /^(?:\$|0x)?([\da-f]{1,8})$/.exec(term)?.[1];
    if (digits) return parseInt(digits, 16);
    throw new Error(`The program has nothing named “${term}”.`);
  }
}
