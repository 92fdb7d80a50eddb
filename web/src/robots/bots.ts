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

/** Any action that survives this turn. The same game always gets the same choice. */
export function randomSafe(game: Game): Action {
  return engine().randomSafe(rawOf(game)) as Action;
}

/** The safe step that leaves the fewest robots, and of those the one furthest from them. */
export function greedy(game: Game): Action {
  return engine().greedy(rawOf(game)) as Action;
}

/** A shortest win where there is one to find; with levels, a search for the best way on. */
export function expert(game: Game): Action {
  return engine().expert(rawOf(game)) as Action;
}
