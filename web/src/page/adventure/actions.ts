/** A button for each thing that can be done here. All of them are one stop for the Tab key. */

import type { Client, GameView } from "../session/client.js";
import type { AdventureScene } from "../session/protocol.js";
import { moveFocusWithArrows } from "../ui/arrow-focus.js";
import { button, buttonOf, updateButtons } from "../ui/buttons.js";
import { box, element, renderIfChanged } from "../ui/dom.js";
import { banner } from "../ui/pictures.js";
import { type CommandGroup, groupCommands } from "./command-groups.js";

/** A larger group is collapsed behind its prefix, so that a room's special commands stand out. */
const LARGEST_OPEN_GROUP = 3;

export class Actions {
  readonly #banner = box("rc-ending");
  readonly #heading = element("h3");
  readonly #toolbar = element("div", { role: "toolbar" });
  readonly #caption = element("p", { "data-tone": "dim" });
  readonly #endingChoices = box("rc-onward");
  readonly element = box(
    "rc-offers",
    this.#banner,
    this.#heading,
    this.#toolbar,
    this.#endingChoices,
    this.#caption,
  );
  readonly #client: Client;
  #commands: string[] = [];
  #expandedPrefix: string | null = null;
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
    renderIfChanged(this.#banner, ending, banner);
    const endingChoices = choices.filter(({ id }) => isOver && (id === "undo" || id === "restart"));
    updateButtons(
      this.#endingChoices,
      endingChoices.map((choice) => buttonOf(choice, this.#client)),
    );
    const onTheCompass = scene.compass.map((point) => point.command);
    this.#commands = scene.commands.filter((command) => !isOver && !onTheCompass.includes(command));
    if (scene.room !== this.#room || isOver) {
      this.#room = scene.room;
      this.#expandedPrefix = null;
      this.element.scrollTop = 0;
    }
    this.#draw();
  }

  /** The focus stays on its command, or else goes to the one that has taken its place. */
  #draw(): void {
    const before = this.#buttons();
    const focused = before.find((offer) => offer.matches(":focus"));
    renderIfChanged(this.#toolbar, [this.#commands, this.#expandedPrefix], () =>
      groupCommands(this.#commands)
        .sort((a, b) => Number(isCollapsible(a)) - Number(isCollapsible(b)))
        .map((group) => this.#group(group)),
    );
    const after = this.#buttons();
    const same = after.find((offer) => offer.value === focused?.value);
    const nextFocus = same ?? after[focused ? before.indexOf(focused) : 0] ?? after.at(-1);
    this.#makeTabStop(nextFocus);
    if (focused) nextFocus?.focus();
  }

  #buttons(): HTMLButtonElement[] {
    return [...this.#toolbar.querySelectorAll("button")];
  }

  #group(group: CommandGroup): HTMLElement {
    const { prefix, members } = group;
    const buttons = members.map(({ command, ending }) => this.#button(command, ending));
    if (!prefix) return box("rc-family", ...buttons);
    if (!isCollapsible(group)) {
      return box("rc-family", element("span", { "aria-hidden": "true" }, prefix), ...buttons);
    }
    return box(
      "rc-family",
      this.#expandButton(prefix),
      ...(prefix === this.#expandedPrefix ? buttons : []),
    );
  }

  #expandButton(prefix: string): HTMLButtonElement {
    const isExpanded = prefix === this.#expandedPrefix;
    const press = () => {
      this.#expandedPrefix = isExpanded ? null : prefix;
      this.#draw();
      const unfolded = this.#toolbar.querySelector(":has(> [aria-expanded=true])");
      unfolded?.scrollIntoView({ block: "nearest" });
    };
    const label = `${prefix}…`;
    return Object.assign(button({ label, press }), { value: label, ariaExpanded: `${isExpanded}` });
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

function isCollapsible(group: CommandGroup): boolean {
  return group.members.length > LARGEST_OPEN_GROUP;
}
