import { element } from "./dom.js";

/** Words for a screen reader alone. */
export class Announcer {
  readonly element = element("p", { class: "rc-unseen", "aria-live": "polite" });

  /** A new element each time, so that the same words twice are spoken twice. */
  say(words: string, evenIfSame: boolean): void {
    if (words && (evenIfSame || words.trim() !== this.element.textContent))
      this.element.replaceChildren(element("span", {}, words.trim()));
  }
}
