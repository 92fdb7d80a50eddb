/** What all games share. */

/** `[x, y]` from the top-left cell, `[0, 0]`. y grows downward. */
export type Position = readonly [x: number, y: number];
export type Status = "playing" | "won" | "lost";
/** Names are accepted in any letter case, so any string will do. `Known` is for completion. */
export type Name<Known> = Known | (string & {});

/** A finished game that counts. */
export interface Result {
  table: string;
  /** What was played. A table keeps only the best result of each title. */
  title: string;
  seed: number;
  status: Status;
  score: number;
  /** Moves, turns or ticks. */
  moves: number;
  par: number | null;
  stars: number;
  /** The level reached, or the campaign's stage. */
  level: number;
  /** Add this to fill the column "Played". */
  day?: string;
}

export interface ScoreTable {
  name: string;
  headings: string[];
  /** A table has at most ten rows. */
  rows: string[][];
}
