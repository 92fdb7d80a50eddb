import type { Action, Piece } from "../tables.js";
import type { Position, Status } from "../types.js";

/** What happened in one turn: all that an animation needs. */
export interface Turn {
  action: Action;
  /** Where the player stood before. */
  start: Position;
  /** Where the player went. */
  end: Position;
  /** Where the wreck that stood on `end` was pushed to. */
  pushed: Position | null;
  /** Whether the last robot was destroyed. Under rules with levels, the next is then dealt. */
  cleared: boolean;
  /** The robots' steps, in order. There is none if the player walked into something deadly. */
  steps: Step[];
  /** Every crash of the turn. */
  crashes: Crash[];
  /** How many robots were destroyed. */
  destroyed: number;
  /** The piece that killed the player, at `end`. */
  killer: Piece | null;
  /** The score gained. */
  points: number;
  /** The game's status after the turn. */
  status: Status;
  /** A sentence on what happened, or "" for a quiet turn. */
  message: string;
}

/** One step that the robots took together. */
export interface Step {
  moves: [from: Position, to: Position][];
  crashes: Crash[];
}

/** Robots destroyed on one cell. */
export interface Crash {
  cell: Position;
  /** How many robots it destroyed. */
  robots: number;
  /** The piece that they hit: "robot" when they hit only each other. */
  into: Piece;
  /** Whether a new wreck stands there now. */
  leavesWreck: boolean;
}
