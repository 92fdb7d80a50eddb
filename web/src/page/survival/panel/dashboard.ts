/** The panel's elements: the world, and the figures, words, slots and buttons round it. */

import type { Status, Survival, SurvivalAction } from "../../../api.js";
import { Announcer } from "../../ui/announcer.js";
import { button, type Command, updateButtons } from "../../ui/buttons.js";
import { box, element, refill } from "../../ui/dom.js";
import { gauge } from "../../ui/gauge.js";
import { banner, endBanner } from "../../ui/pictures.js";
import { BLUE } from "../../ui/theme.js";
import { figure } from "../figure.js";
import { ACTIONS } from "./keys.js";
import { pad, pressOnTouch } from "./pointer.js";
import { WorldView } from "./world.js";

/** The figures that run from 100 down to 0, and so have a bar. */
const GAUGES = ["Fullness", "Health"];
const HOW_TO_WALK = matchMedia("(hover: none)").matches
  ? "To walk, press where you want to go."
  : "Walk with WASD or the arrows, or press where you want to go.";

export class Dashboard {
  readonly root = element("div", { class: "robochase rc-survival", tabindex: "-1" });
  readonly world = new WorldView();
  readonly pad = pad();
  readonly announcer = new Announcer();
  readonly #title = element("h2");
  readonly #goal = element("p", { class: "rc-goal" });
  readonly #figures = element("dl", { class: "rc-gauges" });
  readonly #headline = box("rc-headline");
  readonly #message = element("p");
  readonly #slots = element("ul", { class: "rc-slots", "aria-label": "Inventory" });
  readonly #pause: HTMLButtonElement;
  readonly #grid: HTMLElement;
  readonly #actions = box("rc-actions");
  readonly #choices = box("rc-choices");

  constructor(act: (action: SurvivalAction) => void, pause: () => void) {
    this.#pause = button({ label: "Pause", note: "P", press: pause });
    for (const { action, label, letter } of ACTIONS) {
      const press = () => act(action);
      const made = button({ label, note: letter, press });
      pressOnTouch(made, press);
      this.#actions.append(made);
    }
    this.world.element.append(this.#headline);
    const heading = element("header", {}, this.#title, this.#goal, this.#figures, this.#pause);
    const words = box("rc-words", this.#message);
    const controls = [this.#slots, this.pad, this.#actions, this.#choices];
    this.#grid = box("rc-dashboard", heading, this.world.element, words, ...controls);
    this.root.append(this.#grid, this.announcer.element);
  }

  /** With `choices`, the game is at rest, and they take the place of the controls. */
  show(game: Survival, choices: Command[] | null): void {
    const words = game.verdict || game.message || (choices ? HOW_TO_WALK : "");
    refill(this.#title, game.title, (title) => [title]);
    refill(this.#goal, game.goal, (goal) => [goal]);
    refill(this.#figures, game.figures, (figures) => Object.entries(figures).map(reading));
    refill(this.#message, words, () => [words]);
    refill(this.#slots, game.inventory, (items) => items.map(slot));
    const lull = choices && { status: game.status, isNew: game.ticks === 0 };
    refill(this.#headline, lull, (lull) => (lull ? headline(lull.status, lull.isNew) : []));
    this.#message.classList.toggle("rc-bad-news", game.status === "lost");
    this.#grid.classList.toggle("rc-resting", choices !== null);
    this.#pause.disabled = choices !== null;
    updateButtons(this.#choices, choices ?? []);
    this.world.draw(game);
  }
}

function headline(status: Status, isNew: boolean): HTMLElement[] {
  return status === "playing" ? [banner(isNew ? "READY" : "PAUSED", BLUE)] : endBanner(status);
}

function reading([label, value]: [string, number]): HTMLElement {
  return gauge(label, value, GAUGES.includes(label) ? value / 100 : undefined);
}

function slot(item: string | null): HTMLElement {
  if (item === null) return element("li", { class: "rc-empty" }, element("small", {}, "empty"));
  return element("li", {}, figure(item), element("small", {}, item));
}
