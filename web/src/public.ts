/** The public names, but for the one that starts the engine. */

export { Adventure, type AdventureOptions, WORLDS } from "./adventure/game.js";
export type { CompassPoint, Labels, MapRoom, Reply } from "./adventure/types.js";
export * as art from "./art.js";
export { IllegalMove, SearchLimit, ValueError } from "./errors.js";
export * as bots from "./robots/bots.js";
export { CAMPAIGN, DIRECTIONS, PUZZLES, RULES } from "./robots/constants.js";
export { Game, type GameOptions, loadPack, type Move } from "./robots/game.js";
export { Rules, type RulesOptions } from "./robots/rules.js";
export type { Crash, Step, Turn } from "./robots/turn.js";
export { type AddOptions, Survival, type SurvivalOptions } from "./survival/game.js";
export { Sprite } from "./survival/sprite.js";
export type { SurvivalMode, Tick, WorldObject } from "./survival/types.js";
export type {
  Action,
  Direction,
  Piece,
  RulesName,
  Settings,
  SurvivalAction,
  Way,
  WorldName,
} from "./tables.js";
export type { Position, Result, ScoreTable, Status } from "./types.js";
