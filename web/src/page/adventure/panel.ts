/** Adventure: the story, and the compass, buttons, map and figures round it. */

import type { Client, GameView } from "../session/client.js";
import { isShortcut } from "../session/keys.js";
import { tr } from "../session/language.js";
import type { AdventureScene, Labels } from "../session/protocol.js";
import { buttonOf, updateButtons } from "../ui/buttons.js";
import { box, element, renderIfChanged } from "../ui/dom.js";
import { gauge } from "../ui/gauge.js";
import type { Panel } from "../ui/panel.js";
import { Actions } from "./actions.js";
import { CommandLine } from "./command-line.js";
import { Compass } from "./compass.js";
import { Log } from "./log.js";
import { MapView } from "./map.js";

/** A small screen shows one of these at a time. */
const PANES = ["actions", "map", "inventory", "tools"] as const;
type Pane = (typeof PANES)[number];

export class AdventurePanel implements Panel {
  readonly element = element("div", { class: "rc-adventure", tabindex: "-1" });
  readonly #client: Client;
  readonly #commandLine: CommandLine;
  readonly #compass: Compass;
  readonly #actions: Actions;
  readonly #log = new Log();
  readonly #map = new MapView();
  readonly #title = element("h2");
  readonly #gauges = element("dl", { class: "rc-gauges" });
  readonly #belongings = element("section", { class: "rc-belongings", tabindex: "0" });
  readonly #menu = element("div", {});
  readonly #undo = box("rc-undo");
  readonly #tools = box("rc-tools");
  readonly #tabs = box("rc-pane-tabs");
  readonly #grid: HTMLElement;
  #pane: Pane = "actions";

  constructor(client: Client) {
    const sendCommand = (text: string) => client.send({ do: "type", text });
    this.#client = client;
    this.#commandLine = new CommandLine(client);
    this.#compass = new Compass(sendCommand);
    this.#actions = new Actions(client);
    const panes: Record<Pane, HTMLElement> = {
      actions: this.#actions.element,
      map: this.#map.element,
      inventory: this.#belongings,
      tools: this.#tools,
    };
    for (const pane of PANES) panes[pane].dataset.pane = pane;
    this.#grid = box(
      "rc-story",
      element("header", {}, this.#title, box("rc-beside-title", this.#gauges, this.#menu)),
      box("rc-prompt", this.#commandLine.element, this.#undo),
      this.#log.element,
      this.#compass.element,
      this.#tabs,
      ...Object.values(panes),
    );
    this.element.append(this.#grid);
    this.element.addEventListener("keydown", (event) => {
      if (/^\S$/u.test(event.key) && !isShortcut(event)) this.#commandLine.element.focus();
    });
  }

  show(view: GameView<AdventureScene>): void {
    const { language, labels, compass, map, log, belongings, stats } = view.scene;
    this.element.lang = language;
    this.#menu.lang = this.#tools.lang = view.language;
    this.#title.textContent = this.#log.element.ariaLabel = view.title;
    this.#log.show(log);
    this.#gauges.replaceChildren(...view.figures.map(gauge));
    this.#belongings.ariaLabel = labels.inventory;
    renderIfChanged(this.#belongings, [belongings, stats], () => [
      ...belongings.flatMap(([label, names]) => [
        element("h3", { "data-tone": "dim" }, label),
        list("rc-items", names),
      ]),
      list(
        "rc-abilities",
        stats.map((stat) => stat.join(" ")),
      ),
    ]);
    this.#commandLine.label(labels.command);
    this.#compass.show(compass, labels);
    this.#actions.show(view);
    this.#map.show(map, compass, labels);
    const places: Record<string, HTMLElement> = { undo: this.#undo, back: this.#menu };
    for (const place of [this.#undo, this.#menu, this.#tools]) {
      const choices = view.choices.filter(({ id }) => (places[id] ?? this.#tools) === place);
      updateButtons(
        place,
        choices.map((choice) => ({ ...buttonOf(choice, this.#client), isStrong: false })),
      );
    }
    const usual = view.screen === "finished" ? "actions" : this.#pane;
    this.#showPane(this.#client.asksForMap ? "map" : usual, labels);
    // A phone's keyboard would cover the map.
    if (this.#client.asksForMap) this.focus();
  }

  focus(): void {
    // On a touch screen, the command line would raise a keyboard over the story.
    if (matchMedia("(pointer: coarse)").matches) this.element.focus();
    else this.#commandLine.element.focus();
  }

  destroy(): void {
    this.#map.destroy();
  }

  #showPane(chosen: Pane, labels: Labels): void {
    this.#pane = chosen;
    this.#grid.dataset.showing = chosen;
    const tabs = PANES.map((pane) => ({
      label: pane === "tools" ? "•••" : labels[pane],
      isOn: pane === chosen,
      press: () => this.#showPane(pane, labels),
    }));
    updateButtons(this.#tabs, tabs);
    this.#tabs.lastElementChild?.setAttribute("aria-label", tr("More"));
  }
}

function list(classes: string, names: string[]): HTMLElement {
  return element("ul", { class: classes }, ...names.map((name) => element("li", {}, name)));
}
