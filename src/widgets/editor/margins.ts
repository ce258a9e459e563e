// What the editor shows beside and behind its lines. Each mark moves with its line as text changes.
import {
  type EditorState,
  type Range,
  RangeSet,
  type RangeValue,
  StateEffect,
  StateField,
} from '@codemirror/state';
import { Decoration, EditorView, gutter, GutterMarker } from '@codemirror/view';
import type { LineCost } from '../../cartridge/judge/line-costs.ts';

/** A set of marks by line number, and the effect that replaces it. */
function lineMarks<Mark extends RangeValue>() {
  const effect = StateEffect.define<RangeSet<Mark>>();
  const field = StateField.define<RangeSet<Mark>>({
    create: () => RangeSet.empty,
    update: (marks, { effects, changes }) =>
      effects.find((each) => each.is(effect))?.value ?? marks.map(changes),
  });
  const set = ({ doc }: EditorState, marks: [line: number, mark: Mark][]) => {
    const ranges: Range<Mark>[] = marks
      .filter(([line]) => line >= 1 && line <= doc.lines)
      .map(([line, mark]) => mark.range(doc.line(line).from));
    return effect.of(RangeSet.of(ranges, true));
  };
  return { field, set };
}

class Cells extends GutterMarker {
  private readonly texts: string[];

  constructor(...texts: string[]) {
    super();
    this.texts = texts;
  }

  override eq(other: Cells): boolean {
    return other.texts.join() === this.texts.join();
  }

  override toDOM(): Node {
    const row = document.createElement('span');
    for (const textContent of this.texts) {
      row.append(Object.assign(document.createElement('span'), { textContent }));
    }
    return row;
  }
}

const costs = lineMarks<GutterMarker>();
const stops = lineMarks<GutterMarker>();
const tints = lineMarks<Decoration>();

export const costGutter = [
  costs.field,
  gutter({ class: 'editor-costs', markers: ({ state }) => state.field(costs.field) }),
];

export const showCosts = (state: EditorState, lines: readonly LineCost[]) =>
  costs.set(
    state,
    lines.map(({ line, bytes, cycles }) => [
      line,
      new Cells(String(bytes), [...new Set(cycles)].join('–')),
    ]),
  );

export const breakpointGutter = (toggle: (line: number) => void) => [
  stops.field,
  gutter({
    class: 'editor-breakpoints',
    markers: ({ state }) => state.field(stops.field),
    domEventHandlers: {
      click: ({ state }, { from }) => (toggle(state.doc.lineAt(from).number), true),
    },
  }),
];

export const showBreakpoints = (state: EditorState, lines: readonly number[]) =>
  stops.set(
    state,
    lines.map((line) => [line, new Cells()]),
  );

export const lineTints = [tints.field, EditorView.decorations.from(tints.field)];

export function showTints(state: EditorState, lines: Record<string, readonly number[]>) {
  const marks = Object.entries(lines).flatMap(([name, numbers]) =>
    numbers.map((line): [number, Decoration] => [line, Decoration.line({ class: name })]),
  );
  return tints.set(state, marks);
}
