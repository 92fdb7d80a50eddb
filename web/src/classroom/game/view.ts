/** A task whose program is a grid game: Run plays it, and Check is that of any exercise. */

import { element } from "../../page/ui/dom.js";
import { lessonOf, tasks, tr } from "../language.js";
import { part } from "../parts.js";
import { tell } from "../report.js";
import { ExerciseView } from "../tasks/exercise_view.js";
import type { TaskView, Tools } from "../tasks/view.js";
import type { Exercise } from "../types.js";
import { appendPrinted, GameFrame } from "./frame.js";
import { shareGame } from "./sharing.js";

export const FREE_PROJECT = "gamemaker/project";

export function isGame(task: Exercise): boolean {
  return /\bgrid_game\b/.test(task.starter);
}

export class GameView implements TaskView {
  readonly #exercise: ExerciseView;
  readonly #frame: GameFrame;
  /** The lines that the lesson gives, which stand before the pupil's own in the game's file. */
  readonly #given: string;
  #isEditedSinceRun = false;

  constructor(
    readonly task: Exercise,
    readonly tools: Tools,
  ) {
    const { given } = lessonOf(task);
    this.#given = given.trim() ? `${given.trimEnd()}\n\n` : "";
    this.#exercise = new ExerciseView(task, tools);
    this.#frame = new GameFrame({
      started: () => this.#started(),
      printed: (text) => appendPrinted(part("printed"), text),
      failed: (fault, line) => this.#showFault(fault, line),
    });
    part("show").prepend(this.#frame.element);
    if (task.id === FREE_PROJECT) this.#offerLastGame();
  }

  run(): void {
    this.tools.python.stop();
    this.tools.projector.unload();
    this.tools.editor.mark(0);
    for (const id of ["pad", "printed"]) part(id).replaceChildren();
    tell("plain");
    this.#isEditedSinceRun = false;
    void this.#frame.run(this.#file);
  }

  stop(): void {
    if (this.#frame.isRunning) tell("plain", tr("Stopped."));
    this.#frame.stop();
  }

  /** The check needs the game's place, for stepping through a case. */
  check(): void {
    this.#frame.stop();
    void this.#exercise.check();
  }

  hint(): void {
    this.#exercise.hint();
  }

  share(): void {
    void shareGame(this.#file);
  }

  edited(): void {
    this.#isEditedSinceRun = true;
    this.#exercise.edited();
  }

  close(): void {
    this.#frame.close();
    this.#exercise.close();
  }

  get #file(): string {
    return this.#given + this.tools.editor.text;
  }

  #started(): void {
    // A pupil who has gone on typing, or has opened a dialog, keeps the keys.
    if (this.#isEditedSinceRun || document.querySelector("dialog[open]")) return;
    this.#frame.element.scrollIntoView({ block: "nearest" });
    this.#frame.focus();
  }

  #showFault(fault: string, lineInFile: number): void {
    if (this.#isEditedSinceRun) {
      tell("warning", tr("Press Run to play the game with your changes."), fault);
      return;
    }
    const givenLines = this.#given.split("\n").length - 1;
    tell("warning", fault);
    this.tools.editor.mark(lineInFile - givenLines, "failing");
  }

  #offerLastGame(): void {
    const { editor, pupil } = this.tools;
    const last = tasks()[tasks().indexOf(this.task) - 1];
    const text = last && pupil.textOf(last.id);
    if (!last || !text || text === last.starter) return;
    const label = tr("Begin from my game in “{title}”", { title: last.title });
    const button = element("button", { type: "button" }, label);
    button.addEventListener("click", () => {
      pupil.replace(this.task.id, text, "copy");
      editor.replace(text);
      tell("plain", tr("Here is your game. What was here before is under Earlier versions."));
    });
    part("text").prepend(button);
  }
}
