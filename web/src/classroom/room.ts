/** Who is working, and on what. */

import { element } from "../page/ui/dom.js";
import { labelOf } from "./dialogs.js";
import { Editor } from "./editor.js";
import { Keyboard } from "./keyboard.js";
import { tasks, tr } from "./language.js";
import { course, part } from "./parts.js";
import { Projector } from "./projector.js";
import { Pupil } from "./pupil.js";
import { Python } from "./python.js";
import { tell, tellFailure } from "./report.js";
import { attempt, Store } from "./store.js";
import { currentId } from "./task_ids.js";
import { showTasks } from "./task_list.js";
import type { Task } from "./types.js";
import type { TaskView, Tools } from "./view.js";
import { viewOf } from "./views.js";

const TAB_PUPIL = "robochase-classroom.pupil";

export class Room implements Tools {
  readonly store = new Store((isAllKept) => {
    part("unkept").hidden = isAllKept;
  });
  readonly keyboard = new Keyboard();
  readonly projector = new Projector();
  readonly editor = new Editor(
    part("editor"),
    (text) => this.#edited(text),
    (why) => tell("warning", why),
  );
  readonly python = new Python(course.python, {
    loading(share) {
      part("loading").hidden = share === null;
      // The rest of the bar is for starting up.
      part<HTMLProgressElement>("loading-bar").value = (share ?? 1) * 0.9;
    },
    busy(isBusy) {
      part("busy").hidden = !isBusy;
    },
    printed: (text) => part("printed").append(text),
    failed: tellFailure,
  });
  pupil!: Pupil;
  task!: Task;
  view!: TaskView;

  constructor() {
    for (const pupil of Pupil.all(this.store)) pupil.migrate();
    // A change of pupil in another tab does not change this one's.
    const id = attempt(() => sessionStorage.getItem(TAB_PUPIL)) ?? this.store.get("last");
    this.seat(new Pupil(this.store, id ?? undefined), linkedTask());
    this.store.onChangeElsewhere(() => this.refresh());
    addEventListener("hashchange", () => this.open(linkedTask() ?? this.task));
  }

  seat(pupil: Pupil, task?: Task): void {
    this.pupil = pupil;
    attempt(() => sessionStorage.setItem(TAB_PUPIL, pupil.id));
    this.store.set("last", pupil.id);
    this.open(task ?? taskCalled(pupil.place) ?? (tasks()[0] as Task));
  }

  open(task: Task): void {
    this.python.stop();
    this.keyboard.close();
    this.task = task;
    this.pupil.place = task.id;
    history.replaceState(null, "", `#${task.id}`);
    document.title = `${task.title} - ${tr("classroom::robochase classroom")}`;
    document.body.dataset.kind = task.kind;
    part("title").textContent = task.title;
    part("task").scrollTop = 0;
    part("pad").replaceChildren();
    tell("plain");
    const text = this.pupil.textOf(task.id) ?? task.starter;
    this.editor.open(text, placeToType(text));
    this.view?.close?.();
    this.view = viewOf(task, this);
    part("play").hidden = !this.view.play;
    part("share").hidden = !this.view.share;
    this.refresh();
  }

  /** Opens the task that is `by` further on, ready for typing. */
  turn(by: number): void {
    const task = this.#taskAt(by);
    if (task) this.open(task);
    this.editor.focus();
  }

  pass(): void {
    this.pupil.keep(this.task.id, this.editor.text);
    this.pupil.pass(this.task.id);
    this.refresh();
  }

  nextButton(): HTMLElement[] {
    const [next, button] = [this.#taskAt(1), element("button", { class: "main" })];
    button.textContent = tr("classroom::Next: {title}", { title: next?.title ?? "" });
    button.addEventListener("click", () => this.turn(1));
    return next ? [button] : [];
  }

  /** Shows what is stored, which another tab may have changed. */
  refresh(): void {
    const { pupil, task } = this;
    this.editor.replace(pupil.textOf(task.id) ?? this.editor.text);
    part("pupil").textContent = tr("Pupil: {name}", { name: labelOf(pupil) });
    part("restore").hidden = !pupil.changedSincePassing.includes(task.id);
    part<HTMLButtonElement>("previous").disabled = !this.#taskAt(-1);
    part<HTMLButtonElement>("next").disabled = !this.#taskAt(1);
    showTasks(pupil.passed, task);
  }

  #taskAt(by: number): Task | undefined {
    return tasks()[tasks().indexOf(this.task) + by];
  }

  #edited(text: string): void {
    this.pupil.keep(this.task.id, text);
    // The editor cannot be changed while it is telling of a change.
    queueMicrotask(() => {
      this.view.edited();
      this.refresh();
    });
  }
}

export function taskCalled(id: string | null): Task | undefined {
  return tasks().find((task) => task.id === currentId(id ?? ""));
}

/** The end of the first comment that asks for code, or else of the text. */
function placeToType(text: string): number {
  // A teacher's lesson has this comment in English, whatever the page's language.
  const asking = Math.max(
    text.indexOf(`# ${tr("Your code here.")}`),
    text.indexOf("# Your code here."),
  );
  return asking < 0 ? text.length : `${text}\n`.indexOf("\n", asking);
}

function linkedTask(): Task | undefined {
  return taskCalled(attempt(() => decodeURIComponent(location.hash.slice(1))) ?? null);
}
