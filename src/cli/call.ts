/** `trickbook call`: runs one of the ROM's routines on each line of standard input. */
import { once } from 'node:events';
import { buildTrick } from '../cartridge/build-trick.ts';
import { requireBuilt } from '../cartridge/build.ts';
import { Caller, signedWord } from '../cartridge/call.ts';
import { domainOf, routineNamed } from '../cartridge/routines.ts';
import { parametersOf, sourcesFor, type TrickOptions } from './trick-options.ts';

const MAX_LINE_LENGTH = 1000;
const NUMBER = /^([-+]?)(?:(\d+)|(?:\$|0x)([\da-f]+))$/i;

function parseWord(text: string): number {
  const [, sign, decimal, hex] = NUMBER.exec(text) ?? [];
  const value = (sign === '-' ? -1 : 1) * (decimal ? Number(decimal) : parseInt(hex, 16));
  if (value >= -0x8000 && value <= 0xffff) return value;
  throw new Error(`"${text.slice(0, 40)}" is not a whole number from -32768 to 65535`);
}

/** Standard input, as many whole lines at a time as have arrived. */
async function* inputLines(): AsyncGenerator<string[]> {
  let partial = '';
  for await (const chunk of process.stdin.setEncoding('utf8')) {
    const lines = (partial + chunk).split('\n');
    partial = lines.pop() ?? '';
    yield lines;
    if (partial.length > MAX_LINE_LENGTH) break;
  }
  yield [partial];
}

export async function call(name: string, options: TrickOptions): Promise<void> {
  const routine = routineNamed(name);
  const parameters = parametersOf(options);
  if (!domainOf(routine, parameters)) {
    throw new Error(`${routine.name} works on memory, and call passes only d0 and d1.`);
  }
  const sources = sourcesFor(routine.file, options);
  const caller = new Caller(
    requireBuilt(buildTrick(sources, routine.name, { parameters })),
    routine.name,
  );
  const needed = routine.inputs.length;

  function answer(line: string): string {
    if (line.length > MAX_LINE_LENGTH) throw new Error(`it is over ${MAX_LINE_LENGTH} characters`);
    if (line.trim() === '') return '';
    const words = line
      .trim()
      .split(/\s*,\s*|\s+/)
      .map(parseWord);
    if (words.length < needed || words.length > 2) {
      throw new Error(`expected "d0 d1", but found ${words.length} number(s)`);
    }
    const [d0, d1 = 0] = words;
    const cycles = caller.callWords(d0, d1);
    const { d } = caller.cpu;
    if (cycles >= 0) return `${signedWord(d[0])} ${signedWord(d[1])} ${cycles}\n`;
    const { fault } = caller.call({ d0, d1 }, { junk: true });
    throw new Error(
      fault?.message ?? 'The routine changes a register other than d0, d1, a0 or a1.',
    );
  }

  let lineNumber = 0;
  for await (const lines of inputLines()) {
    let output = '';
    try {
      for (const line of lines) {
        lineNumber++;
        output += answer(line);
      }
    } catch (cause) {
      throw new Error(`line ${lineNumber}: ${(cause as Error).message}`, { cause });
    } finally {
      if (!process.stdout.write(output)) await once(process.stdout, 'drain');
    }
  }
}
