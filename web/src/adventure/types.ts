import type { Way } from "../tables.js";

/** The game's answer to one command. */
export interface Reply {
  /** What the player typed. The opening has "". */
  command: string;
  /** The answer. It is not wrapped, and a blank line parts its paragraphs. */
  text: string;
  /** False if the game refused the command. */
  ok: boolean;
}

export interface CompassPoint {
  direction: Way;
  /** The direction in the world's own language: its label, and the command to go there. */
  command: string;
  open: boolean;
}

export interface MapRoom {
  id: string;
  name: string;
  /** Rooms that compass exits join are on one floor, and the start is on floor 0. */
  floor: number;
  /** No two rooms share a place on a floor, and a room keeps its place as others are found. */
  x: number;
  y: number;
  here: boolean;
  /** `to` is null until that room has been seen. */
  exits: { direction: Way; to: string | null; locked: boolean; hidden: boolean }[];
}

/** Words for a front end's panels. `undo` and `restart` are also commands. */
export type Labels = Record<
  | "health"
  | "mana"
  | "score"
  | "inventory"
  | "spells"
  | "map"
  | "actions"
  | "command"
  | "open"
  | "closed"
  | "undo"
  | "restart",
  string
>;
