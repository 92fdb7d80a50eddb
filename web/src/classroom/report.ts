/** Words for the pupil: the task, hints and feedback. */

import { element } from "../page/ui/dom.js";
import { tr } from "./language.js";
import { part } from "./parts.js";
import type { Failure } from "./types.js";

/** An indented paragraph is an example, and `this` is code. */
export function prose(text: string): HTMLElement[] {
  return text
    .trimEnd()
    .split("\n\n")
    .map((paragraph) => {
      if (paragraph.startsWith("    ")) return element("pre", {}, paragraph.replace(/^ {4}/gm, ""));
      return element("p", {}, ...withCode(paragraph));
    });
}

function withCode(text: string): (Node | string)[] {
  return text.split("`").map((it, n) => (n % 2 ? element("code", {}, it) : it));
}

export function tell(tone: "plain" | "good" | "warning", ...content: (string | Node)[]): void {
  const nodes = content.map((it) => (typeof it === "string" ? element("p", {}, it) : it));
  part("feedback").dataset.tone = tone;
  part("feedback").replaceChildren(...nodes);
  // It may scroll, which by keyboard needs the focus. A button inside serves as well.
  part("feedback").tabIndex = nodes.length && !part("feedback").querySelector("button") ? 0 : -1;
  if (nodes.length) part("feedback").scrollIntoView({ block: "nearest" });
}

export function tellFailure({ parts }: Failure): void {
  tell(
    "warning",
    ...parts.map(([kind, text]) => (kind === "fixed" ? element("pre", {}, text) : text)),
  );
}

export function showLastPrinted(): void {
  for (const it of [part("printed"), part("show")]) it.scrollTop = it.scrollHeight;
}

/** Gives one more hint at each asking. */
export class Hints {
  readonly #given = new Map<string, number>();

  constructor() {
    part("hints").replaceChildren();
  }

  more(subject: string, hints: string[]): void {
    const count = Math.min((this.#given.get(subject) ?? 0) + 1, hints.length);
    this.#given.set(subject, count);
    const blanks = { level: count, most: hints.length, name: subject };
    const [alone, named] = count
      ? [tr("Hint {level} of {most}", blanks), tr("Hint {level} of {most} for {name}", blanks)]
      : [tr("There are no hints"), tr("There are no hints for {name}", blanks)];
    const items = hints.slice(0, count).map((hint) => element("li", {}, ...withCode(hint)));
    part("hints").replaceChildren(
      element("h2", {}, subject ? named : alone),
      element("ol", {}, ...items),
    );
    part("hints").scrollIntoView({ block: "nearest" });
  }
}
