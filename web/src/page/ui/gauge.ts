import type { Figure } from "../session/view.js";
import { element } from "./dom.js";

/** A figure for a `dl`. One with a share has a bar in a `dl.rc-gauges`. */
export function gauge({ label, value, share, is_low }: Figure): HTMLElement {
  const made = element("div", {}, element("dt", {}, label), element("dd", {}, value));
  made.style.setProperty("--level", `${100 * (share ?? 0)}%`);
  made.classList.toggle("rc-low", is_low);
  return made;
}
