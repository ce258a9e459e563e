// Motorola syntax for CodeMirror, coloured with the classes that printed listings have.
import {
  indentOnInput,
  indentService,
  indentUnit,
  StreamLanguage,
  type StringStream,
  syntaxHighlighting,
} from '@codemirror/language';
import { tagHighlighter, tags } from '@lezer/highlight';
import { type Field, readToken } from './tokens.ts';

const INDENT = 8;
const LABEL_ALONE = /^\s*[.@]?\w+:$/;

const language = StreamLanguage.define<{ field: Field }>({
  startState: () => ({ field: 'label' }),
  token(stream: StringStream, state) {
    const { length, kind, next } = readToken(
      stream.string,
      stream.pos,
      stream.sol() ? 'label' : state.field,
    );
    stream.pos += length;
    state.field = next;
    return kind ?? null;
  },
  tokenTable: { c: tags.comment, k: tags.keyword, m: tags.operator, l: tags.name, n: tags.number },
  languageData: { commentTokens: { line: ';' }, indentOnInput: LABEL_ALONE },
});

const classes = tagHighlighter([
  { tag: tags.comment, class: 'c' },
  { tag: tags.keyword, class: 'k' },
  { tag: tags.operator, class: 'op' },
  { tag: tags.name, class: 'l' },
  { tag: tags.number, class: 'n' },
]);

export const m68k = [
  // A new line is ready for an instruction, and the colon of a label sends it back to the margin.
  indentService.of((context, position) =>
    LABEL_ALONE.test(context.lineAt(position).text) ? 0 : INDENT,
  ),
  indentUnit.of(' '.repeat(INDENT)),
  indentOnInput(),
  language,
  syntaxHighlighting(classes),
];
