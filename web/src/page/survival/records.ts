/** What the page remembers of Survival: the game in progress, and the results. */

import { Survival } from "../../api.js";
import type { ScoreTable } from "../shell/game-entry.js";
import type { Shell } from "../shell/shell.js";
import { SaveSlot } from "../storage/saves.js";
import { TABLE_ROWS } from "../storage/scores.js";

export const NAME = "survival";

export function saveSlot(shell: Shell): SaveSlot<Survival> {
  return new SaveSlot(shell.shelf, NAME, (text) => Survival.load(text));
}

export function unfinishedGame(shell: Shell): Survival | null {
  return saveSlot(shell).unfinished();
}

/** Adds the game to its score table, if it has one and is over. */
export function recordResult(shell: Shell, game: Survival): void {
  const { table, title, seed, score, ticks } = game;
  if (!table || game.status === "playing") return;
  const unused = { par: null, stars: 0, level: 0 };
  shell.scores.add({ game: NAME, board: table, title, seed, score, moves: ticks, ...unused });
}

export function scoreTables(shell: Shell): ScoreTable[] {
  return [...shell.scores.tables(NAME)]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([name, results]) => ({
      name,
      headings: ["World", "Score", "Lasted", "Played"],
      rows: results
        .slice(0, TABLE_ROWS)
        .map(({ seed, score, moves, day }) => [`Seed ${seed}`, `${score}`, duration(moves), day]),
    }));
}

function duration(ticks: number): string {
  const seconds = Math.floor(ticks / Survival.TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
