import { closeBrackets, closeBracketsKeymap, insertBracket } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Compartment, EditorState } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { sharedEnds } from "../state/files";
import { grammarOf, indentOf } from "./languages";
import { currentLine, type Mark, markedLines, setMarks } from "./marks";

/** On a change that was not typed. */
const shown = Annotation.define<true>();

/** The service puts a fresh nonce in each copy of the page, for the style sheet that CodeMirror writes. */
const nonce = document.querySelector<HTMLMetaElement>("meta[name=style-nonce]")?.nonce ?? "";

/** The page listens for these itself, so the editor must not also insert a line. */
const submitKeys = ["Ctrl-Enter", "Mod-Enter"].map((key) => ({ key, run: () => true, shift: () => true }));

/** Left to itself, Chromium types over a selection with inline styles, which the security policy refuses. */
const typeOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data, cancelable }, view) {
    if (inputType !== "insertText" || !data || !cancelable || view.state.selection.main.empty) return false;
    const plain = () => view.state.update(view.state.replaceSelection(data), { userEvent: "input.type" });
    view.dispatch(insertBracket(view.state, data) ?? plain());
    return true;
  },
});

/** One file's editor. The language is null for a submission that is no program. */
export class Editor {
  private readonly view: EditorView;
  private readonly label = new Compartment();

  constructor(
    parent: Element,
    text: string,
    language: string | null,
    onChange: (text: string, deleted: number) => void,
  ) {
    const grammar = new Compartment();
    this.view = new EditorView({
      parent,
      doc: text,
      extensions: [
        EditorView.cspNonce.of(nonce),
        lineNumbers(),
        EditorView.lineWrapping,
        highlightActiveLine(),
        highlightActiveLineGutter(),
        highlightSpecialChars(),
        history(),
        indentOnInput(),
        bracketMatching(),
        language ? [closeBrackets(), indentUnit.of(indentOf(language))] : [],
        syntaxHighlighting(classHighlighter),
        keymap.of([...submitKeys, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        EditorState.tabSize.of(4),
        markedLines,
        typeOverSelection,
        grammar.of([]),
        this.label.of([]),
        EditorView.updateListener.of((update) => {
          const isTyped = update.transactions.some((it) => it.docChanged && !it.annotation(shown));
          let deleted = 0;
          update.changes.iterChangedRanges((from, to) => (deleted += to - from));
          if (isTyped) onChange(update.state.doc.toString(), deleted);
        }),
      ],
    });
    if (language) {
      void grammarOf(language).then((found) => {
        if (found) this.view.dispatch({ effects: grammar.reconfigure(found) });
      });
    }
  }

  describe(label: string, helpId: string): void {
    const attributes = { "aria-label": label, "aria-describedby": helpId, tabindex: "0" };
    this.view.dispatch({ effects: this.label.reconfigure(EditorView.contentAttributes.of(attributes)) });
  }

  /** One step that Ctrl+Z takes back. Only what differs is replaced, so the cursor and the marks stay in place. */
  show(text: string): void {
    const [before, after] = [this.view.state.doc.toString(), text.replace(/\r\n?/g, "\n")];
    if (before === after) return;
    const [start, end] = sharedEnds(before, after);
    const changes = { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
    this.view.dispatch({ changes, annotations: [isolateHistory.of("full"), shown.of(true)] });
  }

  mark(marks: Mark[]): void {
    this.view.dispatch({ effects: setMarks.of(marks) });
  }

  goTo(mark: Mark): void {
    const { to } = this.view.state.doc.line(currentLine(this.view.state, mark));
    this.view.focus();
    this.view.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(to, { y: "center" }) });
  }

  destroy(): void {
    this.view.destroy();
  }
}
