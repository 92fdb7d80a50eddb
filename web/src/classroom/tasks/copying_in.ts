/** A task is marked with only its own lesson, so a function from an earlier one must be copied in. */

import { element } from "../../page/ui/dom.js";
import { tasks, tr } from "../language.js";
import { tell } from "../report.js";
import type { Task } from "../types.js";
import type { Tools } from "./view.js";

/** Offers to copy the pupil's own function or class of this name, if they have written one. */
export function copyingButtons(name: string, task: Task, tools: Tools): HTMLElement[] {
  const { editor, pupil } = tools;
  const earlier = tasks().slice(0, tasks().indexOf(task));
  const source = earlier.findLast((it) => it.name === name && it.lesson !== task.lesson);
  const text = source && pupil.lastPassed[source.id];
  if (!text || !new RegExp(`^(def|class) ${name}\\b`, "m").test(text)) return [];
  const button = element("button", { class: "main" }, tr("Copy in my {name}", { name }));
  button.addEventListener("click", () => {
    editor.replace(`${text.trimEnd()}\n\n\n${editor.text}`);
    tell("plain", tr("Your {name} is now at the top of the program. Run it again.", { name }));
  });
  return [button];
}
