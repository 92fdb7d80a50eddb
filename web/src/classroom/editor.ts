/** The editor, with a mark for the line that runs or fails. */

import { defaultKeymap, history, historyKeymap, indentWithTab, undo } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { tr } from "./language.js";

type Mark = "running" | "failing";

const MAX_LETTERS = 1_000_000;
const setMark = StateEffect.define<{ at: number; mark: Mark } | null>();
const marked = StateField.define({
  create: () => Decoration.none,
  update(marks, change) {
    const effect = change.effects.findLast((it) => it.is(setMark));
    if (!effect) return marks.map(change.changes);
    if (!effect.value) return Decoration.none;
    return Decoration.set(Decoration.line({ class: effect.value.mark }).range(effect.value.at));
  },
  provide: (field) => EditorView.decorations.from(field),
});
const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: tags.string, color: "var(--string)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--gold)" },
  { tag: tags.comment, color: "var(--dim)" },
  { tag: tags.function(tags.variableName), color: "var(--code)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--code)" },
]);

export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;

  constructor(
    parent: HTMLElement,
    onEdit: (text: string) => void,
    onRefusal: (why: string) => void,
  ) {
    this.#extensions = [
      [lineNumbers(), history(), indentOnInput(), bracketMatching(), indentUnit.of("    ")],
      [pythonLanguage, syntaxHighlighting(colours), marked],
      // The page has Ctrl-Enter.
      keymap.of([...defaultKeymap.filter((it) => it.key !== "Mod-Enter"), ...historyKeymap]),
      keymap.of([indentWithTab]),
      EditorView.contentAttributes.of({ tabindex: "0" }),
      EditorState.changeFilter.of(({ newDoc }) => {
        if (newDoc.length > MAX_LETTERS)
          onRefusal(tr("A program cannot have over a million letters."));
        return newDoc.length <= MAX_LETTERS;
      }),
      EditorView.updateListener.of((it) => it.docChanged && onEdit(this.text)),
    ];
    this.#view = new EditorView({ parent });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Another program, with no history. */
  open(text: string, cursor: number): void {
    const selection = { anchor: Math.min(cursor, text.replaceAll("\r\n", "\n").length) };
    const extensions = [
      this.#extensions,
      placeholder(tr("Type your program here.")),
      EditorView.contentAttributes.of({
        "aria-label": tr("Your program"),
        "aria-describedby": "keys",
      }),
    ];
    this.#view.setState(EditorState.create({ doc: text, selection, extensions }));
    this.#view.scrollDOM.scrollTop = 0;
    // A gap to fill in may be far down a long program.
    if (cursor < text.length)
      this.#view.dispatch({
        effects: EditorView.scrollIntoView(selection.anchor, { yMargin: 60 }),
      });
  }

  /** An edit, which can be undone. */
  replace(text: string): void {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: text };
    if (text !== this.text) this.#view.dispatch({ changes, userEvent: "replace" });
  }

  undo(): void {
    undo(this.#view);
  }

  /** Line 0 takes the mark away. */
  mark(line: number, mark: Mark = "running"): void {
    const { doc } = this.#view.state;
    const at = line >= 1 && line <= doc.lines ? doc.line(line).from : null;
    const effects =
      at === null ? [setMark.of(null)] : [setMark.of({ at, mark }), EditorView.scrollIntoView(at)];
    this.#view.dispatch({ effects });
  }

  focus(): void {
    this.#view.focus();
  }
}
