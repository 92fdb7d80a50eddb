/** The panel's elements: the board, and three cards for the figures, the buttons and the pad. */

import type { Action, Game } from "../../../api.js";
import { Announcer } from "../../ui/announcer.js";
import { updateButtons } from "../../ui/buttons.js";
import { box, element, smallPrint } from "../../ui/dom.js";
import { gauge } from "../../ui/gauge.js";
import { chooseLayout } from "./layout.js";
import type { Display, Mode } from "./mode.js";
import { Pad } from "./pad.js";

const KEY_ADVICE = "Arrows, the keypad and vi keys work too, or click where to go. Shift runs.";

export class Cards {
  readonly root = element("div", { class: "robochase rc-robots", tabindex: "-1" });
  readonly announcer = new Announcer();
  readonly #grid: HTMLElement;
  readonly #title = element("h2");
  readonly #notes = smallPrint("");
  readonly #figures = element("dl", { class: "rc-figures" });
  readonly #message = element("p", { class: "rc-message" });
  readonly #buttons = box("rc-card rc-commands");
  readonly #pad: Pad;
  readonly #padCard: HTMLElement;
  readonly #aside = box("rc-card rc-aside");

  constructor(board: HTMLElement, onMove: (action: Action) => void) {
    const heading = element("header", {}, this.#title, this.#notes);
    const status = box("rc-card rc-status", heading, this.#figures, this.#message);
    this.#pad = new Pad(onMove);
    this.#padCard = box("rc-card rc-moves", this.#pad.element, smallPrint(KEY_ADVICE));
    this.#grid = box("rc-panel", board, status, this.#buttons, this.#padCard, this.#aside);
    this.root.append(this.#grid, this.announcer.element);
  }

  get hasFocus(): boolean {
    return this.root.matches(":focus-within");
  }

  layOut(game: Game, mode: Mode["name"]): void {
    const layout = chooseLayout(this.root.getBoundingClientRect(), game);
    const isCompact = layout === "upright" || layout === "sideways";
    this.#grid.className = `rc-panel rc-${layout} rc-${mode}${isCompact ? " rc-compact" : ""}`;
    this.#grid.style.setProperty("--board-shape", String((game.width + 2) / (game.height + 2)));
  }

  show({ game, message, isWarning, commands, aside, hinted }: Display): void {
    this.#title.textContent = game.title;
    this.#notes.textContent = `Seed ${game.seed}${game.helped ? ", with help" : ""}`;
    this.#figures.replaceChildren(
      ...Object.entries(game.figures).map(([label, value]) => gauge(label, value ?? "-")),
    );
    this.#message.textContent = message;
    this.#message.classList.toggle("rc-warning", isWarning);
    updateButtons(this.#buttons, commands);
    this.#pad.show(game.rules.actions, hinted);
    this.#padCard.hidden = aside !== undefined;
    this.#aside.hidden = aside === undefined;
    if (aside) this.#aside.replaceChildren(aside.picture, element("p", {}, aside.words));
  }
}
