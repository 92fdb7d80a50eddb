/** What the page shows a task with, and what each kind of task must do. */

import type { Editor } from "../editor.js";
import type { Python } from "../python.js";
import type { Task, TaskAtHand, Work } from "../types.js";
import type { Pupil } from "../work/pupil.js";
import type { Keyboard } from "./keyboard.js";
import type { Projector } from "./projector.js";

export interface Tools {
  editor: Editor;
  keyboard: Keyboard;
  pupil: Pupil;
  python: Python;
  projector: Projector;
  /** Notes that the open task's program is right. */
  pass(): void;
  /** A button that opens the next task, if there is one. */
  nextButton(): HTMLElement[];
}

export interface TaskView {
  run(): void;
  check(): void;
  hint(): void;
  /** Only a task whose code can be played has this. */
  play?: (() => void) | undefined;
  /** Only a task whose program can be sent to a friend has this. */
  share?: (() => void) | undefined;
  /** Stops whatever the view runs by itself, apart from the classroom's Python. */
  stop?(): void;
  /** Another task is being opened. */
  close?(): void;
  /** The program has changed, so what is shown of the last one no longer holds. */
  edited(): void;
}

export function taskAtHand(task: Task, { editor, pupil }: Tools): TaskAtHand {
  const work = { ...partFor(task, pupil.work), [task.id]: editor.text };
  return { lesson: task.lesson, exercise: task.name, work };
}

/** Python is given only the work of the task's own lesson. */
export function partFor(task: Task, work: Work): Work {
  const entries = Object.entries(work).filter(([id]) => id.startsWith(`${task.lesson}/`));
  return Object.fromEntries(entries);
}
