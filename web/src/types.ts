/** What all games share. */

/** `[x, y]` from the top-left cell, `[0, 0]`. y grows downward. */
export type Position = readonly [x: number, y: number];
export type Direction = "n" | "ne" | "e" | "se" | "s" | "sw" | "w" | "nw";
export type Status = "playing" | "won" | "lost";
/** Names are accepted in any letter case, so any string will do. `Known` is for completion. */
export type Name<Known> = Known | (string & {});
