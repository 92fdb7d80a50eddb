/** A button for each thing that can be done here. All of them are one stop for the Tab key. */

import type { Client, GameView } from "../session/client.js";
import type { AdventureScene } from "../session/protocol.js";
import { moveFocusWithArrows } from "../ui/arrow-focus.js";
import { button, buttonOf, updateButtons } from "../ui/buttons.js";
import { box, element, refill } from "../ui/dom.js";
import { banner } from "../ui/pictures.js";
import { type Family, families } from "./families.js";

/** A larger family folds away behind its stem, so that what is special to a room stands out. */
const LARGEST_UNFOLDED = 3;

export class Offers {
  readonly #banner = box("rc-ending");
  readonly #heading = element("h3");
  readonly #toolbar = element("div", { role: "toolbar" });
  readonly #caption = element("p", { "data-tone": "dim" });
  readonly #onward = box("rc-onward");
  readonly element = box(
    "rc-offers",
    this.#banner,
    this.#heading,
    this.#toolbar,
    this.#onward,
    this.#caption,
  );
  readonly #client: Client;
  #commands: string[] = [];
  #unfoldedStem: string | null = null;
  #room = "";

  constructor(client: Client) {
    this.#client = client;
    moveFocusWithArrows(this.#toolbar);
    this.#toolbar.addEventListener("focusin", (event) => this.#makeTabStop(event.target));
  }

  show(view: GameView<AdventureScene>): void {
    const { scene, screen, message, caption, choices, language, banner: ending } = view;
    const isOver = screen === "finished";
    this.#heading.textContent = this.#toolbar.ariaLabel = message.text || scene.labels.actions;
    this.#heading.dataset.tone = isOver ? message.tone : "dim";
    Object.assign(this.#caption, { textContent: caption, lang: language });
    this.element.dataset.status = screen;
    refill(this.#banner, ending, banner);
    const onward = choices.filter(({ id }) => isOver && (id === "undo" || id === "restart"));
    updateButtons(
      this.#onward,
      onward.map((choice) => buttonOf(choice, this.#client)),
    );
    const onTheCompass = scene.compass.map((point) => point.command);
    this.#commands = scene.commands.filter((command) => !isOver && !onTheCompass.includes(command));
    if (scene.room !== this.#room || isOver) {
      this.#room = scene.room;
      this.#unfoldedStem = null;
      this.element.scrollTop = 0;
    }
    this.#draw();
  }

  /** The focus stays on its command, or else goes to the one that has taken its place. */
  #draw(): void {
    const before = this.#buttons();
    const focused = before.find((offer) => offer.matches(":focus"));
    refill(this.#toolbar, [this.#commands, this.#unfoldedStem], () =>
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
    const made = button({ label, press: () => this.#client.send({ do: "type", text: command }) });
    made.value = made.ariaLabel = command;
    return made;
  }

  #makeTabStop(stop: EventTarget | null | undefined): void {
    for (const offer of this.#buttons()) offer.tabIndex = offer === stop ? 0 : -1;
  }
}

function folds(family: Family): boolean {
  return family.members.length > LARGEST_UNFOLDED;
}
