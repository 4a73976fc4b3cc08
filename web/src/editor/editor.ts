import { closeBrackets, closeBracketsKeymap, insertBracket } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { grammarOf, indentOf } from "./languages";

const markLine = StateEffect.define<number | null>();

/** The line that an error names. Any edit may have mended it, so an edit clears the mark. */
const errorLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const line = effects.find((effect) => effect.is(markLine))?.value;
    if (line === undefined) return docChanged ? Decoration.none : marks;
    if (line === null || line < 1 || line > newDoc.lines) return Decoration.none;
    return Decoration.set(Decoration.line({ class: "error-line" }).range(newDoc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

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

/** One draft's editor. The language is null for a submission that is no program. */
export class Editor {
  private readonly view: EditorView;
  private readonly label = new Compartment();

  constructor(parent: Element, text: string, language: string | null, onChange: (text: string) => void) {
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
        errorLine,
        typeOverSelection,
        grammar.of([]),
        this.label.of([]),
        EditorView.updateListener.of((update) => {
          if (update.docChanged) onChange(update.state.doc.toString());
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

  /** One step that Ctrl+Z takes back. */
  show(text: string): void {
    const { doc } = this.view.state;
    if (text === doc.toString()) return;
    this.view.dispatch({ changes: { from: 0, to: doc.length, insert: text }, annotations: isolateHistory.of("full") });
  }

  mark(line: number | null): void {
    this.view.dispatch({ effects: markLine.of(line) });
  }

  goTo(line: number): void {
    const { doc } = this.view.state;
    const { to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    this.view.focus();
    this.view.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(to, { y: "center" }) });
  }

  destroy(): void {
    this.view.destroy();
  }
}
