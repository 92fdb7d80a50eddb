/** Choosing a board: by rules and seed, from a file, or from the campaign. */

import { CAMPAIGN, Game, RULES, ValueError } from "../../api.js";
import { chooseFile } from "../shell/files.js";
import { showMenu } from "../shell/menu.js";
import type { Shell } from "../shell/shell.js";
import { button, buttonGroup } from "../ui/buttons.js";
import { box, element, labelled } from "../ui/dom.js";
import { stars } from "../ui/pictures.js";
import { play } from "./play-screen.js";
import { campaignStars } from "./records.js";

export function showNewGame(shell: Shell): void {
  showMenu(shell, "NEW GAME", () => {
    const seed = element("input", {
      inputmode: "numeric",
      placeholder: "Any seed",
      maxlength: "15",
      autocomplete: "off",
    });
    const choices = Object.entries(RULES).map(([rules, { summary }]) => ({
      label: rules,
      note: summary,
      press: () => shell.attempt(() => play(shell, deal(rules, seed.value.trim()))),
    }));
    return [
      labelled("To play a board that someone shared, type its seed first", seed),
      buttonGroup("rc-rule-sets", choices),
      boardFileRow(shell),
    ];
  });
}

function deal(rules: string, seed: string): Game {
  if (!/^\d*$/.test(seed)) throw new ValueError("A seed is a whole number, such as 7.");
  return new Game(seed ? { rules, seed: Number(seed) } : { rules });
}

/** A text board does not say which rules it is for. */
function boardFileRow(shell: Shell): HTMLElement {
  const rules = element("select", {}, ...Object.keys(RULES).map((name) => new Option(name)));
  rules.value = "normal";
  const open = (bytes: Uint8Array) =>
    shell.attempt(() => play(shell, Game.fromBytes(bytes, { rules: rules.value })));
  return box(
    "rc-row",
    labelled("Rules for your own board", rules),
    button({ label: "Open a board file", press: () => chooseFile(open) }),
  );
}

export function showCampaign(shell: Shell): void {
  showMenu(shell, "CAMPAIGN", () => {
    const won = campaignStars(shell);
    const lastOpen = won.length;
    const tiles = CAMPAIGN.map((name, index) => {
      const stage = index + 1;
      const tile = button({
        label: String(stage),
        note: name,
        strong: stage === lastOpen && !won[index],
        disabled: stage > lastOpen,
        press: () => play(shell, Game.campaign(stage)),
      });
      if (stage <= lastOpen) tile.append(stars(won[index] ?? 0));
      return tile;
    });
    return [box("rc-stages", ...tiles)];
  });
}
