import { element } from "./dom.js";

const LOW_SHARE = 0.25;

/** A figure for a `dl`. With a `share`, from 0 to 1, it has a bar in a `dl.rc-gauges`. */
export function gauge(label: string, value: string | number, share?: number): HTMLElement {
  const made = element("div", {}, element("dt", {}, label), element("dd", {}, String(value)));
  if (share !== undefined) {
    made.style.setProperty("--level", `${100 * share}%`);
    made.classList.toggle("rc-low", share < LOW_SHARE);
  }
  return made;
}
