/** Words for the pupil: hints and feedback. */

import { element } from "../page/ui/dom.js";
import { tr } from "./language.js";
import { part } from "./parts.js";
import { withCode } from "./tasks/prose.js";
import type { Failure, Task } from "./types.js";

export function tell(tone: "plain" | "good" | "warning", ...content: (string | Node)[]): void {
  const nodes = content.map((it) => (typeof it === "string" ? element("p", {}, it) : it));
  part("feedback").dataset.tone = tone;
  part("feedback").replaceChildren(...nodes);
  // It may scroll, which by keyboard needs the focus. A button inside serves as well.
  part("feedback").tabIndex = nodes.length && !part("feedback").querySelector("button") ? 0 : -1;
  if (nodes.length) part("feedback").scrollIntoView({ block: "nearest" });
}

export function praiseFor(task: Task): string[] {
  const isOnBoards = task.kind === "step" && task.films.length > 1;
  const praise = tr("That is right!") + (isOnBoards ? ` ${tr("It wins on every board.")}` : "");
  const more = tr("Your teacher will also try it on cases that you cannot see.");
  return task.hasHiddenCases ? [praise, more] : [praise];
}

export function tellFailure({ parts }: Failure, ...buttons: HTMLElement[]): void {
  const nodes = parts.map(([kind, text]) =>
    kind === "fixed" ? element("pre", {}, text) : element("p", {}, ...withCode(text)),
  );
  // A button comes straight after the first sentence, where it is in view.
  tell("warning", ...nodes.slice(0, 1), ...buttons, ...nodes.slice(1));
}

export function showLastPrinted(): void {
  for (const it of [part("printed"), part("show")]) it.scrollTop = it.scrollHeight;
}

/** Gives one more hint at each asking. */
export class Hints {
  #given = 0;

  constructor() {
    part("hints").replaceChildren();
  }

  more(hints: string[]): void {
    this.#given = Math.min(this.#given + 1, hints.length);
    const heading = this.#given
      ? tr("Hint {level} of {most}", { level: this.#given, most: hints.length })
      : tr("There are no hints");
    const items = hints.slice(0, this.#given).map((hint) => element("li", {}, ...withCode(hint)));
    part("hints").replaceChildren(element("h2", {}, heading), element("ol", {}, ...items));
    part("hints").scrollIntoView({ block: "nearest" });
  }
}
