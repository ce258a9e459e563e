/**
 * Turns a trick into files for another toolchain. Everything comes from its one source in
 * rom/tricks, with the reader's parameters and edits. docs/export.md describes the results.
 */
import type { Sources } from '../build.ts';
import { resolveParameters, type TrickParameters } from '../parameters.ts';
import { routineNamed } from '../routines.ts';
import { ASSEMBLY_PREFIX, cEntry, cName } from './c-entry.ts';
import { cHeader, COMMON_HEADER, commonHeader } from './c-header.ts';
import { type Dialect, gnuDialect, INDENT, MOTOROLA } from './dialects.ts';
import { factsOf, headerOf, spaced } from './facts.ts';
import { ORIGIN, type Program, readProgram, tableBytes } from './program.ts';
import type { ExportedFiles, Toolchain } from './toolchains.ts';
import { codeLine, entryOf, SourceWriter } from './writer.ts';

export { type ExportedFiles, type Toolchain, TOOLCHAINS } from './toolchains.ts';

export interface ExportOptions {
  /** Changes from the defaults. */
  parameters?: Partial<TrickParameters>;
}

/** `stem` is the name that the files share; `facts` open each of them. */
type Exporter = (program: Program, stem: string, facts: string[]) => ExportedFiles;

const text = (lines: string[]) => `${lines.join('\n').replace(/\n{3,}/g, '\n\n')}\n`;

function translate(program: Program, dialect: Dialect, facts: string[]) {
  const writer = new SourceWriter(program, dialect);
  const body = writer.lines();
  return { head: [...dialect.block(spaced(facts)), ''], body, tables: writer.callerTables() };
}

const globl = (name: string) => codeLine('.globl', name);

const EXPORTERS: Record<Toolchain, Exporter> = {
  sgdk(program, stem, facts) {
    const dialect = gnuDialect(ASSEMBLY_PREFIX);
    const { head, body, tables } = translate(program, dialect, facts);
    const source = [
      ...head,
      dialect.comment(
        ' One section holds the code and its tables, which it reads relative to the pc.',
      ),
      codeLine('.section', `.text.${stem},"ax"`),
      INDENT + dialect.even,
      '',
      ...program.routines.flatMap((routine) => cEntry(program, routine)),
      ...program.routines.map(({ name }) => globl(ASSEMBLY_PREFIX + name)),
      ...tables.flatMap((name) => [
        globl(cName(name)),
        dialect.constant(cName(name), ASSEMBLY_PREFIX + name),
      ]),
      '',
      ...body,
    ];
    return {
      [`${stem}.h`]: text(cHeader(`${stem}.h`, program, facts, tables)),
      [`${stem}.s`]: text(source),
      [COMMON_HEADER]: text(commonHeader()),
    };
  },

  gas(program, stem, facts) {
    const dialect = gnuDialect('');
    const { head, body, tables } = translate(program, dialect, facts);
    const names = [...program.routines.map(({ name }) => name), ...tables];
    const start = [codeLine('.text'), INDENT + dialect.even, ...names.map(globl), ''];
    return { [`${stem}.s`]: text([...head, ...start, ...body]) };
  },

  motorola(program, stem, facts) {
    const note = ['', 'Local labels start with a dot; in asm68k, that needs "opt l.".'];
    const { head, body } = translate(program, MOTOROLA, [...facts, ...note]);
    return { [`${stem}.asm`]: text([...head, ...body]) };
  },

  bin(program, stem, facts) {
    const { routines, settings } = program;
    const files: ExportedFiles = {};
    const notes = [
      ...Object.entries(settings).map(([name, value]) => `${name} = ${value}`),
      ...routines.flatMap(({ name }) => ['', ...headerOf(program, name)]),
    ];
    for (const label of routines.flatMap(({ tables }) => tables)) {
      const bytes = tableBytes(program, label);
      if (!bytes) continue;
      files[`${label}.bin`] = bytes;
      const format = entryOf(label) === 'word' ? 'big-endian words' : 'bytes';
      notes.push('', `${label}.bin: ${bytes.length} bytes, read as ${format}.`);
      notes.push(...headerOf(program, label).slice(1));
    }
    if (Object.keys(files).length === 0) {
      files[`${stem}.bin`] = program.rom.slice(ORIGIN);
      const entries = routines.map(({ name }) => `${name} at ${program.symbols[name] - ORIGIN}`);
      notes.push(
        '',
        `There are no tables. ${stem}.bin is the machine code: ${entries.join(', ')}.`,
      );
    }
    return { [`${stem}.txt`]: text([...facts, '', ...notes]), ...files };
  },
};

/**
 * Exports the file that a routine is in, for every toolchain at once, since measuring it is most
 * of the work. `sources` are those under rom/, edited or not. Throws an
 * error fit to show if the routine is unknown, does not assemble, or fails when it is run.
 */
export function exportRoutine(
  name: string,
  sources: Sources,
  { parameters }: ExportOptions = {},
): Record<Toolchain, ExportedFiles> {
  const routine = routineNamed(name);
  if (routine.trapOf) {
    throw new Error(`${routine.name} is wrong on purpose. The one to export is ${routine.trapOf}.`);
  }
  const program = readProgram(routine.file, sources, resolveParameters(parameters));
  const stem = `trickbook_${routine.file.replace(/^.*\/|\.asm$/g, '').replaceAll('-', '_')}`;
  const facts = factsOf(program);
  const files = (toolchain: Toolchain) => EXPORTERS[toolchain](program, stem, facts);
  return { sgdk: files('sgdk'), gas: files('gas'), motorola: files('motorola'), bin: files('bin') };
}
