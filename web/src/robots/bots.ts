/** Players that need no person. A bot is any function from a game to an action. */

import { engine } from "../engine.js";
import { type Game, rawOf } from "./game.js";
import type { Action } from "./turn.js";

export {
  type Bot,
  type EvaluateOptions,
  evaluate,
  type GameRecord,
  type Report,
} from "./evaluate.js";

/**
 * Any action that survives this turn. With no `rng`, the same game always gets the same choice.
 * For rollouts that differ, give a function such as `Math.random`.
 */
export function randomSafe(game: Game, rng?: () => number): Action {
  // `games.map(randomSafe)` gives an index here.
  const chance = typeof rng === "function" ? rng() * 2 ** 32 : undefined;
  return engine().randomSafe(rawOf(game), chance) as Action;
}

/** The safe step that leaves the fewest robots, and of those the one furthest from them. */
export function greedy(game: Game): Action {
  return engine().greedy(rawOf(game)) as Action;
}

/** A shortest win where there is one to find; with levels, a search for the best way on. */
export function expert(game: Game): Action {
  return engine().expert(rawOf(game)) as Action;
}
