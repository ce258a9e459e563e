import type { Problem } from '../../cartridge/judge/line-costs.ts';
import type { Reveal } from './CodeEditor.tsx';

interface Props {
  /** One with a `file` lies outside the editor. */
  problems: readonly (Problem & { file?: string })[];
  onReveal: (reveal: Reveal) => void;
}

const SHOWN = 3;

/** The first few of an editor's problems in words, each with a way to its line. */
export function Problems({ problems, onReveal }: Props) {
  return (
    <>
      {problems.slice(0, SHOWN).map(({ file, line, message }) => (
        <p key={`${file}${line}${message}`} data-tone="bad">
          {file ? (
            `${file}, line ${line}`
          ) : (
            <button class="editor-jump" onClick={() => onReveal({ line, focus: true })}>
              Line {line}
            </button>
          )}
          : {message}
        </p>
      ))}
      {problems.length > SHOWN && <p data-tone="bad">And {problems.length - SHOWN} more.</p>}
    </>
  );
}
