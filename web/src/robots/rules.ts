import { engine } from "../engine.js";
import type { Name } from "../types.js";
import type { Action } from "./turn.js";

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
  protection: "off" | "safe" | "super-safe";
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

export interface RulesOptions extends Partial<Settings> {
  /** The rule set that the other options change. The default is "normal". */
  rules?: Name<RulesName> | Rules;
}

export interface Rules extends Readonly<Settings> {
  /** The rule set's name, or "custom" when a rule has been changed. */
  readonly name: RulesName | "custom";
  /** A line on what makes this rule set special, or "" for custom rules. */
  readonly summary: string;
  /** What the player must do, in a sentence. */
  readonly goal: string;
  /** The actions that these rules have: the directions, and any of the others. */
  readonly actions: readonly Action[];
  /** Whether nothing is left to chance after the deal: there are no teleports and no levels. */
  readonly isPuzzle: boolean;
  /** Every rule. Each is also a property. */
  readonly settings: Readonly<Settings>;
}

/** A rule set: `new Rules({ rules: "hard", robots: 12 })`. Rules never change once made. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the engine supplies every property.
export class Rules {
  constructor(options: RulesOptions | Name<RulesName> = {}) {
    fill(this, engine().describeRules(typeof options === "string" ? { rules: options } : options));
  }

  equals(other: Rules): boolean {
    return JSON.stringify(this) === JSON.stringify(other);
  }
}

/** Rules from the engine's description of them. */
export function described(description: Rules): Rules {
  return fill(Object.create(Rules.prototype), description);
}

function fill(rules: Rules, description: Rules): Rules {
  Object.freeze(description.actions);
  Object.freeze(description.settings.robotSteps).forEach(Object.freeze);
  return Object.freeze(Object.assign(rules, description, Object.freeze(description.settings)));
}
