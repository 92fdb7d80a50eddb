/** What the page remembers of Robots: the game in progress, and the results. */

import { Game, type ScoreTable } from "../../api.js";
import type { Shell } from "../shell/shell.js";
import { SaveSlot } from "../storage/saves.js";

export const NAME = "robots";

export function saveSlot(shell: Shell): SaveSlot<Game> {
  return new SaveSlot(shell.shelf, NAME, (text) => Game.load(text));
}

export function unfinishedGame(shell: Shell): Game | null {
  const game = saveSlot(shell).unfinished();
  return game && game.history.length > 0 ? game : null;
}

export function scoreTables(shell: Shell): ScoreTable[] {
  return Game.scoreTables(shell.scores.results(NAME));
}

/** The most stars won on each stage that is open. */
export function campaignStars(shell: Shell): number[] {
  return Game.campaignStars(shell.scores.results(NAME));
}
