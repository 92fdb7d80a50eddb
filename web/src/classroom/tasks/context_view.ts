/** The code that runs with a task but is not in its editor: what is given, and other tasks' work. */

import { element } from "../../page/ui/dom.js";
import type { Editor } from "../editor.js";
import { tr } from "../language.js";
import { part } from "../parts.js";

type Mark = "running" | "failing";

export class ContextView {
  #code = "";
  #lines: HTMLElement[] = [];

  constructor(readonly editor: Editor) {}

  /** Its lines are numbered on from the editor's, as Python numbers them. */
  show(code = this.#code): void {
    this.#code = code;
    this.#lines = (code ? code.split("\n") : []).map((line, index) =>
      element("span", { "data-line": `${this.#firstLine + index}` }, `${line}\n`),
    );
    part("context").hidden = !code;
    part("context").replaceChildren(
      element("b", {}, tr("Your program can use this:")),
      ...this.#lines,
    );
  }

  /** Marks a line, whether it is in the editor or here. Line 0 takes the mark away. */
  mark(line: number, mark: Mark = "running"): void {
    this.editor.mark(line, mark);
    for (const it of this.#lines) it.className = "";
    const marked = this.#lines[line - this.#firstLine];
    if (!marked) return;
    marked.className = mark;
    marked.scrollIntoView({ block: "nearest" });
  }

  get #firstLine(): number {
    return this.editor.text.split("\n").length + 1;
  }
}
