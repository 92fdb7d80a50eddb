/** Robots, as the shell sees it. */

import { CAMPAIGN, Game } from "../../api.js";
import type { GameEntry } from "../shell/game-entry.js";
import type { Shell } from "../shell/shell.js";
import type { Command } from "../ui/buttons.js";
import { sprite } from "../ui/pictures.js";
import { showCampaign, showNewGame } from "./menus.js";
import { help } from "./panel/help.js";
import { play } from "./play-screen.js";
import { campaignStars, NAME, scoreTables, unfinishedGame } from "./records.js";

export const robots: GameEntry = {
  name: NAME,
  title: "Robots",
  tagline: "They follow your every step. Make them crash.",
  poster: () => ["robot", "transformer", "player"].map(sprite),
  isUnderway: (shell) => unfinishedGame(shell) !== null,
  menu,
  help,
  scoreTables,
  openLink(shell, link) {
    const game = Game.fromLink(link);
    play(shell, game, { asReplay: game.history.length > 0 });
  },
  openFile: (shell, bytes) => play(shell, Game.fromBytes(bytes)),
};

function menu(shell: Shell): Command[] {
  const kept = unfinishedGame(shell);
  const stars = campaignStars(shell).reduce((sum, count) => sum + count, 0);
  const begin = (deal: () => Game) => () => shell.attempt(() => play(shell, deal()));
  const commands: Command[] = [
    { label: "Play", note: "a new board", press: begin(() => new Game()), strong: !kept },
    {
      label: "Campaign",
      note: `${stars} of ${3 * CAMPAIGN.length} stars`,
      press: () => showCampaign(shell),
    },
    { label: "Daily board", note: "the same for everyone", press: begin(() => Game.daily()) },
    { label: "Choose a game", note: "rules and seed", press: () => showNewGame(shell) },
  ];
  if (!kept) return commands;
  const note = `${kept.title}, move ${kept.history.length + 1}`;
  // Read again when pressed, since another tab may have played on.
  const press = begin(() => unfinishedGame(shell) ?? kept);
  return [{ label: "Continue", note, press, strong: true }, ...commands];
}
