/** A button for each thing that can be done here. All of them are one stop for the Tab key. */

import type { Adventure } from "../../../api.js";
import { moveFocusWithArrows } from "../../ui/arrow-focus.js";
import { button } from "../../ui/buttons.js";
import { box, element, refill } from "../../ui/dom.js";
import { endBanner } from "../../ui/pictures.js";
import { type Family, families } from "./families.js";

/** A larger family folds away behind its stem, so that what is special to a room stands out. */
const LARGEST_UNFOLDED = 3;

export class Offers {
  readonly #banner = box("rc-ending");
  readonly #heading = element("h3");
  readonly #toolbar = element("div", { role: "toolbar" });
  readonly element = box("rc-offers", this.#banner, this.#heading, this.#toolbar);
  readonly #give: (command: string) => void;
  #commands: string[] = [];
  /** Once the game is over, the command to press next. */
  #suggested: string | null = null;
  #unfoldedStem: string | null = null;
  #room = "";
  #lastPressed = "";

  constructor(give: (command: string) => void) {
    this.#give = give;
    moveFocusWithArrows(this.#toolbar);
    this.#toolbar.addEventListener("focusin", (event) => this.#makeTabStop(event.target));
  }

  show(game: Adventure): void {
    this.#heading.textContent = this.#toolbar.ariaLabel = game.verdict || game.labels.actions;
    this.element.dataset.status = game.status;
    // The banner's words are English, and the panel's are the world's.
    refill(this.#banner, /^en\b/i.test(game.language) ? game.status : "playing", endBanner);
    const { restart, undo } = game.labels;
    this.#suggested = { playing: null, won: restart, lost: undo }[game.status];
    const onTheCompass = game.compass.map((point) => point.command);
    this.#commands = game.commands.filter((command) => !onTheCompass.includes(command));
    if (game.room !== this.#room || game.verdict) {
      this.#room = game.room;
      this.#unfoldedStem = null;
      this.element.scrollTop = 0;
    }
    this.#draw();
  }

  /** The focus stays on its command, or else goes to the one that has taken its place. */
  #draw(): void {
    const before = this.#buttons();
    const focused = before.find((offer) => offer.matches(":focus"));
    refill(this.#toolbar, [this.#commands, this.#unfoldedStem, this.#suggested], () =>
      families(this.#commands)
        .sort((a, b) => Number(folds(a)) - Number(folds(b)))
        .map((family) => this.#family(family)),
    );
    const after = this.#buttons();
    const same = after.find((offer) => offer.value === focused?.value);
    const heir = same ?? after[focused ? before.indexOf(focused) : 0] ?? after.at(-1);
    this.#makeTabStop(heir);
    if (focused) heir?.focus();
  }

  #buttons(): HTMLButtonElement[] {
    return [...this.#toolbar.querySelectorAll("button")];
  }

  #family(family: Family): HTMLElement {
    const { stem, members } = family;
    const buttons = members.map(({ command, ending }) => this.#button(command, ending));
    if (!stem) return box("rc-family", ...buttons);
    if (!folds(family)) {
      return box("rc-family", element("span", { "aria-hidden": "true" }, stem), ...buttons);
    }
    return box("rc-family", this.#fold(stem), ...(stem === this.#unfoldedStem ? buttons : []));
  }

  #fold(stem: string): HTMLButtonElement {
    const isUnfolded = stem === this.#unfoldedStem;
    const press = () => {
      this.#unfoldedStem = isUnfolded ? null : stem;
      this.#draw();
      const unfolded = this.#toolbar.querySelector(":has(> [aria-expanded=true])");
      unfolded?.scrollIntoView({ block: "nearest" });
    };
    const label = `${stem}…`;
    return Object.assign(button({ label, press }), { value: label, ariaExpanded: `${isUnfolded}` });
  }

  #button(command: string, label: string): HTMLButtonElement {
    const press = () => {
      this.#lastPressed = command;
      this.#give(command);
    };
    const made = button({ label, press, strong: command === this.#suggested });
    made.value = made.ariaLabel = command;
    // The second half of a double click may find another command under the pointer.
    made.onclick = (event) => {
      if (event.detail < 2 || command === this.#lastPressed) press();
    };
    return made;
  }

  #makeTabStop(stop: EventTarget | null | undefined): void {
    for (const offer of this.#buttons()) offer.tabIndex = offer === stop ? 0 : -1;
  }
}

function folds(family: Family): boolean {
  return family.members.length > LARGEST_UNFOLDED;
}
