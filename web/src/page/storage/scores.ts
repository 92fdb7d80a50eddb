/**
 * Finished games. Each has a key of its own, written once: local storage has no transactions,
 * so two tabs that both rewrote one list could lose a result.
 */

import { Game, type Result, ValueError } from "../../api.js";
import type { Shelf } from "./shelf.js";

const VERSION = 1;
const PREFIX = "score.";

type Stored = Required<Result> & { game: string };

export class Scores {
  readonly #shelf: Shelf;

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  /** Keeps a game's result, if it has one. */
  record(game: string, result: Result | null): void {
    if (!result) return;
    const name = `${PREFIX}${Date.now()}-${Math.random().toString(36).slice(2)}`;
    this.#shelf.write(name, JSON.stringify({ version: VERSION, game, ...result, day: today() }));
  }

  /** Oldest first. */
  results(game: string): Result[] {
    const names = this.#shelf.names(PREFIX).sort();
    return names.flatMap((name) => this.#read(name) ?? []).filter((each) => each.game === game);
  }

  #read(name: string): Stored | null {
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

function parsed(text: string | null): Record<string, unknown> {
  try {
    return { ...JSON.parse(text ?? "") };
  } catch {
    return {};
  }
}

function isResult(found: Partial<Record<keyof Stored, unknown>>): found is Stored {
  try {
    // The engine is the judge of what a result is, and all games' results have one shape.
    Game.scoreTables([found as Result]);
  } catch (error) {
    if (error instanceof ValueError) return false;
    throw error;
  }
  return typeof found.game === "string";
}

/** The local date, written as 2027-01-31. */
function today(): string {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}
