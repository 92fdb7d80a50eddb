/**
 * Finished games. Each has a key of its own, written once: local storage has no transactions,
 * so two tabs that both rewrote one list could lose a result.
 */

import type { Shelf } from "./shelf.js";

/** How many results a table shows. */
export const TABLE_ROWS = 10;
const VERSION = 1;
const PREFIX = "score.";

export interface Result {
  game: string;
  /** The score table that the result belongs in. */
  board: string;
  title: string;
  seed: number;
  score: number;
  /** In a real-time game, ticks. */
  moves: number;
  par: number | null;
  stars: number;
  /** The level reached, or the campaign's stage. */
  level: number;
  day: string;
}

export class Scores {
  readonly #shelf: Shelf;

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  add(result: Omit<Result, "day">): void {
    const name = `${PREFIX}${Date.now()}-${Math.random().toString(36).slice(2)}`;
    this.#shelf.write(name, JSON.stringify({ version: VERSION, ...result, day: today() }));
  }

  /** Each table's results, best first, with only the best on each board. */
  tables(game: string): Map<string, Result[]> {
    const results = this.#shelf.names(PREFIX).flatMap((name) => this.#read(name) ?? []);
    const tables = new Map<string, Result[]>();
    const seen = new Set<string>();
    for (const result of results.filter((result) => result.game === game).sort(bestFirst)) {
      const board = JSON.stringify([result.board, result.title, result.seed]);
      if (seen.has(board)) continue;
      seen.add(board);
      const table = tables.get(result.board) ?? [];
      table.push(result);
      tables.set(result.board, table);
    }
    return tables;
  }

  #read(name: string): Result | null {
    const found = parsed(this.#shelf.read(name));
    if (found.version === VERSION && isResult(found)) return found;
    if (typeof found.version === "number" && found.version > VERSION) {
      // Left in place, where the page that wrote it will look for it.
      this.#shelf.notify("Some scores come from a newer robochase. They are kept, but not shown.");
    } else {
      this.#shelf.setAside(name, "A score is damaged.");
    }
    return null;
  }
}

function bestFirst(a: Result, b: Result): number {
  const overPar = ({ moves, par }: Result) => (par === null ? 0 : moves - par);
  return (
    b.stars - a.stars ||
    overPar(a) - overPar(b) ||
    (b.par ?? 0) - (a.par ?? 0) ||
    b.score - a.score ||
    a.moves - b.moves
  );
}

function parsed(text: string | null): Record<string, unknown> {
  try {
    return { ...JSON.parse(text ?? "") };
  } catch {
    return {};
  }
}

function isResult(found: Partial<Record<keyof Result, unknown>>): found is Result {
  const { game, board, title, day, seed, score, moves, par, stars, level } = found;
  return (
    [game, board, title, day].every((value) => typeof value === "string") &&
    [seed, score, moves, par === null ? 0 : par, stars, level].every(Number.isInteger)
  );
}

/** The local date, written as 2027-01-31. */
function today(): string {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}
