/** The story so far, newest first. */

import type { LogEntry } from "../session/protocol.js";
import { box, element } from "../ui/dom.js";

export class Log {
  readonly element = element("ol", { class: "rc-log", reversed: "", tabindex: "0" });
  #shown: string[] = [];

  show(log: LogEntry[], roomNames: Set<string>): void {
    const before = this.#shown;
    const after = log.map((it) => `${it.command}\n${it.story}${it.refusal}`);
    this.#shown = after;
    if (after.length === before.length && after.every((words, at) => words === before[at])) return;
    // Usually one entry has been added, and a long log is too slow to make again.
    const isOneMore = after.slice(1).every((words, at) => words === before[at]);
    const kept = isOneMore ? [...this.element.children].slice(0, log.length - 1) : [];
    for (const gone of [...this.element.children].slice(kept.length)) gone.remove();
    this.element.prepend(
      ...log.slice(0, log.length - kept.length).map((it) => entry(it, roomNames)),
    );
    log.forEach(({ is_old }, at) => {
      this.element.children[at]?.classList.toggle("rc-old", is_old);
    });
    this.element.firstElementChild?.classList.add("rc-arriving");
    this.element.scrollTop = 0;
  }
}

function entry({ command, story, refusal }: LogEntry, roomNames: Set<string>): HTMLElement {
  const echo = command ? [element("p", { class: "rc-echo", dir: "auto" }, command)] : [];
  const paragraphs = (story ? story.split("\n\n") : []).map((words) => paragraph(words, roomNames));
  if (refusal) paragraphs.push(element("p", { class: "rc-refusal", dir: "auto" }, refusal));
  return element("li", {}, box("rc-entry", ...echo, ...paragraphs));
}

/** A room's description begins with its name, which is set in bold. */
function paragraph(words: string, roomNames: Set<string>): HTMLElement {
  const [first = ""] = words.split("\n", 1);
  const opening = roomNames.has(first) ? element("strong", {}, first) : first;
  return element("p", { dir: "auto" }, opening, words.slice(first.length));
}
