/** A lesson: functions to write, which are checked on cases, and may then play. */

import { element } from "../page/ui/dom.js";
import { SceneView } from "./board.js";
import { gettextNoop, tr } from "./language.js";
import { pad } from "./pad.js";
import { part } from "./parts.js";
import { Hints, prose, tell, tellFailure } from "./report.js";
import { stillScene } from "./scene.js";
import type { Failure, Lesson, Reply } from "./types.js";
import type { TaskView, Tools } from "./view.js";

const HOW = [
  gettextNoop(
    "The task is in the file. Text in triple quotes describes a function, and `>>>` there shows a call and its answer. Write your code under that, with none of the first steps' commands.",
  ),
  gettextNoop(
    "Check tries your functions on many cases. Run runs the file, and shows what it prints.",
  ),
];
const SLIDE_MS = 140;

export class LessonView implements TaskView {
  readonly #hints = new Hints();
  readonly #marks = element("ul", { class: "marks" });
  readonly #playedBoard = new SceneView({ isNumbered: false });
  #passed: Record<string, boolean> | null = null;

  constructor(
    readonly lesson: Lesson,
    readonly tools: Tools,
  ) {
    const desktop = [
      tr("This lesson needs pygame, so it is for the desktop. There, type:"),
      `    robochase lesson start ${lesson.id}`,
    ];
    const how = (lesson.needsPygame ? desktop : HOW.map((it) => tr(it))).flatMap(prose);
    part("text").replaceChildren(element("p", {}, lesson.text), ...how, this.#marks);
    part("known").hidden = true;
    this.#showMarks();
    this.#clearStage();
  }

  async run(): Promise<void> {
    const reply = await this.#ask("run");
    if (!reply || reply.failure) return;
    const silent = tr("It printed nothing: to try a function, print a call of it at the end.");
    const ended = tr("The file ran to its end.");
    tell("plain", part("printed").textContent ? ended : `${ended} ${silent}`);
  }

  async check(): Promise<void> {
    const reply = await this.#ask("check");
    if (!reply?.passed) return;
    this.#passed = reply.passed;
    this.#showMarks();
    if (reply.failure) return;
    this.tools.pass();
    tell("good", reply.praise ?? "", ...this.tools.nextButton());
  }

  async hint(): Promise<void> {
    if (!this.#passed) await this.check();
    const stuck = Object.entries(this.lesson.hints).find(([name]) => !this.#passed?.[name]);
    if (stuck) this.#hints.more(...stuck);
  }

  async play(): Promise<void> {
    const reply = await this.#ask("play");
    if (reply?.film) {
      const ended = () => reply.failure || tell("plain", reply.message ?? "");
      this.tools.projector.load(reply.film, { line() {}, ended });
      this.tools.projector.play();
    } else if (reply?.scene) {
      const buttons = pad((action) => this.#move(action));
      part("stage").replaceChildren(this.#playedBoard.element);
      part("pad").replaceChildren(buttons);
      buttons.focus({ preventScroll: true });
      this.#showTurn(reply);
    }
  }

  edited(): void {
    this.#passed = null;
  }

  async #move(action: string): Promise<void> {
    const { python } = this.tools;
    const reply = python.isBusy ? null : await python.ask({ do: "move", action });
    if (reply) this.#showTurn(reply);
  }

  #showTurn({ failure, scene, message, isWarning }: Reply): void {
    if (scene) this.#playedBoard.show(scene, SLIDE_MS);
    const ending = { playing: "", won: tr("You win!"), lost: tr("Game over.") }[
      scene?.status ?? "playing"
    ];
    const words = [message ?? "", ending && `${ending} ${tr("Press Play for a new board.")}`];
    if (failure) tellFailure(failure);
    else tell(isWarning ? "warning" : "plain", ...words.filter(Boolean));
  }

  /** Gives Python a job, and shows any failure. It returns null if the text has changed since. */
  async #ask(job: "run" | "check" | "play"): Promise<Reply | null> {
    const { editor, python } = this.tools;
    const text = editor.text;
    this.#clearStage();
    editor.mark(0);
    tell("plain");
    const reply = await python.ask({ do: job, lesson: this.lesson.id, text });
    if (text !== editor.text) return null;
    if (reply?.failure) this.#showFailure(reply.failure);
    return reply;
  }

  #showFailure(failure: Failure): void {
    tellFailure(failure);
    this.tools.editor.mark(failure.line, "failing");
    const figures = Object.entries(failure.boards).map(([title, rows]) => {
      const board = new SceneView({ isNumbered: true });
      board.show(stillScene(rows));
      return element("figure", {}, element("figcaption", {}, title), board.element);
    });
    part("stage").replaceChildren(...figures);
  }

  #clearStage(): void {
    this.tools.projector.unload();
    for (const id of ["boards", "pad", "printed"]) part(id).replaceChildren();
  }

  #showMarks(): void {
    const mark = (name: string) => (!this.#passed ? "○" : this.#passed[name] ? "✓" : "✗");
    const names = Object.keys(this.lesson.hints);
    this.#marks.replaceChildren(...names.map((it) => element("li", {}, `${mark(it)} ${it}`)));
  }
}
