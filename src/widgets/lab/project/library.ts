// Keeps the reader's programs between visits. Their files can be far more than localStorage holds,
// so they go in IndexedDB, as they were opened. Edits are drafts, among the rest of the reader's work.
import { signal } from '@preact/signals';
import { createStore, del, get, keys, set } from 'idb-keyval';
import type { Sources } from '../../../cartridge/build.ts';
import { keyOf } from '../../store/format.ts';
import { draftKeys, draftOf, resetDraft } from '../../store/work.ts';
import { type Project, textOf } from './project.ts';

/** A later format will have another name, so that neither release overwrites the other's. */
const shelf = createStore('trickbook:1:programs', 'programs');
/** What has been opened in this visit, which lasts even if the browser keeps nothing. */
const opened = new Map<string, Project>();

export const projectNames = signal<readonly string[]>([]);

export const draftKey = ({ name }: Project, path: string): string =>
  keyOf('program', `${name}/${path}`);

export function editsOf(project: Project): Sources {
  const prefix = draftKey(project, '');
  const edits = draftKeys()
    .filter((key) => key.startsWith(prefix))
    .map((key) => [key.slice(prefix.length), draftOf(key)?.text ?? '']);
  return Object.fromEntries(edits.filter(([path]) => Object.hasOwn(project.files, path)));
}

export async function listProjects(): Promise<void> {
  const kept = await attempt(() => keys<string>(shelf));
  projectNames.value = [...new Set([...(kept ?? []), ...opened.keys()])].sort();
}

/** Undefined if the browser's storage is blocked or full. */
async function attempt<Result>(use: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await use();
  } catch (error) {
    if (error instanceof DOMException) return undefined;
    throw error;
  }
}

export const findProject = async (name: string): Promise<Project | undefined> =>
  opened.get(name) ?? attempt(() => get<Project>(name, shelf));

/** False if it could not be stored. */
export async function keepProject(project: Project): Promise<boolean> {
  opened.set(project.name, project);
  projectNames.value = [...new Set([...projectNames.peek(), project.name])].sort();
  return (await attempt(() => set(project.name, project, shelf).then(() => true))) ?? false;
}

/** An edit must not hide a newer file from the disk. Sets such edits aside, and names their files. */
export function setStaleEditsAside(old: Project, now: Project): string[] {
  const stale = Object.keys(editsOf(old)).filter(
    (path) => !now.files[path] || textOf(now.files[path]) !== textOf(old.files[path]),
  );
  for (const path of stale) resetDraft(draftKey(old, path));
  return stale;
}

export async function forgetProject(project: Project): Promise<void> {
  for (const path of Object.keys(editsOf(project))) resetDraft(draftKey(project, path));
  opened.delete(project.name);
  await attempt(() => del(project.name, shelf));
  await listProjects();
}
