/** A function, a class or a whole program to write, which is checked on cases. */

import { element } from "../../page/ui/dom.js";
import { lessonOf, tasks, tr } from "../language.js";
import { part } from "../parts.js";
import { Hints, praiseFor, showLastPrinted, tell, tellFailure } from "../report.js";
import type {
  Exercise,
  Failure,
  Frame,
  Reply,
  Request,
  Task,
  TaskAtHand,
  Typed,
} from "../types.js";
import { SceneView } from "./board.js";
import { ContextView } from "./context_view.js";
import { copyingButtons } from "./copying_in.js";
import { Playing } from "./playing.js";
import { stillScene } from "./scene.js";
import { showTaskText } from "./task_text.js";
import { partFor, type TaskView, type Tools, taskAtHand } from "./view.js";

export class ExerciseView implements TaskView {
  readonly #hints = new Hints();
  readonly #context: ContextView;
  /** Whether the stage has a film, or offers one. It is only true of the text that was run. */
  #hasFilm = false;

  constructor(
    readonly task: Exercise,
    readonly tools: Tools,
  ) {
    showTaskText(task);
    part("work").inert = task.isForDesktop;
    this.#context = new ContextView(tools.editor);
    this.#context.show(lessonOf(task).given);
    this.#clearStage();
  }

  /** A run that reaches its end is followed by a check, as a step's is. */
  async run(): Promise<void> {
    const seed = Math.floor(Math.random() * 2 ** 32);
    this.tools.keyboard.close();
    await this.#runWith(seed, []);
  }

  async check(): Promise<void> {
    this.tools.keyboard.close();
    this.#begin();
    await this.#check();
  }

  hint(): void {
    this.#hints.more(this.task.hints);
  }

  get play(): (() => void) | undefined {
    return this.task.isPlayable ? () => this.#play() : undefined;
  }

  edited(): void {
    this.tools.keyboard.close();
    this.#context.show();
    if (this.#hasFilm) this.#clearStage();
  }

  close(): void {
    part("work").inert = false;
    this.#context.show("");
    this.#clearStage();
  }

  get #atHand(): TaskAtHand {
    return taskAtHand(this.task, this.tools);
  }

  /** A program that asks for a line is run again with it, and with those typed before. */
  async #runWith(seed: number, typed: Typed[]): Promise<void> {
    const { keyboard } = this.tools;
    const run = { do: "run", ...this.#atHand, typed, seed } as const;
    this.#begin();
    const reply = await this.#send({ ...run, filmed: false });
    if (reply?.isAsking) {
      keyboard.ask((next) => this.#runWith(seed, [...typed, next]));
      return;
    }
    keyboard.close();
    if (!reply) return;
    if (typed.length) showLastPrinted();
    if (reply.failure) {
      this.#showFailure(reply.failure, reply.film ? { ...run, filmed: true } : null);
      return;
    }
    const files = Object.entries(reply.written ?? {}).map(([name, text]) =>
      figure(tr("It wrote {name}:", { name }), element("pre", {}, text)),
    );
    part("stage").replaceChildren(...files);
    await this.#check();
  }

  async #check(): Promise<void> {
    const atHand = this.#atHand;
    const right = partFor(this.task, this.tools.pupil.lastPassed);
    const reply = await this.#send({ do: "check", ...atHand, right });
    if (!reply) return;
    const { failure } = reply;
    if (failure) {
      this.#showFailure(
        failure,
        failure.case ? { do: "film", ...atHand, case: failure.case } : null,
      );
      return;
    }
    this.#pass(tasks().filter(({ id }) => reply.spoilt?.includes(id)));
  }

  #pass(spoilt: Task[]): void {
    if (spoilt.includes(this.task)) {
      const why = tr(
        "This works, but only with changes that you have made in another task. Check that task first, and then this one again.",
      );
      tell("warning", why);
      return;
    }
    const { pupil } = this.tools;
    const earlier = pupil.lastPassed[this.task.id];
    // The earlier answer has the code that those tasks need.
    if (spoilt.length && earlier) pupil.keepVersion(this.task.id, earlier, "merge");
    for (const { id } of spoilt) pupil.withdrawPass(id);
    this.tools.pass();
    const notes = spoilt.map(({ title }) =>
      tr("But your task “{title}” used code from this one, and no longer works. Mend it too.", {
        title,
      }),
    );
    tell("good", ...praiseFor(this.task), ...notes, ...this.tools.nextButton());
  }

  async #play(): Promise<void> {
    this.tools.keyboard.close();
    this.#begin();
    const reply = await this.#send({ do: "play", ...this.#atHand });
    if (reply?.failure) this.#showFailure(reply.failure, null);
    if (reply) new Playing(this.tools).begin(reply);
  }

  /** Gives Python a job. It returns null if that is stopped, or if the text has changed since. */
  async #send(request: Request): Promise<Reply | null> {
    const { editor, python } = this.tools;
    const text = editor.text;
    this.#context.mark(0);
    const reply = await python.ask(request);
    if (text !== editor.text) return null;
    if (reply?.context) this.#context.show(reply.context);
    return reply;
  }

  /** `filming` is the request that records the failure, if it can be stepped through. */
  #showFailure(failure: Failure, filming: Request | null): void {
    tellFailure(failure, ...copyingButtons(failure.unknownName ?? "", this.task, this.tools));
    this.#context.mark(failure.line, "failing");
    part("stage").append(...boardsOf(failure));
    if (!filming) return;
    const button = element("button", { class: "main step-through" }, tr("Watch it line by line"));
    button.addEventListener("click", () => this.#stepThrough(filming, failure));
    part("pad").replaceChildren(button);
    this.#hasFilm = true;
  }

  async #stepThrough(filming: Request, failure: Failure): Promise<void> {
    const reply = await this.#send(filming);
    if (!reply?.film) return;
    const { film, text } = reply;
    const caseLines = (text ? text.split("\n") : []).map((it) => element("span", {}, `${it}\n`));
    const line = (number: number, { caseLine }: Frame) => {
      this.#context.mark(number);
      for (const [index, it] of caseLines.entries())
        it.classList.toggle("running", index + 1 === caseLine);
    };
    const last = film.frames.at(-1);
    const ended = () => last?.line === failure.line && this.#context.mark(last.line, "failing");
    part("pad").replaceChildren();
    this.tools.projector.load(film, { line, ended });
    const code = figure(
      tr("The check runs this:"),
      element("pre", { class: "case" }, ...caseLines),
    );
    part("stage").replaceChildren(...boardsOf(failure).slice(0, 1), ...(text ? [code] : []));
    this.tools.projector.seek(1);
    part("film-forward").focus();
  }

  #begin(): void {
    this.#clearStage();
    tell("plain");
  }

  #clearStage(): void {
    this.#hasFilm = false;
    this.tools.projector.unload();
    this.#context.mark(0);
    for (const id of ["boards", "pad", "printed"]) part(id).replaceChildren();
  }
}

function boardsOf(failure: Failure): HTMLElement[] {
  return Object.entries(failure.boards).map(([title, rows]) => {
    const board = new SceneView({ isNumbered: true });
    board.show(stillScene(rows));
    return figure(title, board.element);
  });
}

function figure(title: string, content: HTMLElement): HTMLElement {
  return element("figure", {}, element("figcaption", {}, title), content);
}
