import { render } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { CodeEditor, type Reveal } from '../editor/CodeEditor.tsx';
import { Problems } from '../editor/Problems.tsx';
import { decimal } from '../kit/numbers.ts';
import { keyOf } from '../store/format.ts';
import { openInLab, share } from '../store/ShareDialog.tsx';
import { addStyles } from '../store/styles.ts';
import { codeToShare, draftOf, resetDraft, saveDraft } from '../store/work.ts';
import type { Report } from './judge-worker.ts';
import { idOf, markSolved } from './progress.ts';
import { Stepper } from './Stepper.tsx';
import { useExaminer } from './useExaminer.ts';
import css from './workbench.css?inline';

function sentenceFor({ result, passed, cycles, bytes, targetBytes, failure }: Report): string {
  const right = `Right for all ${decimal(passed)} inputs`;
  switch (result) {
    case 'right':
      return `${right}, in at most ${decimal(cycles)} cycles and ${decimal(bytes)} bytes.`;
    case 'large':
      return `${right}, but it is ${bytes} bytes, and the target is ${targetBytes}.`;
    case 'slow':
      return `${right}, but too slow with ${failure?.given}. ${failure?.message}`;
    case 'wrong':
      return `${failure?.fault ? 'Stopped' : 'Wrong'} with ${failure?.given}. ${failure?.message}`;
  }
}

function Workbench({ id, start, focus }: { id: string; start: string; focus: boolean }) {
  const key = keyOf('exercise', id);
  const code = draftOf(key)?.text ?? start;
  const { problems, costs, check, progress, report } = useExaminer(id, code);
  const [position, setPosition] = useState(0);
  const [reveal, setReveal] = useState<Reveal>({ line: 1, focus });
  const steps = report?.replay?.steps ?? [];

  const move = (to: number, through = steps) => {
    setPosition(to);
    const line = through[to]?.line;
    if (line) setReveal({ line });
  };
  const submit = async () => {
    const result = await check();
    if (result?.result === 'right') markSolved(id);
    const through = result?.replay?.steps ?? [];
    const { fault } = result?.failure ?? {};
    // A fault opens just before it happens, but an endless loop has no such moment.
    move(fault && fault.kind !== 'endless-loop' ? through.length - 1 : 0, through);
  };
  const faults = useMemo(() => {
    const line = steps.findLast((step) => step.line)?.line;
    const message = report?.failure?.fault?.message;
    return line && message ? [{ line, message }] : undefined;
  }, [report]);

  const { replay, routine = '', parameters } = report ?? {};
  const next = steps[position]?.line;
  return (
    <>
      <CodeEditor
        label="Your code"
        text={code}
        onChange={(text) => saveDraft(key, text === start ? undefined : { text })}
        onSubmit={submit}
        problems={faults ?? problems}
        costs={costs}
        marked={next ? [next] : []}
        reveal={reveal}
      />
      <div class="editor-tools">
        <button class="exercise-check" title="Ctrl+Enter" onClick={submit}>
          Check
        </button>
        <button onClick={() => share({ at: `exercise-${id}`, code: codeToShare([key]) })}>
          Share
        </button>
        <button disabled={code === start} onClick={() => resetDraft(key)}>
          Reset
        </button>
        {progress !== undefined && <progress aria-label="Inputs tried" value={progress} />}
      </div>
      <div class="editor-status" role="status">
        <Problems problems={problems} onReveal={setReveal} />
        {report && (
          <p data-tone={report.result === 'right' ? 'good' : 'bad'}>
            {faults && `Line ${faults[0].line}: `}
            {sentenceFor(report)}
          </p>
        )}
        {!report && problems.length === 0 && <p>Check runs your code on every input.</p>}
      </div>
      {replay && (
        <>
          <Stepper replay={replay} position={Math.min(position, steps.length)} onMove={move} />
          <div class="editor-tools">
            <button
              onClick={() =>
                openInLab({ program: { source: replay.source, stopAt: routine }, parameters })
              }
            >
              Open this input in the lab
            </button>
          </div>
        </>
      )}
    </>
  );
}

/** Puts an editor in place of an exercise's printed code. */
export function openWorkbench(exercise: HTMLElement, { focus = false } = {}): void {
  const home = exercise.querySelector('.exercise-work');
  if (!home || exercise.hasAttribute('data-editing')) return;
  addStyles(css);
  const start = exercise.querySelector('.code')?.textContent ?? '';
  exercise.toggleAttribute('data-editing');
  home.replaceChildren();
  render(<Workbench id={idOf(exercise)} start={start} focus={focus} />, home);
}
