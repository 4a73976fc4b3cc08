import { type EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { sharedEnds } from "../state/files";

/** A line that a result names. */
export interface Mark {
  line: number;
  /** The text whose lines `line` counts. */
  source: string;
  /** It only made the call that led to a crash. */
  isCaller: boolean;
}

/** With the range of the line's text, less its indent. */
interface Placed extends Mark {
  from: number;
  to: number;
}

export const setMarks = StateEffect.define<Mark[]>();

/** A mark moves with its line, and goes when all of the line's text is deleted or replaced. */
export const markedLines = StateField.define<Placed[]>({
  create: () => [],
  update(marks, { effects, changes, newDoc }) {
    const given = effects.find((effect) => effect.is(setMarks))?.value;
    if (given) {
      return given.flatMap((mark) => {
        const number = movedLine(mark, newDoc.toString());
        if (number === null) return [];
        const { text, to } = newDoc.line(number);
        return [{ ...mark, from: to - text.trimStart().length, to }];
      });
    }
    if (changes.empty) return marks;
    changes.iterChangedRanges((from, to) => {
      if (to > from) marks = marks.filter((mark) => mark.from < from || mark.to > to);
    });
    return marks.map((mark) => {
      const from = changes.mapPos(mark.from, 1);
      return { ...mark, from, to: Math.max(from, changes.mapPos(mark.to, -1)) };
    });
  },
  provide: (field) =>
    EditorView.decorations.compute([field, "doc"], (state) => {
      const line = ({ from, isCaller }: Placed) =>
        Decoration.line({ class: isCaller ? "caller-line" : "error-line" }).range(state.doc.lineAt(from).from);
      return Decoration.set(state.field(field).map(line), true);
    }),
});

/** The number that a marked line has now, or else had. */
export function currentLine(state: EditorState, mark: Mark): number {
  const placed = state.field(markedLines).find(({ line, source }) => line === mark.line && source === mark.source);
  if (placed) return state.doc.lineAt(placed.from).number;
  return movedLine(mark, state.doc.toString()) ?? Math.min(mark.line, state.doc.lines);
}

/** Finds a line again after edits that the editor did not follow, such as those before a reload. */
function movedLine({ line, source }: Mark, text: string): number | null {
  const [before, after] = [source.split(/\r\n?|\n/), text.split("\n")];
  const [start, end] = sharedEnds(before, after);
  const wanted = before[line - 1]?.trim();
  if (wanted === undefined) return null;
  if (line <= start) return line;
  if (line > before.length - end) return line + after.length - before.length;
  const equal = after.flatMap((other, at) => (at >= start && wanted && other.trim() === wanted ? [at + 1] : []));
  return equal.sort((a, b) => Math.abs(a - line) - Math.abs(b - line))[0] ?? null;
}
