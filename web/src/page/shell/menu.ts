/** The one renderer of menus. It stacks whichever parts a view has. */

import type { Client } from "../session/client.js";
import { hasOnlyTouch, isShortcut } from "../session/keys.js";
import type { View } from "../session/protocol.js";
import { moveFocusWithArrows } from "../ui/arrow-focus.js";
import { box } from "../ui/dom.js";
import type { Panel } from "../ui/panel.js";
import { isFieldOptional, partsOf } from "./menu-parts.js";

const TAB_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
const READING_MATTER = ".rc-lessons, .rc-scores, .rc-links, .rc-emblem, .rc-award";

export class MenuPanel implements Panel {
  readonly element = box("rc-menu");
  readonly #client: Client;
  /** The screens that led here, each with the id of the choice that had the focus. */
  readonly #path: { name: string; focus: string }[] = [];
  #parts = new Map<string, HTMLElement>();
  #page = "";
  /** True if the last view opened a new page. */
  #isFresh = true;

  constructor(client: Client) {
    this.#client = client;
    this.element.addEventListener("keydown", (event) => this.#switchTabOnArrowKey(event));
    this.element.addEventListener("keydown", (event) => {
      // A number can be typed without first going to its field.
      const isDigit = /^\d$/.test(event.key) && !isShortcut(event);
      if (isDigit && client.view.field?.is_number) this.element.querySelector("input")?.focus();
    });
    moveFocusWithArrows(this.element, () => client.view.layout !== "list");
    this.element.addEventListener("focusin", ({ target }) => {
      const [here, focused] = [this.#path.at(-1), target as HTMLElement];
      if (here && !focused.closest(".rc-tabs")) here.focus = focused.dataset.id ?? "";
    });
  }

  get #name(): string {
    return `${this.#client.view.screen} ${this.#client.view.game}`;
  }

  show(view: View): void {
    // The focus is remembered only for the screens that Back returns to. A screen that is opened
    // again starts on its default.
    const depth = this.#path.findIndex(({ name }) => name === this.#name);
    if (depth >= 0) this.#path.length = depth + 1;
    else if (this.#client.wentBack) this.#path.splice(0, Infinity, { name: this.#name, focus: "" });
    else this.#path.push({ name: this.#name, focus: "" });
    Object.assign(this.element.dataset, {
      screen: view.screen,
      layout: view.layout,
      game: view.game,
    });
    this.#render(view);
    // The toolbar acts on the board that is on, which may have been added or moved out of view.
    if (view.layout === "boards") {
      this.element.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
    }
    const input = this.element.querySelector("input");
    if (input && view.field && input.value !== view.field.value) input.value = view.field.value;
  }

  focus(): void {
    const find = (selector: string) => this.element.querySelector<HTMLElement>(selector);
    const remembered = find(`[data-id="${CSS.escape(this.#path.at(-1)?.focus ?? "")}"]`);
    // A phone's keyboard would hide the other choices, if there are any.
    const hidesChoices = hasOnlyTouch() && this.#client.view.choices.length > 1;
    const field =
      hidesChoices || isFieldOptional(this.#client.view)
        ? null
        : this.element.querySelector("input");
    const first = find(":is(.rc-choices, .rc-footer) button:not([aria-disabled=true])");
    const copy = find(".rc-links button");
    const chosen = field ?? remembered ?? find(".rc-default") ?? copy ?? first;
    chosen?.focus({ preventScroll: true });
    field?.select();
    // What there is to read is read from the top, and the footer is always in view.
    const startsWithReading = this.#isFresh && find(READING_MATTER) !== null;
    if (!startsWithReading && !chosen?.matches(".rc-footer *")) {
      chosen?.scrollIntoView({ block: this.#isFresh ? "center" : "nearest" });
    }
  }

  /** Parts that have not changed stay in place, so that a field keeps its caret and its keyboard. */
  #render(view: View): void {
    const page = pageOf(view);
    this.#isFresh = page !== this.#page;
    this.#page = page;
    const before = this.#isFresh ? undefined : this.#parts;
    const parts = partsOf(view, this.#client);
    this.#parts = new Map(parts.map(({ key, make }) => [key, before?.get(key) ?? make()]));
    const wanted: Element[] = [...this.#parts.values()];
    for (const child of [...this.element.children]) if (!wanted.includes(child)) child.remove();
    wanted.forEach((part, index) => {
      if (!part.parentNode) this.element.insertBefore(part, this.element.children[index] ?? null);
    });
    if (this.#isFresh) this.element.parentElement?.scrollTo(0, 0);
  }

  /** From a list under tabs, Left and Right go to the next tab. */
  #switchTabOnArrowKey(event: KeyboardEvent): void {
    const [{ tabs, layout }, step] = [this.#client.view, TAB_STEPS[event.key]];
    const isInList =
      layout === "list" && (event.target as Element).closest(".rc-choices, .rc-tabs");
    const next = step && tabs.at((tabs.findIndex((tab) => tab.is_on) + step) % tabs.length);
    if (!next || !isInList || isShortcut(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    this.#client.send({ do: "choose", id: next.id });
  }
}

/** Returns the texts that a screen reader would skip, as the focus goes straight to a control. */
export function headlines(view: View): string {
  const { banner, title, subtitle, message, caption } = view;
  const figures = view.figures.map(({ label, value }) => `${label}: ${value}`);
  // Lessons that come with choices must be heard before one is taken. Help is there to be browsed.
  const lessons = view.choices.length > 0 ? view.lessons.map(({ text }) => text) : [];
  return [banner.text, title, subtitle, ...figures, ...lessons, message.text, caption]
    .filter(Boolean)
    .join("\n");
}

/** Returns a text that changes when another menu opens, or this one turns to another page. */
function pageOf({ screen, language, title, field, lessons, table, choices }: View): string {
  const texts = lessons.map((lesson) => lesson.text);
  return JSON.stringify([screen, language, title, field?.label, texts, table, choices[0]?.id]);
}
