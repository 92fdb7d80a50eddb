/** The parts of a game's "How to play". */

import { box, element, smallPrint } from "./dom.js";

export function helpSheet(
  lessons: readonly (readonly [picture: HTMLElement, lesson: string])[],
  keys: HTMLElement,
  advice: string,
): HTMLElement {
  const cards = lessons.map(([picture, text]) => box("rc-card", picture, element("p", {}, text)));
  return box("rc-stack", box("rc-lessons", ...cards), keys, smallPrint(advice));
}

export function keyList(keys: readonly (readonly [key: string, meaning: string])[]): HTMLElement {
  const list = keys.map(([key, text]) => element("p", {}, element("kbd", {}, key), ` ${text}`));
  return box("rc-card rc-key-list", ...list);
}
