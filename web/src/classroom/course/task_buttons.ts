/** Buttons that open a task and show how it stands, and the header's row of them. */

import { element, renderIfChanged } from "../../page/ui/dom.js";
import { gettextNoop, tr } from "../language.js";
import { part } from "../parts.js";
import type { Task } from "../types.js";
import { star } from "./pictures.js";
import { chapterOf, type Progress, type Standing } from "./progress.js";

/** What a list of tasks shows, and what it does when one is chosen. */
export interface Journey {
  progress: Progress;
  current: Task;
  open(task: Task): void;
}

const LABELS: Record<Standing, string> = {
  open: gettextNoop("{title} (not done yet)"),
  done: gettextNoop("{title} (done)"),
  changed: gettextNoop("{title} (done, and changed since)"),
  desktop: gettextNoop("{title} (on the desktop)"),
};

export function taskButton(task: Task, journey: Journey, ...content: Node[]): HTMLElement {
  const standing = journey.progress.standingOf(task);
  const label = tr(LABELS[standing], { title: task.title });
  const button = element(
    "button",
    { "data-task": task.id, "data-standing": standing, "aria-label": label, title: label },
    ...content,
  );
  if (task === journey.current) button.setAttribute("aria-current", "step");
  button.addEventListener("click", () => journey.open(task));
  return button;
}

/** Shows the open task's chapter in the header, with a star for each of its tasks. */
export function showChapter(journey: Journey): void {
  const { title, tasks } = chapterOf(journey.current);
  const standings = tasks.map((it) => journey.progress.standingOf(it));
  part("chapter").textContent = title;
  renderIfChanged(
    part("tasks"),
    [journey.current.id, journey.current.title, title, standings],
    () => tasks.map((it) => element("li", {}, taskButton(it, journey, star()))),
  );
}
