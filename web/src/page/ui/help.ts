/** The parts of a game's "How to play". */

import { box, element, smallPrint } from "./dom.js";

export function helpSheet(
  lessons: readonly (readonly [picture: HTMLElement, lesson: string])[],
  keys: readonly (readonly [key: string, meaning: string])[],
  advice: string,
): HTMLElement {
  const cards = lessons.map(([picture, text]) => box("rc-card", picture, element("p", {}, text)));
  const list = keys.map(([key, text]) => element("p", {}, element("kbd", {}, key), ` ${text}`));
  return box(
    "rc-stack",
    box("rc-lessons", ...cards),
    box("rc-card rc-key-list", ...list),
    smallPrint(advice),
  );
}
