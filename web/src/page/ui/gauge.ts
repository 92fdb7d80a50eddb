import type { Figure } from "../session/protocol.js";
import { element } from "./dom.js";

/** Makes a figure's row for a `dl`. In a `dl.rc-gauges`, a figure with a share also has a bar. */
export function gauge({ label, value, share, is_low }: Figure): HTMLElement {
  // If it must wrap, it does so after the slash, and not inside a number.
  const parts = (value.match(/[^/]*\/|[^/]+/g) ?? []).flatMap((part) => [part, element("wbr")]);
  const made = element("div", {}, element("dt", {}, label), element("dd", {}, ...parts));
  made.style.setProperty("--level", `${100 * (share ?? 0)}%`);
  made.classList.toggle("rc-low", is_low);
  return made;
}
