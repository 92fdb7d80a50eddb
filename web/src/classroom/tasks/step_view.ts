/** One of the first steps, or a teacher's boards: a program that is watched as it steers the player. */

import { element } from "../../page/ui/dom.js";
import { tr } from "../language.js";
import { part } from "../parts.js";
import { Hints, praiseFor, tell, tellFailure } from "../report.js";
import type { Film, Step } from "../types.js";
import { showTaskText } from "./task_text.js";
import { type TaskView, type Tools, taskAtHand } from "./view.js";

export class StepView implements TaskView {
  readonly #hints = new Hints();
  #films: Film[];
  #board = 0;
  /** What to say when the film of a board comes to its end. */
  #ended: (board: number) => void = () => {};

  constructor(
    readonly step: Step,
    readonly tools: Tools,
  ) {
    this.#films = step.films;
    showTaskText(step);
    this.#showBoard(0);
  }

  async run(): Promise<void> {
    if (await this.#walk()) this.tools.projector.play();
  }

  async check(): Promise<void> {
    if (await this.#walk()) this.tools.projector.seek(Infinity);
  }

  hint(): void {
    this.#hints.more(this.step.hints);
  }

  edited(): void {
    if (this.#films === this.step.films) return;
    this.#films = this.step.films;
    this.#showBoard(this.#board);
  }

  /** Whether there is a film to show. */
  async #walk(): Promise<boolean> {
    const { editor, python } = this.tools;
    const text = editor.text;
    this.edited();
    tell("plain");
    const reply = await python.ask({ do: "walk", ...taskAtHand(this.step, this.tools) });
    if (!reply || text !== editor.text) return false;
    const { failure, films, failing } = reply;
    if (!failure) this.tools.pass();
    let isTold = false;
    this.#ended = (board) => {
      if (failure && (failing ?? board) === board) editor.mark(failure.line, "failing");
      if (isTold) return;
      isTold = true;
      if (failure) tellFailure(failure);
      else tell("good", ...praiseFor(this.step), ...this.tools.nextButton());
    };
    if (!films?.length) {
      this.#ended(this.#board);
      return false;
    }
    this.#films = films;
    this.#showBoard(failing ?? this.#board);
    return true;
  }

  #showBoard(board: number): void {
    const { editor, projector } = this.tools;
    const hadFocus = part("boards").contains(document.activeElement);
    const buttons = this.#films.map(({ isWon }, number) => {
      const result = isWon === null ? "" : isWon ? " ✓" : " ✗";
      const button = element(
        "button",
        { "aria-pressed": `${number === board}` },
        tr("classroom::Board {number}", { number: number + 1 }) + result,
      );
      button.addEventListener("click", () => this.#showBoard(number));
      return button;
    });
    this.#board = board;
    part("boards").replaceChildren(...(buttons.length > 1 ? buttons : []));
    if (hadFocus) buttons[board]?.focus();
    const film = this.#films[board];
    const audience = { line: (line: number) => editor.mark(line), ended: () => this.#ended(board) };
    editor.mark(0);
    if (film) projector.load(film, film.isWon === null ? null : audience, this.step.pieces);
  }
}
