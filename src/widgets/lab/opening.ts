// The ways into the lab: files from the reader's disk, a program kept from before, and a link.
import { definesFor, type TrickParameters } from '../../cartridge/parameters.ts';
import { Refusal } from '../store/format.ts';
import { type Shared, writeLink } from '../store/link.ts';
import { visit } from '../store/work.ts';
import { findProject, keepProject, setStaleEditsAside } from './project/library.ts';
import { type Chosen, type Project, readProject } from './project/project.ts';
import { session } from './session.ts';
import { showLine } from './view.ts';
import { chooseScene, notice, openDemo, openProject, parameters } from './workspace.ts';

/** Counts requests, so that a slow one does not land on top of a later one. */
let requests = 0;

export async function openAndKeep(project: Project): Promise<void> {
  openProject(project);
  if (await keepProject(project)) return;
  notice.value = `The browser would not store ${project.name}, so open it again after a reload.`;
}

/** Opens new files in the place of any that had the same name. */
async function bring(read: () => Promise<Project>): Promise<void> {
  const request = ++requests;
  notice.value = undefined;
  try {
    const project = await read();
    const old = await findProject(project.name);
    if (request !== requests) return;
    const stale = old ? setStaleEditsAside(old, project) : [];
    if (stale.length > 0 && !project.exercise) {
      notice.value = `${stale.join(', ')} changed on disk, so the new text is used. Your edits are in the menu, under “Your work”.`;
    }
    const keepsMain = old?.kind === project.kind && Object.hasOwn(project.files, old.main);
    await openAndKeep(keepsMain ? { ...project, main: old.main } : project);
  } catch (error) {
    if (error instanceof Refusal) notice.value = error.message;
    else if (error instanceof DOMException)
      notice.value = `The files could not be read. ${error.message}`;
    else throw error;
  }
}

export const openFiles = (chosen: Chosen[] | Promise<Chosen[]>): Promise<void> =>
  bring(async () => readProject(await chosen));

/** With no name, or one that is no longer kept, it opens the demo. */
export async function openKept(name?: string): Promise<void> {
  const request = ++requests;
  const project = name ? await findProject(name) : undefined;
  if (request !== requests) return;
  notice.value = name && !project ? `${name} is no longer kept in this browser.` : undefined;
  if (project) openProject(project);
  else openDemo();
}

function parametersOf(link: Shared): Partial<TrickParameters> {
  const given = (link.parameters ?? {}) as Partial<TrickParameters>;
  try {
    definesFor(given);
    return given;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    notice.value = `The link’s parameters were left out. ${error.message}`;
    return {};
  }
}

export async function openLink(link: Shared): Promise<void> {
  const { program, open, scene } = link;
  if (program) {
    const files = { 'source.asm': new TextEncoder().encode(program.source) };
    const name = `Exercise on ${program.stopAt}`;
    return bring(async () => {
      const exercise = { stopAt: program.stopAt, parameters: parametersOf(link) };
      return { name, kind: 'source', files, main: 'source.asm', exercise };
    });
  }
  requests++;
  parameters.value = parametersOf(link);
  openDemo();
  if (scene?.startsWith('SCENE_') && session.peek()?.map.addressOf(scene)) chooseScene(scene);
  if (open) showLine(open.file, open.line, { top: true });
  // The link's code is the reader's own. Left in the address, it would hide later edits on a reload.
  if (link.code && !visit.peek())
    history.replaceState(history.state, '', writeLink({ ...link, code: undefined }));
}
