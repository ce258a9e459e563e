/** Directives that put data in the output or move about in it. */
import type { Size } from '../emu/m68k/encodings.ts';
import { DATA_RANGES, checkRange, textBytes } from './arithmetic.ts';
import type { Range } from './arithmetic.ts';
import type { Assembly, Directive } from './assembly.ts';
import { LineError, hex } from './errors.ts';
import { parseExpression } from './expression.ts';
import type { Expression } from './expression.ts';
import type { Scanner } from './scanner.ts';
import type { Statement } from './statement.ts';

export const WIDTHS = { b: 1, w: 2, l: 4 } as const;

export function sizeOf({ operation, size, operationAt }: Statement): Size {
  if (size === 'b' || size === 'w' || size === 'l') return size;
  if (size === '') return 'w';
  throw new LineError(`${operation} cannot be .${size}; use .b, .w or .l`, operationAt);
}

/** `~$80` is -129, yet it is a fair mask for a byte: only set bits fall off the top. */
export function dataRange(size: Size, value: Expression, isMask = false): Range {
  const range = DATA_RANGES[size];
  const inverted = isMask || (value.kind === 'unary' && value.operator === '~');
  return inverted && size !== 'l' ? { ...range, min: ~range.max } : range;
}

export function emitValue(
  assembly: Assembly,
  value: Expression,
  width: number,
  range: Range,
  count = 1,
): void {
  const { output } = assembly;
  const start = output.reserve(width * count);
  assembly.whenKnown(value, (number) => {
    checkRange(number, range, value.at);
    for (let i = 0; i < count; i++) output.put(start + i * width, width, number);
  });
}

/** Words and longs go at even addresses. The line's own label moves with them. */
function alignData(assembly: Assembly, statement: Statement): Size {
  const { output } = assembly;
  const size = sizeOf(statement);
  if (size !== 'b' && assembly.autoEven && output.address % 2 !== 0) {
    if (!statement.label && statement.operation !== 'ds' && assembly.lastLabel === output.address) {
      const message = `the label above is at an odd address (${hex(output.address)}), and its data cannot be; put "even" before the label`;
      assembly.report(new LineError(message, statement.operationAt));
    }
    output.skip(1);
    assembly.lineAddress = output.address;
  }
  assembly.defineLabel(statement);
  return size;
}

/** A file's name needs no quotes unless it has a blank or comma in it. */
export const fileName = (scanner: Scanner): string =>
  scanner.atString()
    ? scanner.string()
    : scanner.match(/[^\s,;]+/y) || scanner.unexpected('the name of a file');

function boundary(assembly: Assembly, scanner: Scanner): number {
  const at = scanner.start();
  return assembly.count(scanner) || scanner.fail('cannot align to a multiple of 0', at);
}

function padTo({ output }: Assembly, multiple: number): void {
  output.skip((multiple - (output.address % multiple)) % multiple);
}

/** These place their own label, after any padding. */
export const ALIGNING_DIRECTIVES: Record<string, Directive> = {
  dc(assembly, scanner, statement) {
    const size = alignData(assembly, statement);
    const { output } = assembly;
    do {
      const value = parseExpression(scanner);
      if (value.kind === 'string' && (size === 'b' || value.text.length > WIDTHS[size])) {
        if (size !== 'b')
          scanner.fail(`this string does not fit in dc.${size}; use dc.b`, value.at);
        output.append(textBytes(value.text, value.at));
      } else emitValue(assembly, value, WIDTHS[size], dataRange(size, value));
    } while (scanner.take(','));
  },

  dcb(assembly, scanner, statement) {
    const size = alignData(assembly, statement);
    const count = assembly.count(scanner);
    if (!scanner.take(',')) return assembly.output.skip(count * WIDTHS[size]);
    const value = parseExpression(scanner);
    emitValue(assembly, value, WIDTHS[size], dataRange(size, value), count);
  },

  ds(assembly, scanner, statement) {
    const size = alignData(assembly, statement);
    assembly.output.skip(assembly.count(scanner) * WIDTHS[size]);
  },

  org(assembly, scanner, statement) {
    const at = scanner.start();
    assembly.output.offset = checkRange(assembly.number(scanner), DATA_RANGES.l, at) >>> 0;
    assembly.output.relocation = 0;
    assembly.defineLabel(statement);
  },
};

export const DATA_DIRECTIVES: Record<string, Directive> = {
  even: (assembly) => padTo(assembly, 2),
  align: (assembly, scanner) => padTo(assembly, boundary(assembly, scanner)),

  cnop(assembly, scanner) {
    const offset = assembly.count(scanner);
    scanner.expect(',');
    padTo(assembly, boundary(assembly, scanner));
    assembly.output.skip(offset);
  },

  obj(assembly, scanner) {
    assembly.output.relocation = (assembly.number(scanner) >>> 0) - assembly.output.offset;
  },

  objend({ output }) {
    output.relocation = 0;
  },

  incbin(assembly, scanner) {
    const at = scanner.start();
    const bytes = assembly.files.binary(fileName(scanner), assembly.origin.file, at);
    const start = scanner.take(',') ? assembly.count(scanner) : 0;
    const end = scanner.take(',') ? start + assembly.count(scanner) : bytes.length;
    if (Math.max(start, end) > bytes.length) {
      scanner.fail(`this file has only ${bytes.length} bytes`, at);
    }
    assembly.output.append(bytes.subarray(start, end));
  },
};
