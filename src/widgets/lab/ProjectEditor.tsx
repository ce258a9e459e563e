import { useMemo } from 'preact/hooks';
import { LIMITS } from '../../asm/errors.ts';
import { CodeEditor, type CodeEditorProps } from '../editor/CodeEditor.tsx';
import { download } from '../export/download.ts';
import { decimal } from '../kit/numbers.ts';
import { resetDraft, saveDraft } from '../store/work.ts';
import { draftKey } from './project/library.ts';
import { baseName, type Project } from './project/project.ts';
import { session } from './session.ts';
import { showLine } from './view.ts';
import { projectErrors } from './workspace.ts';

interface Props extends Omit<CodeEditorProps, 'label'> {
  own: Project;
  path: string;
  /** The file as it was opened. */
  original: string;
}

/** A file of the reader's own program, saved and run as it is typed. */
export function ProjectEditor({ own, path, original, ...editor }: Props) {
  const key = draftKey(own, path);
  const errors = projectErrors.value;
  const bytes = session.value?.map.program.rom.length;
  return (
    <>
      <CodeEditor
        {...editor}
        label={path}
        maxCharacters={LIMITS.sourceBytes}
        problems={useMemo(() => errors.filter(({ file }) => file === path), [errors])}
        onChange={(text) => saveDraft(key, text === original ? undefined : { text })}
      />
      <div class="editor-status" role="status">
        {errors.map(({ file, line, message }, index) => (
          <p key={index} data-tone="bad">
            <button class="editor-jump" onClick={() => showLine(file, line, { focus: true })}>
              {file}, line {line}
            </button>
            : {message}
          </p>
        ))}
        {bytes !== undefined && errors.length > 0 && (
          <p>The last version that assembled is still running.</p>
        )}
        {bytes !== undefined && errors.length === 0 && (
          <p>
            Assembled to {decimal(bytes)} bytes. Edits are kept in this browser, not on your disk.
          </p>
        )}
      </div>
      <div class="editor-tools">
        <button onClick={() => download(baseName(path), editor.text, 'text/plain')}>
          Download this file
        </button>
        <button disabled={editor.text === original} onClick={() => resetDraft(key)}>
          Reset
        </button>
      </div>
    </>
  );
}
