import { useSignal } from '@preact/signals';
import { download } from '../export/download.ts';
import { showDialog } from './Dialog.tsx';
import { mergeWorkFile, readWorkFile, WORK_FILE, writeWorkFile } from './file.ts';
import { type Entry, readKey, Refusal } from './format.ts';
import { readLink, writeLink } from './link.ts';
import { store } from './work.ts';

const KINDS: Record<string, string> = { edit: 'rom/', exercise: 'Exercise: ', program: 'Lab: ' };

export const saveWorkToFile = () => download(WORK_FILE, writeWorkFile(store), 'application/json');

function Piece({ id, entry }: { id: string; entry: Entry }) {
  const { aside, home, kind, name } = readKey(id);
  const open = useSignal(false);
  const when = new Date(entry.time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
  const restore = () => {
    store.replace(home, entry);
    store.put(id, undefined);
  };
  return (
    <details onToggle={({ currentTarget }) => (open.value = currentTarget.open)}>
      <summary>
        {Object.hasOwn(KINDS, kind) ? KINDS[kind] + name : home} <small>{when}</small>
      </summary>
      {open.value && <textarea aria-label="Text" readOnly rows={8} wrap="off" value={entry.text} />}
      <div class="work-row">
        {aside && <button onClick={restore}>Use this version</button>}
        {aside && <button onClick={() => store.put(id, undefined)}>Delete for good</button>}
        {!aside && <button onClick={() => store.replace(id, undefined)}>Set aside</button>}
      </div>
    </details>
  );
}

function Pieces({ title, pieces }: { title: string; pieces: [string, Entry][] }) {
  if (pieces.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3 class="label">{title}</h3>
      {pieces.map(([key, entry]) => (
        <Piece key={key} id={key} entry={entry} />
      ))}
    </section>
  );
}

function Work() {
  const status = useSignal('');
  const attempt = async (action: () => Promise<string> | string) => {
    try {
      status.value = await action();
    } catch (error) {
      status.value = error instanceof Refusal ? error.message : `That failed: ${String(error)}`;
    }
  };
  const load = (input: HTMLInputElement) =>
    attempt(async () => {
      const file = input.files?.item(0);
      input.value = '';
      if (!file) return '';
      const { added, setAside } = await mergeWorkFile(store, await readWorkFile(file));
      return `Loaded: ${added} added, ${setAside} set aside. Nothing of yours was replaced.`;
    });
  const follow = (form: HTMLFormElement) =>
    attempt(() => {
      location.assign(writeLink(readLink(String(new FormData(form).get('link')))));
      form.closest('dialog')?.close();
      return '';
    });

  const all = [...store.entries.value].sort(([, a], [, b]) => b.time - a.time);
  const pieces = all.filter(([key]) => readKey(key).kind !== 'solved');
  const solved = all.length - pieces.length;
  const unread = Object.keys(store.unread.value).length;
  return (
    <>
      <p>
        Edits and exercises are saved in this browser as you type. You have solved {solved}{' '}
        {solved === 1 ? 'exercise' : 'exercises'}.
      </p>
      {unread > 0 && (
        <p>
          Some saved work is damaged, or is from a newer edition. It is left as it is, and goes into
          the file with the rest.
        </p>
      )}
      <div class="work-row">
        <button onClick={saveWorkToFile}>Save to a file</button>
        <label class="button">
          Load from a file
          <input
            type="file"
            class="visually-hidden"
            accept=".json,application/json"
            onChange={({ currentTarget }) => load(currentTarget)}
          />
        </label>
      </div>
      <form
        class="work-row"
        onSubmit={(event) => {
          event.preventDefault();
          void follow(event.currentTarget);
        }}
      >
        <input name="link" aria-label="A shared link" placeholder="Paste a shared link" />
        <button>Open</button>
      </form>
      <p role="status" class="work-status">
        {status.value}
      </p>
      <Pieces title="In use" pieces={pieces.filter(([key]) => !readKey(key).aside)} />
      <Pieces title="Set aside" pieces={pieces.filter(([key]) => readKey(key).aside)} />
    </>
  );
}

export const showWork = (): void => showDialog('Your work', <Work />);
