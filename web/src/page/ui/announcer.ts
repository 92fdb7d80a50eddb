import { element } from "./dom.js";

/** Words for a screen reader alone. */
export class Announcer {
  readonly element = element("p", { class: "rc-unseen", "aria-live": "polite" });

  /** A new element each time, so that the same words twice are spoken twice. */
  say(words: string | null): void {
    if (words) this.element.replaceChildren(element("span", {}, words.trim()));
  }
}
