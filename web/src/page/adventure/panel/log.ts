/** The story so far, newest first. Which entries are grey is left to the style sheet. */

import type { Reply } from "../../../api.js";
import { box, element } from "../../ui/dom.js";

/** As many as a save holds. */
const MOST_ENTRIES = 1000;

export class Log {
  readonly element = element("ol", { class: "rc-log", reversed: "", tabindex: "0" });

  reset(replies: Reply[], roomNames: Set<string>): void {
    const entries = replies.map((reply) => entry(reply, roomNames));
    this.element.replaceChildren(...entries.reverse());
    this.#presentNewest();
  }

  add(reply: Reply, roomNames: Set<string>): void {
    this.element.prepend(entry(reply, roomNames));
    this.element.children[MOST_ENTRIES]?.remove();
    this.#presentNewest();
  }

  #presentNewest(): void {
    this.element.firstElementChild?.classList.add("rc-arriving");
    this.element.scrollTop = 0;
  }
}

function entry({ command, text, ok }: Reply, roomNames: Set<string>): HTMLElement {
  const echo = command ? [element("p", { class: "rc-echo", dir: "auto" }, command)] : [];
  const paragraphs = text.split("\n\n").map((words) => paragraph(words, roomNames));
  return element("li", ok ? {} : { class: "rc-refusal" }, box("rc-entry", ...echo, ...paragraphs));
}

/** A room's description begins with its name, which is set in bold. */
function paragraph(words: string, roomNames: Set<string>): HTMLElement {
  const [first = ""] = words.split("\n", 1);
  const opening = roomNames.has(first) ? element("strong", {}, first) : first;
  return element("p", { dir: "auto" }, opening, words.slice(first.length));
}
