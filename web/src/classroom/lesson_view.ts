/** A lesson: functions, classes or programs to write, which are checked on cases, and may then play. */

import { element } from "../page/ui/dom.js";
import { SceneView } from "./board.js";
import { gettextNoop, tr } from "./language.js";
import { pad } from "./pad.js";
import { part } from "./parts.js";
import { Hints, prose, showLastPrinted, tell, tellFailure } from "./report.js";
import { stillScene } from "./scene.js";
import type { Failure, Lesson, Reply, Request, Typed } from "./types.js";
import type { TaskView, Tools } from "./view.js";

const HOW = [
  gettextNoop(
    "The task is in the file. Text in triple quotes describes a function, and `>>>` there shows a call and its answer. Write your code under that, with none of the first steps' commands.",
  ),
  gettextNoop(
    "Check tries your functions on many cases. Run runs the file, and shows what it prints.",
  ),
];
const HOW_FOR_PROGRAMS = [
  gettextNoop(
    "A program's task is in the comments. Write the program under them, at the left edge.",
  ),
  gettextNoop(
    "Run runs the program that the cursor is in, and you type its answers. Check types them for you, on many cases.",
  ),
];
const SLIDE_MS = 140;

function howToWork({ hints, programs }: Lesson): string[] {
  const hasDefinitions = Object.keys(hints).length > programs.length;
  const paragraphs = [...(hasDefinitions ? HOW : []), ...(programs.length ? HOW_FOR_PROGRAMS : [])];
  return paragraphs.map((it) => tr(it));
}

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
    const how = (lesson.needsPygame ? desktop : howToWork(lesson)).flatMap(prose);
    const files = Object.entries(lesson.files).map(([name, text]) =>
      element("details", { class: "file" }, element("summary", {}, name), element("pre", {}, text)),
    );
    part("text").replaceChildren(element("p", {}, lesson.text), this.#marks, ...files, ...how);
    part("known").hidden = true;
    this.#showMarks();
    this.#clearStage();
  }

  async run(): Promise<void> {
    const seed = Math.floor(Math.random() * 2 ** 32);
    this.tools.keyboard.close();
    await this.#runWith(this.tools.editor.cursorLine, seed, []);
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

  get play(): (() => void) | undefined {
    return this.lesson.isPlayable ? () => this.#play() : undefined;
  }

  async #play(): Promise<void> {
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
    this.tools.keyboard.close();
  }

  /** A program that asks for a line is run again with it, and with those typed before. */
  async #runWith(line: number, seed: number, typed: Typed[]): Promise<void> {
    const { editor, keyboard } = this.tools;
    const lesson = this.lesson.id;
    const reply = await this.#send({ do: "run", lesson, text: editor.text, line, typed, seed });
    if (reply?.isAsking) {
      keyboard.ask((next) => this.#runWith(line, seed, [...typed, next]));
      return;
    }
    keyboard.close();
    if (reply && typed.length) showLastPrinted();
    if (!reply || reply.failure) return;
    const files = Object.entries(reply.written ?? {}).flatMap(([name, text]) => [
      tr("It wrote {name}:", { name }),
      element("pre", {}, text),
    ]);
    tell("plain", this.#ending(reply.program, files.length > 0), ...files);
  }

  #ending(program: string | undefined, hasWritten: boolean): string {
    if (program) return tr("The program {name} ran to its end.", { name: program });
    const sentences = [tr("The file ran to its end.")];
    if (!part("printed").textContent && !hasWritten)
      sentences.push(tr("It printed nothing: to try a function, print a call of it at the end."));
    if (this.lesson.programs.length)
      sentences.push(tr("Its programs were left out. To run one, put the cursor in it."));
    return sentences.join(" ");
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

  #ask(job: "check" | "play"): Promise<Reply | null> {
    this.tools.keyboard.close();
    return this.#send({ do: job, lesson: this.lesson.id, text: this.tools.editor.text });
  }

  /** Gives Python a job, and shows any failure. It returns null if the text has changed since. */
  async #send(request: Request): Promise<Reply | null> {
    const { editor, python } = this.tools;
    const text = editor.text;
    this.#clearStage();
    editor.mark(0);
    tell("plain");
    const reply = await python.ask(request);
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
