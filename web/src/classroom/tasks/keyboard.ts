/** The field in which a pupil types a line for a program that asks for one. */

import { part } from "../parts.js";
import { showLastPrinted } from "../report.js";
import type { Typed } from "../types.js";

export class Keyboard {
  readonly #form = part<HTMLFormElement>("typing");
  readonly #field = part<HTMLInputElement>("typed");
  #onLine: ((line: Typed) => void) | null = null;

  constructor() {
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#give(this.#field.value);
    });
    this.#field.addEventListener("keydown", (event) => {
      if (!event.ctrlKey || event.code !== "KeyD") return;
      event.preventDefault();
      this.#give(null);
    });
  }

  get isOpen(): boolean {
    return !this.#form.hidden;
  }

  ask(onLine: (line: Typed) => void): void {
    this.#onLine = onLine;
    this.#form.hidden = false;
    this.#field.focus();
    showLastPrinted();
    this.#form.scrollIntoView({ block: "nearest" });
  }

  close(): void {
    if (this.#form.contains(document.activeElement)) part("run").focus();
    this.#onLine = null;
    this.#form.hidden = true;
    this.#field.value = "";
  }

  /** The field stays while the program goes on, so that the next line can be begun at once. */
  #give(line: Typed): void {
    const onLine = this.#onLine;
    if (!onLine) return;
    this.#onLine = null;
    this.#field.value = "";
    onLine(line);
  }
}
