/** What the page remembers of Survival: the game in progress, and the results. */

import { type ScoreTable, Survival } from "../../api.js";
import type { Shell } from "../shell/shell.js";
import { SaveSlot } from "../storage/saves.js";

export const NAME = "survival";

export function saveSlot(shell: Shell): SaveSlot<Survival> {
  return new SaveSlot(shell.shelf, NAME, (text) => Survival.load(text));
}

export function unfinishedGame(shell: Shell): Survival | null {
  return saveSlot(shell).unfinished();
}

export function scoreTables(shell: Shell): ScoreTable[] {
  return Survival.scoreTables(shell.scores.results(NAME));
}
