/** The player: their figures, and what they have and know. */

import type { Adventure } from "../../../api.js";
import { element } from "../../ui/dom.js";
import { gauge } from "../../ui/gauge.js";

export function gauges(game: Adventure): HTMLElement[] {
  const { labels } = game;
  const bar = (label: string, now: number, most: number) =>
    most > 0 ? [gauge(label, `${now}/${most}`, now / most)] : [];
  return [
    ...bar(labels.health, game.health, game.maxHealth),
    ...bar(labels.mana, game.mana, game.maxMana),
    gauge(labels.score, game.score),
  ];
}

type Belongings = Pick<Adventure, "carrying" | "spells" | "stats" | "labels">;

export function belongings({ carrying, spells, stats, labels }: Belongings): HTMLElement[] {
  const abilities = Object.entries(stats).map(([name, value]) => `${name} ${value}`);
  return [
    element("h3", {}, labels.inventory),
    list("rc-items", carrying),
    ...(spells.length > 0 ? [element("h3", {}, labels.spells), list("rc-spells", spells)] : []),
    ...(abilities.length > 0 ? [list("rc-abilities", abilities)] : []),
  ];
}

function list(classes: string, names: string[]): HTMLElement {
  return element("ul", { class: classes }, ...names.map((name) => element("li", {}, name)));
}
