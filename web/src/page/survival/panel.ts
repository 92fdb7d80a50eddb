/** Survival: the world, and the figures, words, slots and buttons round it. */

import type { Client, GameView } from "../session/client.js";
import { tr } from "../session/language.js";
import type { Choice, Slot, SurvivalScene } from "../session/protocol.js";
import { buttonOf, updateButtons } from "../ui/buttons.js";
import { box, element, renderIfChanged } from "../ui/dom.js";
import { gauge } from "../ui/gauge.js";
import type { Panel } from "../ui/panel.js";
import { banner, picture } from "../ui/pictures.js";
import { actionButton, pad, pressOnTouch, steerBy } from "./pointer.js";
import { WorldView } from "./world.js";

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
  readonly #slots = element("ul", { class: "rc-slots", "aria-label": tr("Inventory") });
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

  show(view: GameView<SurvivalScene>): void {
    const { scene, message } = view;
    const isPlaying = view.screen === "playing";
    const running = isPlaying ? view.choices : [];
    const resting = isPlaying ? [] : view.choices;
    const client = this.#client;
    const advice = scene.is_warning ? scene.prompt : view.caption || scene.prompt;
    const lines = [message, { text: advice, tone: scene.is_warning ? "warning" : "advice" }];
    const action = (choice: Choice) => actionButton(choice, client);
    renderIfChanged(this.#title, view.title, (title) => [title]);
    renderIfChanged(this.#goal, view.subtitle, (goal) => [goal]);
    renderIfChanged(this.#figures, view.figures, (figures) => figures.map(gauge));
    renderIfChanged(this.#words, lines, () => lines.filter(({ text }) => text).map(line));
    renderIfChanged(this.#slots, scene.slots, (slots) => slots.map((item) => slot(item, client)));
    renderIfChanged(this.#headline, view.banner, banner);
    renderIfChanged(this.#pause, running.slice(-1), (pause) => pause.map(action));
    renderIfChanged(this.#actions, running.slice(0, -1), (actions) => actions.map(action));
    updateButtons(
      this.#choices,
      resting.map((choice) => buttonOf(choice, client)),
    );
    this.#grid.classList.toggle("rc-resting", resting.length > 0);
    this.#title.dataset.phase = scene.lighting.phase;
    this.#world.show(scene, client);
  }

  focus(): void {
    this.#world.element.focus({ preventScroll: true });
  }

  destroy(): void {
    this.#resizes.disconnect();
  }
}

function line({ text, tone }: { text: string; tone: string }): HTMLElement {
  return element("span", { "data-tone": tone }, text);
}

function slot(item: Slot, client: Client): HTMLElement {
  const name = element("small", {}, item.name);
  if (!item.picture) return element("li", { class: "rc-empty" }, name);
  const attributes = { type: "button", "aria-pressed": String(item.is_selected) };
  const select = element("button", attributes, picture(item.picture), name);
  return element("li", {}, pressOnTouch(select, item.id, client));
}
