import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import { Annotation, EditorState, type Text } from '@codemirror/state';
import { EditorView, gutters, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { LineCost, Problem } from '../../cartridge/judge/line-costs.ts';
import { clamp, decimal } from '../kit/numbers.ts';
import { MAX_CODE_CHARACTERS } from '../store/format.ts';
import { addStyles } from '../store/styles.ts';
import css from './editor.css?inline';
import { m68k } from './language.ts';
import * as margins from './margins.ts';

/** A line to scroll to. A new object scrolls again. */
export interface Reveal {
  line: number;
  /** Put it at the top, rather than just in view. */
  top?: boolean;
  /** Put the cursor there too. */
  focus?: boolean;
}

export interface CodeEditorProps {
  label: string;
  text: string;
  onChange?: (text: string) => void;
  /** Ctrl+Enter. */
  onSubmit?: () => void;
  /** These belong to `text`. A list that keeps its identity moves with the lines as they change. */
  problems?: readonly Problem[];
  costs?: readonly LineCost[];
  marked?: readonly number[];
  breakpoints?: readonly number[];
  /** A click in the margin, or F9. */
  onBreakpoint?: (line: number) => void;
  reveal?: Reveal;
  /** These two, and whether there are `costs` and `onBreakpoint`, are read only at the start. */
  readOnly?: boolean;
  maxCharacters?: number;
}

/** Marks a change that came from the `text` prop, so that it is not reported back. */
const fromOutside = Annotation.define<true>();

const lineOf = (doc: Text, line: number) => doc.line(clamp(Math.floor(line), 1, doc.lines));

function diagnosticOf(doc: Text, { line, column, message }: Problem): Diagnostic {
  const { from, text } = lineOf(doc, line);
  const end = text.replace(/\s*(;.*)?$/, '').length;
  const start = Math.min(column ? column - 1 : text.search(/\S|$/), end);
  return { from: from + start, to: from + end, severity: 'error', message };
}

/** The smallest change from one text to another, which leaves the cursor and scroll alone. */
function changeBetween(old: string, text: string) {
  const shortest = Math.min(old.length, text.length);
  let [from, tail] = [0, 0];
  while (from < shortest && old[from] === text[from]) from++;
  while (from + tail < shortest && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

/**
 * Dictation and some phone keyboards insert several lines at once. When CodeMirror reads those back
 * from the page while scrolled, it can drop a line break far above them, so they are taken here.
 */
const wholeLines = EditorView.domEventHandlers({
  beforeinput({ data, cancelable }, view) {
    if (!cancelable || !data?.includes('\n') || view.state.readOnly) return false;
    view.dispatch(view.state.replaceSelection(data), { scrollIntoView: true, userEvent: 'input' });
    return true;
  },
});

function extensionsFor(latest: { current: CodeEditorProps }, refuse: (why: string) => void) {
  const { label, costs, onBreakpoint, readOnly = false } = latest.current;
  const { maxCharacters = MAX_CODE_CHARACTERS } = latest.current;
  const toggle = (line: number) => latest.current.onBreakpoint?.(line);
  const cursorLine = ({ doc, selection }: EditorState) => doc.lineAt(selection.main.head).number;
  return [
    // Tab is not bound: it moves the focus, as it does everywhere else.
    keymap.of([
      { key: 'Mod-Enter', run: () => (latest.current.onSubmit?.(), true) },
      { key: 'F9', run: ({ state }) => (toggle(cursorLine(state)), true) },
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    history(),
    wholeLines,
    m68k,
    highlightSpecialChars(),
    gutters({ fixed: false }),
    costs ? margins.costGutter : [],
    onBreakpoint ? margins.breakpointGutter(toggle) : [],
    lineNumbers({
      domEventHandlers: {
        click: ({ state }, { from }) => (toggle(state.doc.lineAt(from).number), false),
      },
    }),
    margins.lineTints,
    EditorState.tabSize.of(8),
    EditorState.readOnly.of(readOnly),
    EditorView.contentAttributes.of({
      'aria-label': label,
      tabindex: '0',
      autocapitalize: 'off',
      autocorrect: 'off',
      spellcheck: 'false',
    }),
    EditorState.changeFilter.of((change) => {
      if (!change.docChanged || change.annotation(fromOutside)) return true;
      const fits = change.newDoc.length <= Math.max(maxCharacters, change.startState.doc.length);
      refuse(fits ? '' : `That would pass the limit of ${decimal(maxCharacters)} characters.`);
      return fits;
    }),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (!docChanged || transactions.some((each) => each.annotation(fromOutside))) return;
      latest.current.onChange?.(state.doc.toString());
    }),
  ];
}

/** Scrolls the editor alone. CodeMirror's own way would move the page too. */
function scrollToLine(view: EditorView, { line, top, focus }: Reveal): void {
  const { from } = lineOf(view.state.doc, line);
  if (focus) {
    view.dispatch({ selection: { anchor: from } });
    view.focus();
  }
  view.requestMeasure({
    read: () => ({ block: view.lineBlockAt(from), height: view.scrollDOM.clientHeight }),
    write({ block, height }) {
      const margin = 2 * block.height;
      const { scrollTop } = view.scrollDOM;
      const nearest = clamp(scrollTop, block.bottom + margin - height, block.top - margin);
      const isFar = Math.abs(nearest - scrollTop) > margin;
      view.scrollDOM.scrollTop = top ? block.top : isFar ? block.top - height / 3 : nearest;
    },
  });
}

/** 68000 source in CodeMirror. It knows nothing of what the text is for, or of where it is kept. */
export function CodeEditor(props: CodeEditorProps) {
  const { text, problems, costs, marked, breakpoints, reveal } = props;
  const latest = useRef(props);
  latest.current = props;
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>();
  const [refusal, refuse] = useState('');

  useLayoutEffect(() => {
    addStyles(css);
    const extensions = extensionsFor(latest, refuse);
    const editor = new EditorView({ doc: text, extensions, parent: parent.current ?? undefined });
    view.current = editor;
    return () => editor.destroy();
  }, []);

  const useUpdate = (update: (editor: EditorView) => void, deps: unknown[]) =>
    useLayoutEffect(() => void (view.current && update(view.current)), deps);

  useUpdate(
    (editor) => {
      const old = editor.state.doc.toString();
      if (old === text) return;
      editor.dispatch({ changes: changeBetween(old, text), annotations: fromOutside.of(true) });
    },
    [text],
  );
  useUpdate(
    (editor) => {
      const diagnostics = (problems ?? []).map((each) => diagnosticOf(editor.state.doc, each));
      editor.dispatch(setDiagnostics(editor.state, diagnostics));
    },
    [problems],
  );
  useUpdate(
    (editor) => {
      const wrong = (problems ?? []).map(({ line }) => line);
      const tints = { 'editor-wrong': wrong, 'editor-marked': marked ?? [] };
      editor.dispatch({ effects: margins.showTints(editor.state, tints) });
    },
    [problems, marked?.join()],
  );
  useUpdate(
    (editor) => editor.dispatch({ effects: margins.showCosts(editor.state, costs ?? []) }),
    [costs],
  );
  useUpdate(
    (editor) =>
      editor.dispatch({ effects: margins.showBreakpoints(editor.state, breakpoints ?? []) }),
    [breakpoints?.join()],
  );
  useUpdate((editor) => reveal && scrollToLine(editor, reveal), [reveal]);

  return (
    <div class="editor">
      {costs && (
        <div class="editor-heading" aria-hidden="true">
          <span>bytes</span>
          <span>cycles</span>
        </div>
      )}
      <div ref={parent} />
      {refusal && (
        <p class="editor-status" data-tone="bad" role="alert">
          {refusal}
        </p>
      )}
    </div>
  );
}
