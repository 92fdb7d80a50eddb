/** What the page remembers of Adventure: the games in progress, and the results. */

import { Adventure, type ScoreTable } from "../../api.js";
import type { Shell } from "../shell/shell.js";
import { SaveSlot } from "../storage/saves.js";
import { ownWorld } from "./own-world.js";

export const NAME = "adventure";

/** A page's own world opens unasked, so it is kept apart, where it replaces no other game. */
export function saveSlot(shell: Shell, game?: Adventure): SaveSlot<Adventure> {
  const name = game && game.source === ownWorld()?.source ? `${NAME}.${game.title}` : NAME;
  return new SaveSlot(shell.shelf, name, (text) => Adventure.load(text));
}

export function unfinishedGame(shell: Shell): Adventure | null {
  return saveSlot(shell).unfinished();
}

/** A game from before the author last changed the world does not count. */
export function unfinishedOwnGame(shell: Shell): Adventure | null {
  const own = ownWorld();
  const kept = own && saveSlot(shell, own).unfinished();
  return kept?.source === own?.source ? kept : null;
}

export function scoreTables(shell: Shell): ScoreTable[] {
  return Adventure.scoreTables(shell.scores.results(NAME));
}
