/** The panel's elements: the story, and the compass, buttons, map and figures round it. */

import type { Adventure, Labels, Reply } from "../../../api.js";
import { Announcer } from "../../ui/announcer.js";
import { button, type Command, updateButtons } from "../../ui/buttons.js";
import { box, element, refill } from "../../ui/dom.js";
import { belongings, gauges } from "./character.js";
import { CommandLine } from "./command-line.js";
import { Compass } from "./compass.js";
import { Log } from "./log.js";
import { MapView } from "./map.js";
import { Offers } from "./offers.js";

interface Wiring {
  give(command: string): void;
  history(): string[];
  tools: Command[];
  leave: (() => void) | undefined;
}

/** A small screen shows one of these at a time. */
const PANES = ["actions", "map", "inventory", "tools"] as const;
type Pane = (typeof PANES)[number];

export class Desk {
  readonly root = element("div", { class: "robochase rc-adventure", tabindex: "-1" });
  readonly announcer = new Announcer();
  readonly commandLine: CommandLine;
  readonly #give: (command: string) => void;
  readonly #compass: Compass;
  readonly #offers: Offers;
  readonly #log = new Log();
  readonly #map = new MapView();
  readonly #title = element("h2");
  readonly #gauges = element("dl", { class: "rc-gauges" });
  readonly #belongings = element("section", { class: "rc-belongings", tabindex: "0" });
  readonly #undo = box("rc-undo");
  readonly #restart = box("rc-restart");
  readonly #tabs = box("rc-tabs");
  readonly #grid: HTMLElement;
  #pane: Pane = "actions";

  constructor({ give, history, tools, leave }: Wiring) {
    this.#give = give;
    this.commandLine = new CommandLine(give, history);
    this.#compass = new Compass(give);
    this.#offers = new Offers(give);
    const menu = leave ? [englishButton({ label: "Menu", note: "Esc", press: leave })] : [];
    const panes: Record<Pane, HTMLElement> = {
      actions: this.#offers.element,
      map: this.#map.element,
      inventory: this.#belongings,
      tools: box("rc-tools", this.#restart, ...tools.map(englishButton)),
    };
    for (const pane of PANES) panes[pane].dataset.pane = pane;
    this.#grid = box(
      "rc-desk",
      element("header", {}, this.#title, this.#gauges, ...menu),
      box("rc-prompt", this.commandLine.element, this.#undo),
      this.#log.element,
      this.#compass.element,
      this.#tabs,
      ...Object.values(panes),
    );
    this.root.append(this.#grid, this.announcer.element);
  }

  /** `news` is the one reply since the game was last shown, if that is all that has happened. */
  show(game: Adventure, news?: Reply): void {
    const { labels, compass } = game;
    const rooms = game.map();
    const roomNames = new Set(rooms.map((room) => room.name));
    if (news) this.#log.add(news, roomNames);
    else this.#log.reset(game.log, roomNames);

    this.root.lang = game.language;
    this.#title.textContent = this.#log.element.ariaLabel = game.title;
    this.#gauges.replaceChildren(...gauges(game));
    this.#belongings.ariaLabel = labels.inventory;
    const { carrying, spells, stats } = game;
    refill(this.#belongings, { carrying, spells, stats, labels }, belongings);
    this.commandLine.label(labels.command);
    this.#compass.show(compass, labels);
    this.#offers.show(game);
    this.#map.show(rooms, compass, labels);
    updateButtons(this.#undo, [{ label: labels.undo, press: () => this.#give(labels.undo) }]);
    const restart = { label: labels.restart, press: () => this.#give(labels.restart) };
    updateButtons(this.#restart, [restart]);
    this.#turnTo(game.verdict ? "actions" : this.#pane, labels);
  }

  destroy(): void {
    this.#map.destroy();
    this.root.remove();
  }

  #turnTo(chosen: Pane, labels: Labels): void {
    this.#pane = chosen;
    this.#grid.dataset.showing = chosen;
    const tabs = PANES.map((pane) => ({
      label: pane === "tools" ? "•••" : labels[pane],
      on: pane === chosen,
      press: () => this.#turnTo(pane, labels),
    }));
    updateButtons(this.#tabs, tabs);
    this.#tabs.lastElementChild?.setAttribute("aria-label", "More");
  }
}

function englishButton(command: Command): HTMLButtonElement {
  return Object.assign(button(command), { lang: "en" });
}
