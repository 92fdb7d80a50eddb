/** The one renderer of menus. It stacks whichever parts a view has. */

import type { ScoreTable } from "../../api.js";
import type { Client } from "../session/client.js";
import { isShortcut } from "../session/keys.js";
import { tr } from "../session/language.js";
import type { Choice, View } from "../session/protocol.js";
import { moveFocusWithArrows } from "../ui/arrow-focus.js";
import { button, buttonOf } from "../ui/buttons.js";
import { box, element, labelled, renderIfChanged } from "../ui/dom.js";
import type { Panel } from "../ui/panel.js";
import { banner, picture, stars } from "../ui/pictures.js";

const TAB_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export class MenuPanel implements Panel {
  readonly element = box("rc-menu");
  readonly #client: Client;
  /** The screens that led here, each with the id of the choice that had the focus. */
  readonly #path: { name: string; focus: string }[] = [];

  constructor(client: Client) {
    this.#client = client;
    this.element.addEventListener("keydown", (event) => this.#switchTabOnArrowKey(event));
    moveFocusWithArrows(this.element);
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
    else this.#path.push({ name: this.#name, focus: "" });
    Object.assign(this.element.dataset, {
      screen: view.screen,
      layout: view.layout,
      game: view.game,
    });
    // Typing changes only the field, which is already right.
    const parts = { ...view, field: view.field?.label, notices: [] };
    renderIfChanged(this.element, parts, () =>
      this.#parts(view).filter((part) => part.hasChildNodes()),
    );
  }

  focus(): void {
    const find = (selector: string) => this.element.querySelector<HTMLElement>(selector);
    const remembered = `[data-id="${CSS.escape(this.#path.at(-1)?.focus ?? "")}"]`;
    const field = matchMedia("(hover: none)").matches ? null : find("input:not([readonly])");
    const defaultButton = find(".rc-strong:not([aria-pressed])");
    const first = find(":is(.rc-choices, .rc-footer) button:not([aria-disabled=true])");
    const chosen = field ?? find(remembered) ?? defaultButton ?? first;
    // The footer is always in view.
    chosen?.focus({ preventScroll: chosen.matches(".rc-footer *") });
  }

  #parts(view: View): HTMLElement[] {
    const buttons = (choices: Choice[]) => choices.map((choice) => this.#button(choice));
    const lessons = view.lessons.map((lesson) =>
      box("rc-card", picture(lesson.picture), element("p", {}, lesson.text)),
    );
    return [
      element("h1", {}, ...banner(view.banner)),
      element("h2", {}, ...(view.title ? [view.title] : [])),
      box("rc-tabs", ...buttons(view.tabs)),
      element("p", { class: "rc-subtitle" }, ...(view.subtitle ? [view.subtitle] : [])),
      ...(view.field ? [this.#field(view.field)] : []),
      box("rc-lessons", ...lessons),
      ...(view.table ? [box("rc-card rc-scores", table(view.title, view.table))] : []),
      ...view.links.map(link),
      box("rc-choices", ...buttons(view.choices)),
      ...[view.message, { text: view.caption, tone: "dim" }]
        .filter(({ text }) => text)
        .map(({ text, tone }) => element("p", { "data-tone": tone }, text)),
      box("rc-footer", ...buttons(view.footer)),
    ];
  }

  #button(choice: Choice): HTMLButtonElement {
    const made = button({ ...buttonOf(choice, this.#client), note: choice.note });
    if (choice.pictures.length > 0) made.prepend(box("rc-scene", ...choice.pictures.map(picture)));
    if (choice.stars !== null) made.append(stars(choice.stars));
    made.dataset.id = choice.id;
    return made;
  }

  #field({ label, placeholder, value, is_number }: NonNullable<View["field"]>): HTMLElement {
    const inputmode = is_number ? "numeric" : "text";
    const input = element("input", {
      placeholder,
      value,
      inputmode,
      autocomplete: "off",
      spellcheck: "false",
    });
    input.addEventListener("input", () => this.#client.send({ do: "type", text: input.value }));
    input.addEventListener("keydown", (event) => {
      const defaultButton = this.element.querySelector<HTMLElement>(".rc-choices .rc-strong");
      if (event.key === "Enter" && !event.repeat) defaultButton?.click();
      else if (event.key === "ArrowDown") defaultButton?.focus();
      else return;
      event.preventDefault();
    });
    return labelled(label, input);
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
export function headlines({ banner, title, subtitle, message, caption }: View): string {
  return [banner.text, title, subtitle, message.text, caption].filter(Boolean).join("\n");
}

function table(title: string, { headings, rows }: ScoreTable): HTMLElement {
  const pictured = (cell: string) => (cell.startsWith("*") ? stars(cell.length) : cell);
  const line = (tag: "th" | "td", cells: (string | Node)[]) =>
    element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  return element(
    "table",
    { "aria-label": title },
    element("thead", {}, line("th", headings)),
    element("tbody", {}, ...rows.map((row) => line("td", row.map(pictured)))),
  );
}

/**
 * Makes a link with a Copy button. If the browser forbids copying, the link is selected instead.
 */
function link({ label, address }: View["links"][number]): HTMLElement {
  const field = element("input", { readonly: "", value: address });
  field.addEventListener("focus", () => field.select());
  const copied = () => copy.firstElementChild?.replaceChildren(tr("Copied"));
  const press = () =>
    (navigator.clipboard?.writeText(address) ?? Promise.reject()).then(copied, () => field.focus());
  const copy: HTMLElement = button({ label: tr("Copy"), press });
  return box("rc-row", labelled(label, field), copy);
}
