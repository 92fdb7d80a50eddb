/** What the page remembers of Adventure: the games in progress, and the results. */

import { Adventure } from "../../api.js";
import type { ScoreTable } from "../shell/game-entry.js";
import type { Shell } from "../shell/shell.js";
import { SaveSlot } from "../storage/saves.js";
import { TABLE_ROWS } from "../storage/scores.js";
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

/** Adds the game to its score table, if it has one and is over. */
export function recordResult(shell: Shell, game: Adventure): void {
  const { table, title, seed, score, turns, status } = game;
  if (!table || status === "playing") return;
  // A win has a star, which puts it above every loss.
  const rank = { stars: status === "won" ? 1 : 0, par: null, level: 0 };
  shell.scores.add({ game: NAME, board: table, title, seed, score, moves: turns, ...rank });
}

export function scoreTables(shell: Shell): ScoreTable[] {
  return [...shell.scores.tables(NAME)]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([name, results]) => ({
      name,
      headings: ["Ending", "Score", "Turns", "Played"],
      rows: results
        .slice(0, TABLE_ROWS)
        .map(({ stars, score, moves, day }) => [
          stars ? "Won" : "Lost",
          `${score}`,
          `${moves}`,
          day,
        ]),
    }));
}
