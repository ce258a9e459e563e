// Keeps a project built from its files and the reader's edits to them.
import { effect } from '@preact/signals';
import { wrap } from 'comlink';
import type { Build } from '../../../cartridge/build.ts';
import { MAX_ROM_BYTES, romProblem } from '../../../emu/rom-file.ts';
import type { Assembler } from './assemble-worker.ts';
import AssembleWorker from './assemble-worker.ts?worker&inline';
import { editsOf } from './library.ts';
import type { Project } from './project.ts';

/** Includes may be written in any letter case, but an editor knows a file by one name. */
function withTruePaths(build: Build, { files }: Project): Build {
  const folded = new Map(Object.keys(files).map((path) => [path.toLowerCase(), path]));
  for (const place of [...build.lines, ...build.errors]) {
    if (!Object.hasOwn(files, place.file))
      place.file = folded.get(place.file.toLowerCase()) ?? place.file;
  }
  return build;
}

function checked(build: Build, { main }: Project): Build {
  if (build.errors.length > 0 || !romProblem(build.rom)) return build;
  const message =
    build.rom.length > MAX_ROM_BYTES
      ? 'this assembles, but to more than the 4 MB that a ROM may have'
      : 'this assembles, but not to a ROM: that begins with two longs, the stack pointer and the address of the first instruction. Is this the main file?';
  return { ...build, errors: [{ file: main, line: 1, column: 1, message }] };
}

/** Builds one at a time, skipping what is typed over meanwhile, until the result is called. */
export function keepBuilt(project: Project, onBuild: (build: Build) => void): () => void {
  const worker = new AssembleWorker();
  const assembler = wrap<Assembler>(worker);
  let queue = assembler.open(project);
  let built: string | undefined;
  let ended = false;
  const catchUp = async () => {
    const edits = editsOf(project);
    if (JSON.stringify(edits) === built) return;
    built = JSON.stringify(edits);
    const build = await assembler.build(edits);
    if (!ended) onBuild(checked(withTruePaths(build, project), project));
  };
  const stopFollowing = effect(() => {
    editsOf(project);
    queue = queue.then(catchUp).catch(reportError);
  });
  return () => {
    ended = true;
    stopFollowing();
    worker.terminate();
  };
}
