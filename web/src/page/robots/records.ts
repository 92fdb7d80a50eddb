/** What the page remembers of Robots: the game in progress, and the results. */

import { Game, RULES } from "../../api.js";
import type { ScoreTable } from "../shell/game-entry.js";
import type { Shell } from "../shell/shell.js";
import { SaveSlot } from "../storage/saves.js";
import { type Result, TABLE_ROWS } from "../storage/scores.js";
import { stars } from "../ui/pictures.js";

export const NAME = "robots";

export function saveSlot(shell: Shell): SaveSlot<Game> {
  return new SaveSlot(shell.shelf, NAME, (text) => Game.load(text));
}

export function unfinishedGame(shell: Shell): Game | null {
  const game = saveSlot(shell).unfinished();
  return game && game.history.length > 0 ? game : null;
}

/** Adds the game to its score table, if it has one and has just ended in the way that counts. */
export function recordResult(shell: Shell, game: Game): void {
  if (!game.table || game.status !== (game.rules.levels ? "lost" : "won")) return;
  shell.scores.add({
    game: NAME,
    board: game.table,
    title: game.title,
    seed: game.seed,
    score: game.score,
    moves: game.history.length,
    par: game.par,
    stars: game.stars,
    level: game.stage ?? game.level,
  });
}

/** The most stars won on each stage. */
export function campaignStars(shell: Shell): Map<number, number> {
  const results = shell.scores.tables(NAME).get("campaign") ?? [];
  return new Map(results.map((result) => [result.level, result.stars]));
}

export function scoreTables(shell: Shell): ScoreTable[] {
  return [...shell.scores.tables(NAME)]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([name, results]) => (hasLevels(name) ? pointsTable : starsTable)(name, results));
}

function hasLevels(table: string): boolean {
  return Object.entries(RULES).some(([name, rules]) => name === table && rules.levels);
}

function pointsTable(name: string, results: Result[]): ScoreTable {
  const rows = results
    .slice(0, TABLE_ROWS)
    .map(({ seed, score, level, moves, day }) =>
      [`Seed ${seed}`, score, level, moves, day].map(String),
    );
  return { name, headings: ["Board", "Score", "Level", "Moves", "Played"], rows };
}

function starsTable(name: string, results: Result[]): ScoreTable {
  if (name === "campaign") results.sort((a, b) => b.level - a.level);
  if (name === "daily") results.sort((a, b) => b.seed - a.seed);
  const isNamed = name === "campaign" || name === "daily";
  const rows = results
    .slice(0, TABLE_ROWS)
    .map((result) => [
      isNamed ? result.title : `Seed ${result.seed}`,
      stars(result.stars),
      String(result.moves),
      String(result.par ?? "-"),
      result.day,
    ]);
  return { name, headings: ["Board", "Stars", "Moves", "Par", "Played"], rows };
}
