/** Tells the player that Python is loading, or why it cannot. */

import { tr } from "../session/language.js";
import { button } from "../ui/buttons.js";
import { box, element } from "../ui/dom.js";

export class PythonStatus {
  readonly element = box("robochase rc-python");
  readonly #progress = element("progress");
  readonly #tryAgain: () => void;

  constructor(tryAgain: () => void) {
    this.#tryAgain = tryAgain;
  }

  showProgress(share: number): void {
    this.#progress.value = share;
    if (this.#progress.isConnected) return;
    this.element.replaceChildren(element("label", {}, tr("Loading Python..."), this.#progress));
  }

  showFailure(text: string, mayTryAgain: boolean): void {
    const failure = element("div", { role: "alert" }, element("p", {}, text));
    if (mayTryAgain) failure.append(button({ label: tr("Try again"), press: this.#tryAgain }));
    this.element.replaceChildren(failure);
  }

  hide(): void {
    this.element.replaceChildren();
  }
}
