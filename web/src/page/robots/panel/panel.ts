/** The Robots play panel. It needs a started engine, ui.css and panel.css, and nothing else. */

import type { Game, Turn } from "../../../api.js";
import { Director } from "./director.js";

/** "amendment" is an undo, a restart or help taken: the same game, changed without a move. */
export type Change = "move" | "amendment" | "new game";

export interface PanelHost {
  /** The player changed the game, or went on to a new one. `replace` does not call this. */
  changed(game: Game, change: Change): void;
  /** If given, there is a Share button. */
  share?(game: Game): void;
  /** If given, there is a Menu button, which Escape presses. */
  leave?(): void;
}

export interface Panel {
  /** The game being played. The panel moves this very object. */
  readonly game: Game;
  /** Shows another game, by way of any `turns` that led to it from this one. */
  replace(game: Game, turns?: readonly Turn[]): void;
  watchReplay(): void;
  focus(): void;
  destroy(): void;
}

/** Adds a panel to `parent`. It takes the parent's width, and the height `--panel-height`. */
export function mountPanel(parent: HTMLElement, game: Game, host: PanelHost): Panel {
  return new Director(parent, game, host);
}
