/** The panel beside the editor, which says what the task is. */

import { element } from "../../page/ui/dom.js";
import { lessonOf, tasks, tr } from "../language.js";
import { part } from "../parts.js";
import type { Task } from "../types.js";
import { prose } from "./prose.js";

export function showTaskText(task: Task): void {
  const { introduction, files } = lessonOf(task);
  const soFar = tasks().slice(0, tasks().indexOf(task) + 1);
  const isFirst = soFar.find((it) => it.lesson === task.lesson) === task;
  const folded = Object.entries(files).map(([name, text]) =>
    foldedAway(name, element("pre", {}, text)),
  );
  if (introduction && !isFirst)
    folded.push(foldedAway(tr("About this chapter"), ...prose(introduction)));
  const opening = isFirst && introduction ? [...prose(introduction), element("hr")] : [];
  part("text").replaceChildren(...desktopNote(task), ...opening, ...prose(task.text), ...folded);
  showWhatIsLearnt(soFar);
}

function desktopNote(task: Task): HTMLElement[] {
  if (!task.isForDesktop) return [];
  return [
    element("p", {}, tr("This lesson needs pygame, so it is for the desktop. There, type:")),
    element("pre", {}, `robochase lesson start ${task.lesson}`),
  ];
}

function foldedAway(title: string, ...content: HTMLElement[]): HTMLElement {
  return element("details", { class: "file" }, element("summary", {}, title), ...content);
}

/** The newest comes first. A board's commands work only on a board, so other tasks leave them out. */
function showWhatIsLearnt(soFar: Task[]): void {
  const isOnBoard = soFar.at(-1)?.kind === "step";
  const known = [...soFar].reverse().flatMap((it) => {
    const useless = it.kind === "step" && !isOnBoard ? it.boardCommands : [];
    return Object.entries(it.teaches).filter(([code]) => !useless.includes(code));
  });
  const terms = known.flatMap(([code, does]) => [element("dt", {}, code), element("dd", {}, does)]);
  part("known").hidden = terms.length === 0;
  part("known-list").replaceChildren(...terms);
}
