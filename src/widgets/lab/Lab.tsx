import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { CodePane } from './CodePane.tsx';
import { Controls, Status } from './Controls.tsx';
import { Instruments } from './instruments/Instruments.tsx';
import { Registers } from './instruments/Registers.tsx';
import { openFiles } from './opening.ts';
import { ProgramBar } from './ProgramBar.tsx';
import { dropped } from './project/choose.ts';
import { ConsoleSwitches, Screen } from './Screen.tsx';
import { session } from './session.ts';
import { notice, projectErrors } from './workspace.ts';

/** Takes files dropped anywhere on the page, before the editor can paste them in. */
function DropTarget() {
  const over = useSignal(false);
  useEffect(() => {
    const handle = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      over.value = event.type === 'dragover';
      if (event.type === 'drop') void openFiles(dropped(event.dataTransfer));
    };
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, handle, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return (
    <div class="lab-drop" hidden={!over.value}>
      Drop a ROM, an assembly file or a project’s folder. Nothing leaves your browser.
    </div>
  );
}

function Notice() {
  return (
    <div role="alert">
      {notice.value && (
        <p class="lab-notice">
          <span>{notice.value}</span>
          <button onClick={() => (notice.value = undefined)}>Close</button>
        </p>
      )}
    </div>
  );
}

function Console() {
  const now = session.value;
  if (!now) {
    const why =
      projectErrors.value.length > 0
        ? 'Nothing is running, as the program does not assemble yet.'
        : 'Assembling…';
    return <p class="lab-empty">{why}</p>;
  }
  return (
    <>
      <div class="lab-console">
        <Screen {...now} />
        <div class="lab-beside">
          <Registers {...now} />
          <ConsoleSwitches />
        </div>
      </div>
      <Instruments {...now} />
    </>
  );
}

export function Lab() {
  return (
    <>
      <ProgramBar />
      <Notice />
      <div class="lab-bench">
        <Controls />
        <Status />
        <Console />
        <CodePane />
      </div>
      <DropTarget />
    </>
  );
}
