import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Sources } from '../../cartridge/build.ts';
import type { LineCost, Problem } from '../../cartridge/judge/line-costs.ts';
import { download } from '../export/download.ts';
import { edition } from '../kit/rom/edition.ts';
import { CodeEditor, type CodeEditorProps, type Reveal } from './CodeEditor.tsx';
import { buildErrors, fileOf, measureFile, resetEdit, runningEdits, saveEdit } from './edits.ts';
import { Problems } from './Problems.tsx';

interface Props extends Pick<
  CodeEditorProps,
  'marked' | 'breakpoints' | 'onBreakpoint' | 'reveal'
> {
  /** Under rom/. `followEdits` must be done, and cover it. Give each path a `key` of its own. */
  path: string;
  /** More buttons. */
  children?: ComponentChildren;
}

interface Measured {
  edits?: Sources;
  costs: LineCost[];
  fault?: Problem;
}

const CHANGES = {
  merged: 'The book has changed this file since your edit. Both sets of changes are here.',
  conflict:
    'The book has changed these same lines since your edit. This is your version; Reset sets it aside and shows the book’s.',
};

/** Measures the file whenever the text on show is the text that is running. */
function useMeasuredLines(path: string, isRunning: boolean): Measured {
  const edits = runningEdits.value;
  const [measured, setMeasured] = useState<Measured>({ costs: [] });
  useEffect(() => {
    let wanted = isRunning;
    if (wanted) {
      void measureFile(path, edits).then((lines) => wanted && setMeasured({ ...lines, edits }));
    }
    return () => void (wanted = false);
  }, [edits, isRunning]);
  return isRunning && measured.edits === edits ? measured : { costs: measured.costs };
}

/** A file of the book's ROM, saved and run as it is typed. */
export function FileEditor({ path, children, reveal, ...marks }: Props) {
  const { text, edited, change } = fileOf(path);
  const errors = buildErrors.value;
  const isRunning = runningEdits.value[path] === (edited ? text : undefined);
  const { costs, fault } = useMeasuredLines(path, isRunning);
  const [jump, setJump] = useState<{ to: Reveal; after?: Reveal }>();

  const { own, all } = useMemo(() => {
    const own = errors.flatMap(({ file, ...error }) => (file === path ? [error] : []));
    if (fault) own.push({ column: 0, ...fault });
    return { own, all: [...own, ...errors.filter(({ file }) => file !== path)] };
  }, [errors, fault]);

  const saveRom = () =>
    edition.value && download('trickbook.bin', edition.value.cartridge.rom.slice());
  return (
    <>
      <CodeEditor
        {...marks}
        marked={isRunning ? marks.marked : undefined}
        label={`rom/${path}`}
        text={text}
        onChange={(typed) => saveEdit(path, typed)}
        problems={own}
        costs={costs}
        reveal={jump && jump.after === reveal ? jump.to : reveal}
      />
      <div class="editor-status" role="status" aria-busy={!isRunning && all.length === 0}>
        {change && <p>{CHANGES[change]}</p>}
        <Problems problems={all} onReveal={(to) => setJump({ to, after: reveal })} />
        {errors.length > 0 && <p>The last version that assembled is still running.</p>}
        {all.length === 0 && edited && (
          <p data-tone="good">Your version is {isRunning ? 'running' : 'assembling'}.</p>
        )}
        {all.length === 0 && !edited && (
          <p>This is the book’s code. Change it, and it runs at once.</p>
        )}
      </div>
      <div class="editor-tools">
        {children}
        <button onClick={saveRom}>Download ROM</button>
        <button
          title="Your version is set aside, under Your work"
          disabled={!edited}
          onClick={() => resetEdit(path)}
        >
          Reset
        </button>
      </div>
    </>
  );
}
