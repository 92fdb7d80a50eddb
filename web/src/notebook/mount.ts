/** What a game gives the widget. A game comes from Python as its save. */

/** Adds a view of a game to `parent`. It calls `report` to say what the player has done. */
export type Mount = (parent: HTMLElement, save: string, report: (news: Report) => void) => View;

/** In the form that the game's `Kind` reads, in notebook/_kinds.py. */
export interface Report {
  /** More is about to follow, so Python need not send the game to other views yet. */
  underway?: boolean;
  [detail: string]: unknown;
}

export interface View {
  /** Somebody else changed the game. */
  show(save: string): void;
  destroy(): void;
}
