// Choosing, opening and taking away a program.
import { useMemo, useRef } from 'preact/hooks';
import { scenesOf } from '../../cartridge/scene.ts';
import { bookSources, wantedEdits } from '../editor/edits.ts';
import { download } from '../export/download.ts';
import { changedParameters } from '../kit/rom/edition.ts';
import { keyOf } from '../store/format.ts';
import { share } from '../store/ShareDialog.tsx';
import { codeToShare } from '../store/work.ts';
import { openAndKeep, openFiles, openKept } from './opening.ts';
import { picked } from './project/choose.ts';
import { forgetProject, projectNames } from './project/library.ts';
import { baseName, mainCandidates, type Project } from './project/project.ts';
import { Select } from './Select.tsx';
import { session } from './session.ts';
import { openPath } from './view.ts';
import { chooseScene, parameters, project, scene } from './workspace.ts';

function Opener({ label, folder = false }: { label: string; folder?: boolean }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button onClick={() => input.current?.click()}>{label}</button>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        {...{ webkitdirectory: folder }}
        onChange={({ currentTarget }) => {
          const chosen = picked(currentTarget.files ?? []);
          // Or the same file could not be chosen again.
          currentTarget.value = '';
          if (folder || chosen.length > 0) void openFiles(chosen);
        }}
      />
    </>
  );
}

const titleOf = (constant: string) => constant[6] + constant.slice(7).toLowerCase();

function DemoChoices() {
  const changed = Object.entries(changedParameters(parameters.value));
  return (
    <>
      <Select
        label="Scene"
        value={scene.value}
        options={scenesOf(bookSources.value['scenes/scenes.asm'])}
        format={titleOf}
        onChange={chooseScene}
      />
      {changed.length > 0 && (
        <button onClick={() => (parameters.value = {})}>
          Clear {changed.map(([name, value]) => `${name} = ${String(value)}`).join(', ')}
        </button>
      )}
    </>
  );
}

function MainFile({ own }: { own: Project }) {
  const candidates = useMemo(() => mainCandidates(own.files), [own.files]);
  if (candidates.length < 2) return null;
  const choose = (main: string) => void openAndKeep({ ...own, main });
  return <Select label="Main file" value={own.main} options={candidates} onChange={choose} />;
}

function shareDemo(): void {
  const edited = Object.keys(wantedEdits.peek()).map((path) => keyOf('edit', path));
  share({
    scene: scene.peek(),
    parameters: parameters.peek(),
    open: { file: openPath.peek(), line: 1 },
    code: codeToShare(edited),
  });
}

function saveRom(): void {
  const rom = session.peek()?.map.program.rom;
  const name = baseName(project.peek()?.main ?? 'trickbook').replace(/\.\w+$/, '');
  if (rom) download(`${name}.bin`, rom.slice());
}

export function ProgramBar() {
  const own = project.value;
  const forget = (each: Project) => openKept().then(() => forgetProject(each));
  return (
    <div class="lab-bar">
      <Select
        label="Program"
        value={own?.name ?? ''}
        options={['', ...projectNames.value]}
        format={(name) => name || 'The book’s ROM'}
        onChange={openKept}
      />
      {own ? <MainFile own={own} /> : <DemoChoices />}
      <span class="lab-buttons">
        <Opener label="Open file…" />
        <Opener label="Open folder…" folder />
        {own?.kind === 'source' && (
          <button disabled={!session.value} onClick={saveRom}>
            Download ROM
          </button>
        )}
        {own ? (
          <button
            title="Take it off the list. Edits stay under “Your work”."
            onClick={() => forget(own)}
          >
            Remove
          </button>
        ) : (
          <button onClick={shareDemo}>Share</button>
        )}
      </span>
    </div>
  );
}
