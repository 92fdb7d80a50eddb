/** The story so far, newest first. */

import type { LogEntry, Passage } from "../session/protocol.js";
import { box, element } from "../ui/dom.js";

export class Log {
  readonly element = element("ol", { class: "rc-log", reversed: "", tabindex: "0" });
  #shown: string[] = [];

  show(log: LogEntry[]): void {
    const before = this.#shown;
    const after = log.map((it) => JSON.stringify([it.command, it.passages]));
    this.#shown = after;
    if (after.length === before.length && after.every((words, at) => words === before[at])) return;
    // Usually a few entries have been added, and a long log is too slow to make again.
    const added = countAdded(before, after);
    for (const gone of [...this.element.children].slice(log.length - added)) gone.remove();
    this.element.prepend(...log.slice(0, added).map(entry));
    log.forEach(({ is_old }, at) => {
      this.element.children[at]?.classList.toggle("rc-old", is_old);
    });
    this.element.firstElementChild?.classList.add("rc-arriving");
    this.element.scrollTop = 0;
  }
}

/** Returns how many entries at the top of `after` are new. The others begin `before`. */
function countAdded(before: string[], after: string[]): number {
  const isKept = (_: string, start: number) =>
    after.length - start <= before.length &&
    after.slice(start).every((words, at) => words === before[at]);
  const firstKept = after.findIndex(isKept);
  return firstKept < 0 ? after.length : firstKept;
}

function entry({ command, passages }: LogEntry): HTMLElement {
  const echo = command ? [element("p", { class: "rc-echo", dir: "auto" }, command)] : [];
  return element("li", {}, box("rc-entry", ...echo, ...passages.map(passage)));
}

function passage({ kind, label, text }: Passage): HTMLElement {
  const opening = label ? [element("span", {}, label)] : [];
  const tag = kind === "room" ? "h3" : "p";
  return element(tag, { "data-passage": kind, dir: "auto" }, ...opening, text);
}
