/** Survival: the world, and the figures, words, slots and buttons round it. */

import type { Client } from "../session/client.js";
import type { Choice, Picture, View } from "../session/view.js";
import { button, buttonOf, updateButtons } from "../ui/buttons.js";
import { box, element, refill } from "../ui/dom.js";
import { gauge } from "../ui/gauge.js";
import type { Panel } from "../ui/panel.js";
import { banner, picture } from "../ui/pictures.js";
import { pad, pressOnTouch, steerBy } from "./pointer.js";
import { WorldView } from "./world.js";

interface Scene {
  is_night: boolean;
  slots: { name: string; picture: Picture | null }[];
  prompt: string;
}

export class SurvivalPanel implements Panel {
  readonly element = box("rc-survival");
  readonly #client: Client;
  readonly #world = new WorldView();
  readonly #title = element("h2");
  readonly #goal = element("p", { class: "rc-goal" });
  readonly #figures = element("dl", { class: "rc-gauges" });
  readonly #pause = box("rc-pause");
  readonly #headline = box("rc-headline");
  readonly #words = element("p");
  readonly #slots = element("ul", { class: "rc-slots", "aria-label": "Inventory" });
  readonly #actions = box("rc-actions");
  readonly #choices = box("rc-rest");
  readonly #grid: HTMLElement;
  readonly #resizes = new ResizeObserver(() => this.#world.draw(this.#client));

  constructor(client: Client) {
    this.#client = client;
    const [world, ring] = [this.#world.element, pad()];
    for (const surface of [world, ring]) steerBy(surface, client);
    world.append(this.#headline);
    const heading = element("header", {}, this.#title, this.#goal, this.#figures, this.#pause);
    const controls = [this.#slots, ring, this.#actions, this.#choices];
    this.#grid = box("rc-dashboard", heading, world, box("rc-words", this.#words), ...controls);
    this.element.append(this.#grid);
    this.#resizes.observe(world);
  }

  show(view: View<Scene>): void {
    const { scene, message } = view;
    const [running, resting] = view.screen === "playing" ? [view.choices, []] : [[], view.choices];
    const words =
      view.screen === "finished"
        ? `${message.text} ${view.caption}`
        : message.text || scene.prompt || view.caption;
    const buttons = (choices: Choice[]) => choices.map((choice) => buttonOf(choice, this.#client));
    refill(this.#title, view.title, (title) => [title]);
    refill(this.#goal, view.subtitle, (goal) => [goal]);
    refill(this.#figures, view.figures, (figures) => figures.map(gauge));
    refill(this.#words, words, () => [words]);
    refill(this.#slots, scene.slots, (slots) => slots.map(slot));
    refill(this.#headline, view.banner, banner);
    refill(this.#pause, running.slice(-1), (pause) => buttons(pause).map(button));
    refill(this.#actions, running.slice(0, -1), (actions) => buttons(actions).map(pressOnTouch));
    updateButtons(this.#choices, buttons(resting));
    this.#words.dataset.tone = message.tone;
    this.#grid.classList.toggle("rc-resting", resting.length > 0);
    this.#world.element.classList.toggle("rc-night", scene.is_night);
    this.#world.draw(this.#client);
  }

  focus(): void {
    this.#world.element.focus({ preventScroll: true });
  }

  destroy(): void {
    this.#resizes.disconnect();
  }
}

function slot(item: Scene["slots"][number]): HTMLElement {
  const name = element("small", {}, item.name);
  return item.picture
    ? element("li", {}, picture(item.picture), name)
    : element("li", { class: "rc-empty" }, name);
}
