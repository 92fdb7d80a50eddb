/** A button for each thing that can be done here. All of them are one stop for the Tab key. */

import type { Client, GameView } from "../session/client.js";
import type { ActionGroup, ActionSection, AdventureScene } from "../session/protocol.js";
import { moveFocusWithArrows } from "../ui/arrow-focus.js";
import { button, buttonOf, updateButtons } from "../ui/buttons.js";
import { box, element, renderIfChanged } from "../ui/dom.js";
import { banner } from "../ui/pictures.js";

export class Actions {
  readonly #banner = box("rc-ending");
  readonly #verdict = element("h3");
  readonly #toolbar = element("div", { role: "toolbar" });
  readonly #caption = element("p", { "data-tone": "dim" });
  readonly #endingChoices = box("rc-onward");
  readonly element = box(
    "rc-offers",
    this.#banner,
    this.#verdict,
    this.#toolbar,
    this.#endingChoices,
    this.#caption,
  );
  readonly #client: Client;
  #sections: ActionSection[] = [];
  #expandedGroup: string | null = null;
  #room = "";

  constructor(client: Client) {
    this.#client = client;
    moveFocusWithArrows(this.#toolbar);
    this.#toolbar.addEventListener("focusin", (event) => this.#makeTabStop(event.target));
  }

  show(view: GameView<AdventureScene>): void {
    const { scene, screen, message, caption, choices, language, banner: ending } = view;
    const isOver = screen === "finished";
    this.#toolbar.ariaLabel = scene.labels.actions;
    Object.assign(this.#verdict, { textContent: message.text, hidden: !isOver });
    this.#verdict.dataset.tone = message.tone;
    Object.assign(this.#caption, { textContent: caption, lang: language });
    this.element.dataset.status = screen;
    renderIfChanged(this.#banner, ending, banner);
    const endingChoices = choices.filter(({ id }) => isOver && (id === "undo" || id === "restart"));
    updateButtons(
      this.#endingChoices,
      endingChoices.map((choice) => buttonOf(choice, this.#client)),
    );
    this.#sections = scene.actions;
    if (scene.room !== this.#room || isOver) {
      this.#room = scene.room;
      this.#expandedGroup = null;
      this.element.scrollTop = 0;
    }
    this.#draw();
  }

  /** The focus stays on its command, or else goes to the one that has taken its place. */
  #draw(): void {
    const before = this.#buttons();
    const focused = before.find((offer) => offer.matches(":focus"));
    renderIfChanged(this.#toolbar, [this.#sections, this.#expandedGroup], () =>
      this.#sections.map((section, index) => this.#section(section, index)),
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

  #section({ heading, groups }: ActionSection, index: number): HTMLElement {
    return element(
      "div",
      { role: "group", "aria-label": heading },
      element("span", { "aria-hidden": "true" }, heading),
      ...groups.map((group) => this.#group(group, `${index} ${group.prefix}`)),
    );
  }

  /** Two sections may have groups with the same prefix, so each group is known by a `name`. */
  #group({ prefix, is_folded, actions }: ActionGroup, name: string): HTMLElement {
    const buttons = actions.map(({ command, label }) => this.#button(command, label));
    if (!prefix) return box("rc-family", ...buttons);
    if (!is_folded) {
      return box("rc-family", element("span", { "aria-hidden": "true" }, prefix), ...buttons);
    }
    return box(
      "rc-family",
      this.#expandButton(prefix, name),
      ...(name === this.#expandedGroup ? buttons : []),
    );
  }

  #expandButton(prefix: string, name: string): HTMLButtonElement {
    const isExpanded = name === this.#expandedGroup;
    const press = () => {
      this.#expandedGroup = isExpanded ? null : name;
      this.#draw();
      const unfolded = this.#toolbar.querySelector(":has(> [aria-expanded=true])");
      unfolded?.scrollIntoView({ block: "nearest" });
    };
    const label = `${prefix}…`;
    return Object.assign(button({ label, press }), { value: name, ariaExpanded: `${isExpanded}` });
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
