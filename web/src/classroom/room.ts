/** Who is working, and on what. */

import { element } from "../page/ui/dom.js";
import { celebrate, endCelebration, keepFromPointer } from "./course/celebration.js";
import { CourseMap } from "./course/map.js";
import { chapterOf, neighbour, Progress } from "./course/progress.js";
import { type Journey, showChapter } from "./course/task_buttons.js";
import { Editor } from "./editor.js";
import { isGameLink } from "./game/link.js";
import { tasks, tr } from "./language.js";
import { course, part } from "./parts.js";
import { Python } from "./python.js";
import { tell, tellFailure } from "./report.js";
import { attempt, Store } from "./store.js";
import { currentId } from "./task_ids.js";
import { Keyboard } from "./tasks/keyboard.js";
import { outdateFeedback } from "./tasks/old_feedback.js";
import { Projector } from "./tasks/projector.js";
import type { TaskView, Tools } from "./tasks/view.js";
import { viewOf } from "./tasks/views.js";
import type { Task } from "./types.js";
import { labelOf } from "./work/dialogs.js";
import { Pupil } from "./work/pupil.js";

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
  readonly #map = new CourseMap();
  /** The ids of tasks that finished a chapter, until the pupil is told. */
  readonly #uncelebrated = new Set<string>();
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
    this.#uncelebrated.clear();
    attempt(() => sessionStorage.setItem(TAB_PUPIL, pupil.id));
    this.store.set("last", pupil.id);
    this.open(task ?? taskCalled(pupil.place) ?? (tasks()[0] as Task));
  }

  open(task: Task): void {
    this.python.stop();
    this.keyboard.close();
    this.task = task;
    this.pupil.place = task.id;
    // A friend's game keeps the address while it is shown, so that it survives a reload.
    if (!isGameLink(location.hash)) history.replaceState(null, "", `#${task.id}`);
    document.title = `${task.title} - ${tr("classroom::robochase classroom")}`;
    document.body.dataset.kind = task.kind;
    part("title").textContent = task.title;
    part("task").scrollTop = 0;
    part("pad").replaceChildren();
    endCelebration();
    tell("plain");
    const text = this.pupil.textOf(task.id) ?? task.starter;
    this.editor.open(text, placeToType(text));
    this.view?.close?.();
    this.view = viewOf(task, this);
    part("play").hidden = !this.view.play;
    part("share").hidden = !this.view.share;
    this.refresh();
  }

  /** Opens a task that the pupil chose, ready for typing. */
  goTo(task: Task): void {
    this.open(task);
    this.focusEditor();
  }

  turn(direction: 1 | -1): void {
    this.goTo(neighbour(this.task, direction) ?? this.task);
  }

  focusEditor(): void {
    // On a tablet, focus would raise the keyboard over the task.
    const canType = matchMedia("(hover: hover)").matches && !part("work").inert;
    if (canType) this.editor.focus();
    else part("task").focus();
  }

  showMap(): void {
    this.#map.show(this.#journey());
  }

  pass(): void {
    const isChapterFinished = () => new Progress(this.pupil).hasFinished(chapterOf(this.task));
    const wasFinished = isChapterFinished();
    this.pupil.keep(this.task.id, this.editor.text);
    this.pupil.pass(this.task.id);
    if (!wasFinished && isChapterFinished()) this.#uncelebrated.add(this.task.id);
    this.refresh();
  }

  /** A view asks for this as it gives its praise, which is the moment to celebrate a chapter. */
  nextButton(): HTMLElement[] {
    if (!this.#uncelebrated.delete(this.task.id)) return [this.#buttonTo(neighbour(this.task, 1))];
    celebrate(chapterOf(this.task));
    const button = this.#buttonTo(new Progress(this.pupil).nextFrom(this.task));
    keepFromPointer(button);
    return [button];
  }

  /** Shows what is stored, which another tab may have changed. */
  refresh(): void {
    const { pupil, task } = this;
    this.editor.replace(pupil.textOf(task.id) ?? this.editor.text);
    part("pupil").textContent = tr("Pupil: {name}", { name: labelOf(pupil) });
    part("restore").classList.toggle("away", !pupil.changedSincePassing.includes(task.id));
    part<HTMLButtonElement>("previous").disabled = !neighbour(task, -1);
    part<HTMLButtonElement>("next").disabled = !neighbour(task, 1);
    showChapter(this.#journey());
  }

  #journey(): Journey {
    return { progress: new Progress(this.pupil), current: this.task, open: (it) => this.goTo(it) };
  }

  /** With no task to go on to, the way on is the map. */
  #buttonTo(next: Task | undefined): HTMLElement {
    const label = next ? tr("classroom::Next: {title}", { title: next.title }) : tr("See the map");
    const button = element("button", { class: "main" }, label);
    button.addEventListener("click", () => (next ? this.goTo(next) : this.showMap()));
    return button;
  }

  #edited(text: string): void {
    this.pupil.keep(this.task.id, text);
    // This is not put off, since whoever replaced the program may be about to say why.
    outdateFeedback();
    // A pupil who works on needs the task's text again.
    endCelebration();
    // The editor cannot be changed while it is telling of a change.
    queueMicrotask(() => {
      this.view.edited();
      this.refresh();
    });
  }
}

/** A lesson's name stands for its first task. */
export function taskCalled(id: string | null): Task | undefined {
  return tasks().find((task) => task.id === currentId(id ?? "") || task.lesson === id);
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
