import { engine } from "../engine.js";
import type { Action, RulesName, Settings } from "../tables.js";
import type { Name } from "../types.js";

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
    assignFrozen(
      this,
      engine().describeRules(typeof options === "string" ? { rules: options } : options),
    );
  }

  equals(other: Rules): boolean {
    return JSON.stringify(this) === JSON.stringify(other);
  }
}

/** Makes a `Rules` from the plain data that the engine gives. */
export function rulesFromDescription(description: Rules): Rules {
  return assignFrozen(Object.create(Rules.prototype), description);
}

function assignFrozen(rules: Rules, description: Rules): Rules {
  Object.freeze(description.actions);
  Object.freeze(description.settings.robotSteps).forEach(Object.freeze);
  return Object.freeze(Object.assign(rules, description, Object.freeze(description.settings)));
}
