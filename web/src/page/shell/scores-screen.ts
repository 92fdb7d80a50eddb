/** The score tables of the game that is chosen. */

import type { ScoreTable } from "../../api.js";
import { updateButtons } from "../ui/buttons.js";
import { box, element } from "../ui/dom.js";
import { stars } from "../ui/pictures.js";
import { showMenu } from "./menu.js";
import type { Shell } from "./shell.js";

export function showScores(shell: Shell): void {
  showMenu(shell, "SCORES", () => {
    const tables = shell.chosen.scoreTables(shell);
    const empty = `Finish a game of ${shell.chosen.title} without help, and it will be here.`;
    const [tabs, card] = [box("rc-row"), box("rc-card rc-scores", empty)];
    const choose = (chosen: ScoreTable) => {
      card.replaceChildren(tableElement(shell.chosen.title, chosen));
      updateButtons(
        tabs,
        tables.map((table) => ({
          label: table.name,
          on: table === chosen,
          press: () => choose(table),
        })),
      );
    };
    if (tables[0]) choose(tables[0]);
    return [tabs, card];
  });
}

function tableElement(game: string, { name, headings, rows }: ScoreTable): HTMLElement {
  const pictured = (cell: string) => (cell.startsWith("*") ? stars(cell.length) : cell);
  const line = (tag: "th" | "td", cells: (string | Node)[]) =>
    element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  return element(
    "table",
    {},
    element("caption", {}, `${game}: ${name}`),
    element("thead", {}, line("th", headings)),
    element("tbody", {}, ...rows.map((row) => line("td", row.map(pictured)))),
  );
}
