// CodeMirror, set up for short Python cells. It is a separate download, fetched as a cell nears view.

import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { python, pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

export interface EditorOptions {
  code: string;
  label: string;
  onEdit(code: string): void;
  onRun(): void;
  /** The names that can follow `owner` and a dot. */
  attributesOf(owner: string): Promise<string[]>;
}

// The class names of Pygments, so that the editor takes the colours of the text that it replaces.
const colours = HighlightStyle.define([
  { tag: tags.keyword, class: "k" },
  { tag: [tags.bool, tags.null], class: "kc" },
  { tag: [tags.string, tags.special(tags.string)], class: "s" },
  { tag: tags.number, class: "m" },
  { tag: tags.comment, class: "c" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "nf" },
]);

const fromOutside = Annotation.define<boolean>();
const markLine = StateEffect.define<number | null>();
const errorLine = StateField.define({
  create: () => Decoration.none,
  update(marks, change) {
    const effect = change.effects.find((effect) => effect.is(markLine));
    if (!effect) return change.docChanged ? Decoration.none : marks;
    if (effect.value === null) return Decoration.none;
    const { from } = change.state.doc.line(Math.min(effect.value, change.state.doc.lines));
    return Decoration.set(Decoration.line({ class: "lab-error-line" }).range(from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  readonly view: EditorView;

  constructor({ code, label, onEdit, onRun, attributesOf }: EditorOptions) {
    const run = () => {
      onRun();
      return true;
    };
    const autocomplete = async (context: CompletionContext) => {
      const typed = context.matchBefore(/[A-Za-z_][\w.]*\.\w*/);
      if (!typed) return null;
      const dot = typed.text.lastIndexOf(".");
      const options = (await attributesOf(typed.text.slice(0, dot))).map((label) => ({ label }));
      return { from: typed.from + dot + 1, options, validFor: /^\w*$/ };
    };
    this.view = new EditorView({
      doc: code,
      extensions: [
        keymap.of([
          ...["Mod-Enter", "Ctrl-Enter", "Shift-Enter"].map((key) => ({ key, run })),
          { key: "Tab", run: acceptCompletion }, // with no list open, Tab leaves the editor
          ...closeBracketsKeymap,
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        lineNumbers(),
        history(),
        python(),
        pythonLanguage.data.of({ autocomplete }),
        autocompletion({ icons: false }),
        closeBrackets(),
        bracketMatching(),
        indentUnit.of("    "),
        syntaxHighlighting(colours),
        errorLine,
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          const own = !transactions.some((change) => change.annotation(fromOutside));
          if (docChanged && own) onEdit(state.doc.toString());
        }),
      ],
    });
  }

  /** Replaces the text as one step, which Ctrl+Z undoes. */
  show(code: string): void {
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: code },
      annotations: [fromOutside.of(true), isolateHistory.of("full")],
    });
  }

  markError(line: number | null): void {
    this.view.dispatch({ effects: markLine.of(line) });
  }
}
