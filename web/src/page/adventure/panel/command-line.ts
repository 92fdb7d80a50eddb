/** Where commands are typed. Up and Down go through the earlier ones. */

import { element } from "../../ui/dom.js";
import { isShortcut } from "../../ui/keys.js";

export class CommandLine {
  readonly element = element("input", {
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "go",
    dir: "auto",
  });
  readonly #give: (command: string) => void;
  readonly #history: () => string[];
  /** While Up and Down are in use: what was being typed, and then the history, newest first. */
  #recalled: string[] = [];
  #place = 0;

  constructor(give: (command: string) => void, history: () => string[]) {
    this.#give = give;
    this.#history = history;
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
  }

  label(words: string): void {
    this.element.ariaLabel = words;
    this.element.placeholder = words;
  }

  focus(): void {
    this.element.focus();
  }

  #onKey(event: KeyboardEvent): void {
    if (event.isComposing || isShortcut(event)) return;
    if (event.key === "Enter") this.#submit();
    else if (event.key === "ArrowUp") this.#recall(1);
    else if (event.key === "ArrowDown") this.#recall(-1);
    else if (event.key === "Escape" && this.element.value) this.#clear();
    else return;
    event.preventDefault();
  }

  #submit(): void {
    const command = this.element.value.trim();
    this.#clear();
    if (command) this.#give(command);
  }

  #clear(): void {
    this.element.value = "";
    this.#place = 0;
  }

  #recall(step: number): void {
    if (this.#place === 0) {
      const newestFirst = new Set(this.#history().filter(Boolean).reverse());
      this.#recalled = [this.element.value, ...newestFirst];
    }
    const command = this.#recalled[this.#place + step];
    if (command === undefined) return;
    this.#place += step;
    this.element.value = command;
  }
}
