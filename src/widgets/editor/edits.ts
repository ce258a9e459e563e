// Keeps the page's ROM built from the reader's edits.
import { computed, effect, signal } from '@preact/signals';
import { type Remote, wrap } from 'comlink';
import type { AssemblyError } from '../../asm/index.ts';
import type { Sources } from '../../cartridge/build.ts';
import { edition, editionOf, loadBook, loadBuilder } from '../kit/rom/edition.ts';
import { keyOf, readKey } from '../store/format.ts';
import { startKeeping } from '../store/page.tsx';
import { draftKeys, draftOf, resetDraft, saveDraft } from '../store/work.ts';
import type { Workshop } from './build-worker.ts';
import BuildWorker from './build-worker.ts?worker&inline';
import { rebase, type Rebased } from './rebase.ts';

const editKey = (path: string) => keyOf('edit', path);

/** The book's own text, by path under rom/. It is empty until `followEdits` is done. */
export const bookSources = signal<Sources>({});
const followed = signal<readonly string[]>([]);

/** The edits that the page should run, and the errors of the latest attempt to build them. */
export const wantedEdits = computed((): Sources => {
  const paths = draftKeys()
    .map(readKey)
    .filter(({ kind, name }) => kind === 'edit' && followed.value.includes(name))
    .map(({ name }) => name);
  return Object.fromEntries(paths.sort().map((path) => [path, fileOf(path).text]));
});
export const buildErrors = signal<AssemblyError[]>([]);

export const runningEdits = computed((): Sources => edition.value?.edits ?? {});

/** A file as the reader has it. */
export function fileOf(path: string): Rebased & { edited: boolean } {
  const [draft, source] = [draftOf(editKey(path)), bookSources.value[path]];
  return draft ? { ...rebase(draft, source), edited: true } : { text: source, edited: false };
}

/** The latest text typed on this page, as against loaded from elsewhere. */
const typed = new Map<string, string>();

export function saveEdit(path: string, text: string): void {
  typed.set(path, text);
  const base = bookSources.peek()[path];
  const good = runningEdits.peek()[path];
  saveDraft(editKey(path), text === base ? undefined : { text, base, good });
}

export const resetEdit = (path: string): void => resetDraft(editKey(path));

const same = (a: Sources, b: Sources) => JSON.stringify(a) === JSON.stringify(b);

/** Edits that do not assemble, with each broken file put back to its last text that did. */
function lastGood(edits: Sources, errors: AssemblyError[]): Sources {
  const broken = new Set(errors.map(({ file }) => file).filter((file) => file in edits));
  const goodText = ([path, text]: [string, string]) => {
    if (broken.size > 0 && !broken.has(path)) return [[path, text]];
    const running = runningEdits.peek()[path];
    if (running && typed.get(path) === text) return [[path, running]];
    const { good, base } = draftOf(editKey(path)) ?? {};
    return good ? [[path, rebase({ text: good, base }, bookSources.peek()[path]).text]] : [];
  };
  return Object.fromEntries(Object.entries(edits).flatMap(goodText));
}

/** Makes `edits` the page's ROM, if they assemble. */
async function run(workshop: Remote<Workshop>, edits: Sources): Promise<AssemblyError[]> {
  if (same(edits, runningEdits.peek())) return [];
  if (Object.keys(edits).length === 0) {
    edition.value = await loadBook();
    return [];
  }
  const build = await workshop.build(edits);
  if ('rom' in build) edition.value = editionOf(build, edits);
  return build.errors;
}

/** Builds one at a time, and skips whatever is typed over in the meantime. */
function keepBuilding(workshop: Remote<Workshop>): Promise<void> {
  let [queue, built]: [Promise<void>, Sources?] = [Promise.resolve()];
  const catchUp = async () => {
    const edits = wantedEdits.peek();
    if (built && same(edits, built)) return;
    built = edits;
    const errors = await run(workshop, edits);
    if (same(edits, wantedEdits.peek())) buildErrors.value = errors;
    if (errors.length > 0) await run(workshop, lastGood(edits, errors));
  };
  effect(() => {
    void wantedEdits.value;
    queue = queue.then(catchUp).catch(reportError);
  });
  return queue;
}

async function openWorkshop() {
  const worker = wrap<typeof Workshop>(new BuildWorker());
  const [{ sources, art }] = await Promise.all([loadBuilder(), startKeeping()]);
  bookSources.value = sources;
  return { workshop: await new worker(sources, art) };
}

let opening: ReturnType<typeof openWorkshop> | undefined;
let building: Promise<void> | undefined;

/** From now on, the page's ROM has the reader's edits to these files in it: by default, to any. */
export async function followEdits(paths?: readonly string[]): Promise<void> {
  const { workshop } = await (opening ??= openWorkshop());
  const known = Object.keys(bookSources.peek());
  followed.value = known.filter(
    (path) => (paths ?? known).includes(path) || followed.peek().includes(path),
  );
  await (building ??= keepBuilding(workshop));
}

/** The costs of a file's lines in the ROM that is running, and the first fault in its routines. */
export async function measureFile(path: string, edits: Sources) {
  const { workshop } = await (opening ??= openWorkshop());
  return workshop.measure(edits, path);
}
