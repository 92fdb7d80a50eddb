/** The engine's tables. They are empty until it has started. */

import { engine } from "../engine.js";
import type { Direction, RulesName } from "../tables.js";
import type { Position } from "../types.js";
import { Rules } from "./rules.js";

/** Each rule set, by name. */
export const RULES = {} as Readonly<Record<RulesName, Rules>>;
/** Each direction's `[dx, dy]`, clockwise from north. */
export const DIRECTIONS = {} as Readonly<Record<Direction, Position>>;
/** The names of the campaign's stages. */
export const CAMPAIGN: readonly string[] = [];
/** The puzzles' names, in playing order. */
export const PUZZLES: readonly string[] = [];

interface Tables {
  rules: RulesName[];
  directions: [Direction, Position][];
  campaign: string[];
  puzzles: string[];
}

export function fillConstants(): void {
  const { rules, directions, campaign, puzzles }: Tables = engine().robotsConstants();
  const presets = rules.map((name) => [name, new Rules(name)]);
  const steps = directions.map(([name, step]) => [name, Object.freeze(step)]);
  Object.freeze(Object.assign(RULES, Object.fromEntries(presets)));
  Object.freeze(Object.assign(DIRECTIONS, Object.fromEntries(steps)));
  Object.freeze(Object.assign(CAMPAIGN, campaign));
  Object.freeze(Object.assign(PUZZLES, puzzles));
}
