/** Players that need no person. A bot is any function from a game to an action. */

import { engine } from "../engine.js";
import type { Action } from "../tables.js";
import { nextSeed } from "./chance.js";
import { type Game, rawOf } from "./game.js";

export {
  type Bot,
  type EvaluateOptions,
  evaluate,
  type GameRecord,
  type Report,
} from "./evaluate.js";

/** Any action that survives this turn. It is chosen by `rng`, or by default by `Math.random`. */
export function randomSafe(game: Game, rng?: () => number): Action {
  // `games.map(randomSafe)` passes an index as `rng`.
  const seed = typeof rng === "function" ? rng() * 2 ** 32 : nextSeed();
  return engine().randomSafe(rawOf(game), seed) as Action;
}

/** The safe step that leaves the fewest robots, and of those the one furthest from them. */
export function greedy(game: Game): Action {
  return engine().greedy(rawOf(game)) as Action;
}

/** A shortest win where there is one to find; with levels, a search for the best way on. */
export function expert(game: Game): Action {
  return engine().expert(rawOf(game)) as Action;
}
