// Assembles the reader's project, so that typing never waits for it.
import { expose } from 'comlink';
import { assemble, ParseCache, projectReader } from '../../../asm/index.ts';
import type { Build, Sources } from '../../../cartridge/build.ts';
import { assembleAlone } from '../../../cartridge/judge/program.ts';
import { type Project, textOf } from './project.ts';

let project: Project;
const cache = new ParseCache();

const assembler = {
  open(opened: Project): void {
    project = opened;
  },

  build(edits: Sources): Build {
    const { files, main, exercise } = project;
    if (exercise) return assembleAlone(edits[main] ?? textOf(files[main]), exercise.parameters);
    const edited = { ...files, ...edits };
    const { bytes, ...rest } = assemble(edited[main], {
      file: main,
      read: projectReader(edited),
      cache,
    });
    return { rom: bytes, ...rest };
  },
};

export type Assembler = typeof assembler;

expose(assembler);
