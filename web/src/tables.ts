// Generated from the Rust by scripts/generate-stubs. Do not edit.

export type Action =
  | "n"
  | "ne"
  | "e"
  | "se"
  | "s"
  | "sw"
  | "w"
  | "nw"
  | "stay"
  | "teleport"
  | "safe_teleport"
  | "wait";

export type Direction = "n" | "ne" | "e" | "se" | "s" | "sw" | "w" | "nw";

export type Intent = "rest" | "forage" | "flee" | "follow" | "share" | "fight" | "mend";

/**
 * | Piece | In a text board | In `cells` |
 * |---|---|---|
 * | `robot` | `R` | 30 |
 * | `fast_robot` | `F` | 31 |
 * | `empty` | `.` | 0 |
 * | `fence` | `#` | 10 |
 * | `player` | `@` | 20 |
 * | `wreck` | `*` | 35 |
 * | `transformer` | `T` | 40 |
 * | `wall` | `W` | 11 |
 * | `mine` | `M` | 41 |
 * | `crawler` | `C` | 32 |
 * | `knight` | `K` | 33 |
 */
export type Piece =
  | "robot"
  | "fast_robot"
  | "empty"
  | "fence"
  | "player"
  | "wreck"
  | "transformer"
  | "wall"
  | "mine"
  | "crawler"
  | "knight";

export type Protection = "off" | "safe" | "super-safe";

export type RulesName =
  | "easy"
  | "normal"
  | "hard"
  | "bsd"
  | "gnome-classic"
  | "gnome-safe"
  | "robots2"
  | "robots2-easy"
  | "nightmare";

export type SurvivalAction =
  | "pick_up"
  | "eat"
  | "drop"
  | "talk"
  | "build"
  | "wear"
  | "strike"
  | "make"
  | "select_1"
  | "select_2"
  | "select_3"
  | "select_4"
  | "call_night";

export type Way =
  | "north"
  | "south"
  | "east"
  | "west"
  | "up"
  | "down"
  | "northeast"
  | "southwest"
  | "northwest"
  | "southeast"
  | "in"
  | "out";

export type WorldName = "manor" | "house" | "cloak";

/** Every rule that an option can change. */
export interface Settings {
  width: number;
  height: number;
  robots: number;
  fastRobots: number;
  transformers: number;
  winnable: boolean;
  centred: boolean;
  wrecks: boolean;
  push: boolean;
  stay: boolean;
  wait: boolean;
  protection: Protection;
  teleport: boolean;
  teleportInPlace: boolean;
  safeTeleports: number;
  safeTeleportsPerLevel: number;
  safeTeleportPrice: number;
  maxSafeTeleports: number;
  levels: boolean;
  maxRobots: number;
  restartAbove: number;
  waitBonus: number;
  scoreOnPlayer: boolean;
  robotSteps: readonly (readonly [dx: number, dy: number])[];
  walls: number;
  mines: number;
  crawlers: number;
  knights: number;
}

/** The properties of `Game` that list one kind of piece, and that kind. */
export const KINDS = {
  fastRobots: "fast_robot",
  wrecks: "wreck",
  transformers: "transformer",
  walls: "wall",
  mines: "mine",
  crawlers: "crawler",
  knights: "knight",
} as const;
