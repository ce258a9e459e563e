import { useSignal } from '@preact/signals';
import type { ExportedFiles } from '../../cartridge/export/toolchains.ts';
import { binding, Choice, decimal } from '../kit/index.ts';

/** Enough for any routine's code. What follows is more of its tables. */
const SHOWN_LINES = 320;
const BYTES_IN_LINE = 16;

function linesOf(content: string | Uint8Array): string[] {
  if (typeof content === 'string') return content.trimEnd().split('\n');
  const digits = Array.from(content, (byte) => byte.toString(16).toUpperCase().padStart(2, '0'));
  return Array.from({ length: Math.ceil(digits.length / BYTES_IN_LINE) }, (_, line) =>
    digits.slice(line * BYTES_IN_LINE, (line + 1) * BYTES_IN_LINE).join(' '),
  );
}

export function Preview({ files, stale }: { files: ExportedFiles; stale: boolean }) {
  const picked = useSignal('');
  const names = Object.keys(files);
  const name = names.includes(picked.value) ? picked.value : names[0];
  const lines = linesOf(files[name]);
  const hidden = lines.length - SHOWN_LINES;
  return (
    <>
      <Choice label="File" bind={binding(name, (next) => (picked.value = next))} choices={names} />
      <pre
        key={name}
        class="export-preview"
        role="region"
        aria-label={name}
        aria-busy={stale}
        tabIndex={0}
      >
        {lines.slice(0, SHOWN_LINES).join('\n')}
        {hidden > 0 && `\n… and ${decimal(hidden)} more lines`}
      </pre>
    </>
  );
}
