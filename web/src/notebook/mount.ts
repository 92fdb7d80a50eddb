/** What a game gives the widget. Games pass between Python and the browser as their saves. */

/** Adds a view of a game to `parent`. It calls `report` whenever the player changes the game. */
export type Mount = (
  parent: HTMLElement,
  save: string,
  report: (save: string, change: string) => void,
) => View;

export interface View {
  /** Somebody else changed the game. */
  show(save: string): void;
  destroy(): void;
}
