/** How each assembler spells things. */

export interface Dialect {
  gnu: boolean;
  /** The operators that mean there what they mean in ours. Others are worked out beforehand. */
  operators: ReadonlySet<string>;
  hexPrefix: string;
  binaryPrefix: string;
  registerPrefix: string;
  even: string;
  data: Record<string, string>;
  /** A symbol by its full name, as seen from under the global label `scope`. */
  name(fullName: string, scope: string): string;
  constant(name: string, value: string): string;
  /** A value from the parameters. Two exports in one program may both have it. */
  setting(name: string, value: string): string;
  comment(text: string): string;
  block(lines: string[]): string[];
}

export const INDENT = ' '.repeat(8);

export const MOTOROLA: Dialect = {
  gnu: false,
  operators: new Set('+ - * / << >> & | ^ ~'.split(' ')),
  hexPrefix: '$',
  binaryPrefix: '%',
  registerPrefix: '',
  even: 'even',
  data: { b: 'dc.b', w: 'dc.w', l: 'dc.l' },
  name: (name, scope) => (name.startsWith(`${scope}.`) ? name.slice(scope.length) : name),
  constant: (name, value) => `${name.padEnd(19)} equ ${value}`,
  setting: (name, value) => `${name.padEnd(19)} = ${value}`,
  comment: (text) => `;${text}`,
  block: (lines) => lines.map((line) => `;${line}`),
};

/** A reader's comment must not end ours early, or open another. */
const harmless = (text: string) => text.replace(/\*(?=\/)|\/(?=\*)|\\$|\?(?=\?)/g, '$& ');

/** Only this kind of comment is safe both in GNU as and in the C preprocessor. */
export const cComment = (lines: string[]): string[] =>
  lines.length === 1
    ? [`/*${harmless(lines[0])} */`]
    : ['/*', ...lines.map((line) => ` *${harmless(line.replace(/^\//, ' /'))}`), ' */'];

export function gnuDialect(prefix: string): Dialect {
  const constant = (name: string, value: string) => `${INDENT}.set    ${name}, ${value}`;
  return {
    gnu: true,
    // `|` starts a comment unless a flag says otherwise, and `>>` and `~` work on 64 bits.
    operators: new Set('+ - * / << & ^'.split(' ')),
    hexPrefix: '0x',
    binaryPrefix: '0b',
    registerPrefix: '%',
    even: '.balign 2,0',
    data: { b: '.byte', w: '.word', l: '.long' },
    name: (name) => (name.includes('.') ? '.L' : prefix) + name.replaceAll('?', '$'),
    constant,
    setting: constant,
    comment: (text) => cComment([text])[0],
    block: cComment,
  };
}
