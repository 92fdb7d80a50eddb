/** The parts that a menu is stacked from. */

import type { Client } from "../session/client.js";
import type { Choice, Field, Table, View } from "../session/protocol.js";
import { button, buttonOf } from "../ui/buttons.js";
import { box, element, labelled, withWholeDates } from "../ui/dom.js";
import { gauge } from "../ui/gauge.js";
import { badge, banner, picture, stars } from "../ui/pictures.js";
import { tint } from "../ui/tint.js";
import { layOutMap } from "./chapter-map.js";
import { linkCard } from "./links.js";

export interface Part {
  /** It is the same for two parts only if they look the same. */
  key: string;
  make(): HTMLElement;
}

/** Lists the parts that `view` has, from the top down. */
export function partsOf(view: View, client: Client): Part[] {
  const row = (name: string, choices: Choice[]) =>
    part(name, choices, () => box(name, ...choices.map((it) => choiceButton(it, client))));
  const words = (name: string, text: string, tone: string) =>
    part(name, text && [text, tone], () => element("p", { class: name, "data-tone": tone }, text));
  const choices = part("choices", view.choices, () => choiceGroup(view, client));
  const hasDefault = [...view.choices, ...view.footer].some((choice) => choice.is_default);
  const links = part("links", view.links, (all) =>
    box("rc-links", ...all.map((link, index) => linkCard(link, index === 0 && !hasDefault))),
  );
  // Typing changes only the field's value, which is already right.
  const typed = part("field", view.field && { ...view.field, value: "" }, (it) =>
    field(it, client),
  );
  const accent = view.colours?.accent;
  return [
    part("banner", view.banner.text && [view.banner, accent], () =>
      element("h1", {}, ...banner(view.banner, accent)),
    ),
    part("title", view.title, (title) => element("h2", {}, title)),
    row("rc-tabs", view.tabs),
    words("rc-subtitle", view.subtitle, "dim"),
    part("picture", view.picture, (it) => box("rc-emblem", picture(it))),
    part("stars", view.stars, (count) => box("rc-award", stars(count))),
    part("badges", view.badges, (all) => element("ul", { class: "rc-badges" }, ...all.map(badge))),
    part("figures", view.figures, (all) =>
      element("dl", { class: "rc-totals" }, ...all.map(gauge)),
    ),
    isFieldOptional(view) ? [] : typed,
    part("lessons", view.lessons, (all) =>
      box(
        "rc-lessons",
        ...all.map((it) => box("rc-card", picture(it.picture), element("p", {}, it.text))),
      ),
    ),
    part("table", view.table, (it) => box("rc-card rc-scores", table(view.title, it))),
    row("rc-toolbar", view.toolbar),
    // Days are part of a result, and so come before the line that shares it.
    ...(view.layout === "weeks" ? [choices, links] : [links, choices]),
    isFieldOptional(view) ? typed : [],
    words("rc-remark", view.message.text, view.message.tone),
    words("rc-caption", view.caption, "dim"),
    row("rc-footer", view.footer),
  ].flat();
}

/** A field beside cards, such as the seed's, is for the few players who want it. */
export function isFieldOptional(view: View): boolean {
  return view.layout === "cards";
}

/** Returns the part that `make` builds from `source`, or none if `source` is empty. */
function part<Source>(
  name: string,
  source: Source | null,
  make: (source: Source) => HTMLElement,
): Part[] {
  if (source === null || source === "" || (Array.isArray(source) && source.length === 0)) return [];
  return [{ key: `${name} ${JSON.stringify(source)}`, make: () => make(source) }];
}

function choiceGroup({ choices, layout }: View, client: Client): HTMLElement {
  const buttons = choices.map((choice) => choiceButton(choice, client));
  const group = box("rc-choices", ...buttons);
  if (layout === "map") {
    const current = choices.findIndex((choice) => choice.is_default);
    layOutMap(group, buttons, current < 0 ? choices.length : current);
  }
  return group;
}

function choiceButton(choice: Choice, client: Client): HTMLButtonElement {
  const made = button({ ...buttonOf(choice, client), note: choice.note });
  if (choice.pictures.length > 0) made.prepend(box("rc-scene", ...choice.pictures.map(picture)));
  if (choice.stars !== null) made.append(stars(choice.stars));
  if (choice.share !== null) {
    const bar = made.appendChild(box("rc-progress"));
    bar.style.setProperty("--level", `${100 * choice.share}%`);
  }
  if (choice.colours) tint(made, choice.colours);
  made.classList.toggle("rc-tinted", choice.colours !== null);
  made.classList.toggle("rc-default", choice.is_default);
  made.dataset.id = choice.id;
  return made;
}

function field({ label, placeholder, is_number }: Field, client: Client): HTMLElement {
  const input = element("input", {
    placeholder,
    inputmode: is_number ? "numeric" : "text",
    autocomplete: "off",
    spellcheck: "false",
  });
  input.addEventListener("input", () => client.send({ do: "type", text: input.value }));
  input.addEventListener("keydown", (event) => {
    const defaultButton = input.closest(".rc-menu")?.querySelector<HTMLElement>(".rc-default");
    if (event.isComposing) return;
    if (event.key === "Enter" && !event.repeat) defaultButton?.click();
    else if (event.key === "ArrowDown") defaultButton?.focus();
    else return;
    event.preventDefault();
  });
  return labelled(label, input);
}

function table(title: string, { headings, rows }: Table): HTMLElement {
  const pictured = (cell: string) =>
    cell.startsWith("*") ? [stars(cell.length)] : withWholeDates(cell);
  const line = (tag: "th" | "td", cells: (string | Node)[][]) =>
    element("tr", {}, ...cells.map((cell) => element(tag, {}, ...cell)));
  return element(
    "table",
    { "aria-label": title },
    element(
      "thead",
      {},
      line(
        "th",
        headings.map((it) => [it]),
      ),
    ),
    element("tbody", {}, ...rows.map((row) => line("td", row.map(pictured)))),
  );
}
