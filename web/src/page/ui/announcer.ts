import { element } from "./dom.js";

/** A hidden live region, whose text only a screen reader presents. */
export class Announcer {
  readonly element = element("p", { class: "rc-unseen", "aria-live": "polite" });

  /**
   * Announces `words`. It makes a new element each time, so that a repeated text is spoken again.
   */
  say(words: string, evenIfSame: boolean): void {
    if (words && (evenIfSame || words.trim() !== this.element.textContent))
      this.element.replaceChildren(element("span", {}, words.trim()));
  }
}
