// What the code pane is showing.
import { batch, signal } from '@preact/signals';
import type { Reveal } from '../editor/CodeEditor.tsx';
import { session } from './session.ts';

/** The files that can be shown, and the one that is. */
export const paths = signal<readonly string[]>([]);
export const openPath = signal('');
export const reveal = signal<Reveal | undefined>(undefined);
/** Set while disassembly stands in for source, to an address that it must include. */
export const disassembled = signal<{ address: number } | undefined>(undefined);
export const prefersDisassembly = signal(false);
/** The reader is in the middle of an edit, and must not be taken elsewhere. */
export const typing = signal(false);

export function showLine(file: string, line: number, how: Omit<Reveal, 'line'> = {}): void {
  if (!paths.peek().includes(file)) return;
  batch(() => {
    openPath.value = file;
    reveal.value = { line, ...how };
    disassembled.value = undefined;
    prefersDisassembly.value = false;
  });
}

/** Shows the source of an address, or its disassembly if it has none. */
export function showAddress(address: number): void {
  const place = session.peek()?.map.lineAt(address);
  if (place && paths.peek().includes(place.file) && !prefersDisassembly.peek()) {
    showLine(place.file, place.line);
  } else disassembled.value = { address };
}
