/**
 * Reads the text of `.art` files (docs/art.md). A line that starts in the first column opens a
 * block, the indented lines after it are its body, and `;` starts a comment.
 */

export interface Line {
  file: string;
  line: number;
  /** The words without an `=`, in order. */
  words: string[];
  /** The `name=value` words, with names in lower case. */
  options: Map<string, string>;
}

export interface Block {
  kind: string;
  name: string;
  head: Line;
  body: Line[];
}

/** A mistake in an art source. */
export class ArtError extends Error {
  file: string;
  line: number;

  constructor(at: Pick<Line, 'file' | 'line'>, message: string) {
    super(message);
    this.name = 'ArtError';
    this.file = at.file;
    this.line = at.line;
  }
}

function parseLine(file: string, line: number, text: string): Line {
  const parsed: Line = { file, line, words: [], options: new Map() };
  for (const word of text.split(';')[0].match(/\S+/g) ?? []) {
    const equals = word.indexOf('=');
    if (equals < 0) parsed.words.push(word);
    else parsed.options.set(word.slice(0, equals).toLowerCase(), word.slice(equals + 1));
  }
  return parsed;
}

export function parseBlocks(file: string, text: string): Block[] {
  const blocks: Block[] = [];
  const rows = text.replace(/^\uFEFF/, '').split('\n');
  for (const [index, row] of rows.entries()) {
    const line = parseLine(file, index + 1, row);
    if (line.words.length + line.options.size === 0) continue;
    if (/^\s/.test(row)) {
      const open = blocks.at(-1);
      if (!open) throw new ArtError(line, 'this line is indented, but no block has begun');
      open.body.push(line);
    } else {
      const [kind = '', name = ''] = line.words;
      if (!/^[a-z][a-z0-9]*$/i.test(name)) {
        throw new ArtError(line, 'a block begins with its kind and a name, as in "sprite Coin"');
      }
      blocks.push({ kind: kind.toLowerCase(), name, head: line, body: [] });
    }
  }
  return blocks;
}

/** The first word of a body line, which says what the line is. */
export function keyword(line: Line): string {
  return (line.words[0] ?? '').toLowerCase();
}

/** Refuses a misspelt option, which would otherwise do nothing. */
export function allowOptions(line: Line, known: readonly string[]): void {
  for (const name of line.options.keys()) {
    if (!known.includes(name)) {
      throw new ArtError(line, `unknown option "${name}"; expected one of: ${known.join(', ')}`);
    }
  }
}

/** A number. `3|4|5` gives each frame its own, and repeats if there are more frames. */
export function numberIn(line: Line, word = '', frame = 0): number {
  const choices = word.split('|');
  const value = Number(choices[frame % choices.length] || NaN);
  if (!Number.isFinite(value)) throw new ArtError(line, `expected a number, found "${word}"`);
  return value;
}

export function option(line: Line, name: string, fallback: number, frame = 0): number {
  const word = line.options.get(name);
  return word === undefined ? fallback : numberIn(line, word, frame);
}

/** A whole number from 1 to `most`. */
export function countOption(line: Line, name: string, most: number): number {
  const count = option(line, name, 1);
  if (!Number.isInteger(count) || count < 1 || count > most) {
    throw new ArtError(line, `${name} must be a whole number from 1 to ${most}`);
  }
  return count;
}

/** Colour numbers written as hex digits, with `.` for colour 0. */
export function coloursIn(line: Line, digits: string): number[] {
  if (!/^[.0-9a-f]+$/i.test(digits)) {
    throw new ArtError(line, `"${digits}" is not made of colours: each is 0-9, A-F or "."`);
  }
  return [...digits].map((digit) => (digit === '.' ? 0 : parseInt(digit, 16)));
}

/** Every block of every file, by name in any letter case. */
export class Library {
  private blocks = new Map<string, Block>();

  constructor(blocks: Block[]) {
    for (const block of blocks) {
      const earlier = this.blocks.get(block.name.toLowerCase());
      if (earlier) {
        const { file, line } = earlier.head;
        throw new ArtError(block.head, `"${block.name}" is already defined at ${file}:${line}`);
      }
      this.blocks.set(block.name.toLowerCase(), block);
    }
  }

  find(at: Line, name = ''): Block {
    const block = this.blocks.get(name.toLowerCase());
    if (!block) throw new ArtError(at, `nothing is named "${name}"`);
    return block;
  }

  /** A ramp of colours from dark to light: the name of a `ramp` block, or the digits themselves. */
  ramp(at: Line, word = ''): number[] {
    const block = this.blocks.get(word.toLowerCase());
    if (block?.kind === 'ramp') return coloursIn(block.head, block.head.words[2] ?? '');
    if (/[g-z]/i.test(word)) throw new ArtError(at, `no ramp is named "${word}"`);
    return coloursIn(at, word);
  }
}
