import type { Intent } from "../tables.js";
import type { Sprite } from "./sprite.js";

export type SurvivalMode = "story" | "endless" | "siege" | "empty";

/** What happened in one tick. */
export interface Tick {
  /** The names of what happened, in order, such as "walked" and "ate". */
  events: string[];
  /** What there is to tell the player, or "". */
  message: string;
}

/** One thing in the world, as it was when it was asked for. */
export interface WorldObject {
  id: number;
  name: string;
  /** The top left of its sprite. */
  x: number;
  y: number;
  sprite: Sprite;
  /** Whether it is drawn over the player. */
  above: boolean;
  /** Whether it blocks the way. */
  solid: boolean;
  data: unknown;
  /** What a villager is doing. */
  intent: Intent | null;
  /** How the player has treated a villager, from -64 to 64. */
  trust: number | null;
}
